import fc from 'fast-check';
import { fit } from '../../src/page/fit';
import { isLargeEnough } from '../../src/ui/shell/sizes';

const side = fc.integer({ min: 280, max: 4000 });
const ratios = fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3);

test('any window gets a screen that the game can use, in whole pixels and beside the bar', () => {
  fc.assert(
    fc.property(side, side, ratios, fc.boolean(), (width, height, ratio, touch) => {
      const { columns, rows, cell, bar } = fit({ width, height }, ratio, touch);
      const taken = (at: string) => (bar.at === at ? bar.size : 0);
      expect(isLargeEnough({ width: columns, height: rows })).toBe(true);
      expect(columns).toBeLessThanOrEqual(240);
      expect(rows).toBeLessThanOrEqual(100);
      expect(cell).toEqual({ width: Math.round(cell.width), height: 2 * cell.width });
      expect((columns * cell.width) / ratio + taken('beside')).toBeLessThan(width + 0.01);
      expect((rows * cell.height) / ratio + taken('below')).toBeLessThan(height + 0.01);
    }),
  );
});

test.each([
  [390, 844, 3, true, '61x54 below'],
  [390, 664, 3, true, '61x44 below'],
  [360, 640, 2, true, '60x44 below'],
  [844, 390, 3, true, '80x24 beside'],
  [1280, 720, 1, false, '142x40 nowhere'],
  [600, 800, 1, false, '85x57 nowhere'],
])('%ix%i at %i times, touch %s, gets %s', (width, height, ratio, touch, expected) => {
  const { columns, rows, bar } = fit({ width, height }, ratio, touch);
  expect(`${columns}x${rows} ${bar.at}`).toBe(expected);
});

import { range } from '../../src/core/lists';
import { resampled } from '../../src/ui/canvas/bands';

test('a short series is stretched along straight lines', () => {
  expect(resampled([0, 1, 0], 5)).toEqual([0, 0.5, 1, 0.5, 0]);
});

test('a long series is averaged, and keeps its ends', () => {
  const zigzag = range(1002).map((at) => at % 2);
  const columns = resampled(zigzag, 11);
  expect([columns[0], columns[10]]).toEqual([0, 1]);
  for (const value of columns.slice(1, -1)) expect(value).toBeCloseTo(0.5, 1);
});

test('a single moment fills every column', () => {
  expect(resampled([0.25], 3)).toEqual([0.25, 0.25, 0.25]);
});

import { PROBE } from '../../src/terminal/probe';
import { narrowRuler } from '../../src/text/common/ruler';
import { describeInBrowser } from '../support/browser';
import { scriptedVisits } from './scripted-host';

describeInBrowser("the page's screen", () => {
  const visit = scriptedVisits();

  test('characters are as wide as the game measures them', async () => {
    const { host } = await visit('laptop');
    const sample = '飞行棋，“★”✈🫠e\u0301─';
    host.write(`${sample}\x1b[6n${PROBE}`);
    await host.hears('keys', 2);
    expect(host.keys).toBe(`\x1b[1;${narrowRuler.width(sample) + 1}R\x1b[2;7R`);
  });

  test.each([1, 2.625])(
    'blocks and lines meet without seams at %f pixels to one',
    async (deviceScaleFactor) => {
      const { host, tab, page, hello } = await visit('phone', { deviceScaleFactor });
      const row = (text: string) => text.repeat(hello.columns);
      host.write(`\x1b[38;2;255;0;0m${row('▄')}${row('█')}${row('▀')}${row('─')}end`);
      await tab.waitForText('end');
      const colors = await page
        .locator('canvas')
        .evaluate(async (canvas: HTMLCanvasElement, rows) => {
          await new Promise(requestAnimationFrame);
          const cell = canvas.height / rows;
          const within = (top: number, height: number) => {
            const { data } = canvas.getContext('2d')!.getImageData(0, top, canvas.width, height);
            return [...new Set(new Uint32Array(data.buffer))].map((pixel) => pixel.toString(16));
          };
          return [within(0, cell / 2), within(cell / 2, 2 * cell), within(3.5 * cell, 1)];
        }, hello.rows);
      expect(colors).toEqual([['ff000000'], ['ff0000ff'], ['ff0000ff']]);
    },
  );
});

// Records the README's animations from the built game on a real pseudo-terminal.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { packageRoot } from '../../src/boards/package-root';
import { newHome, removeHomes } from '../support/homes';
import { drawScreen, render } from '../support/picture';
import { Pty, sleep } from '../support/pty';

const FRAME_MS = 120;

async function record(language: string, name: string) {
  const frames: { svg: string; delay: number }[] = [];
  const film = async (pty: Pty, ms: number) => {
    for (let left = ms; left > 0; left -= FRAME_MS) {
      await sleep(FRAME_MS);
      const svg = drawScreen(pty.screen);
      if (frames.at(-1)?.svg === svg) frames.at(-1)!.delay += FRAME_MS;
      else frames.push({ svg, delay: FRAME_MS });
    }
  };
  const start = async (ready: RegExp, ...args: string[]) => {
    const pty = new Pty([...args, '--lang', language], { home: newHome() });
    await pty.until(ready);
    return pty;
  };

  const menu = await start(/Quit|退出/);
  await film(menu, 1500);
  for (const key of 'jssss') {
    menu.type(key);
    await film(menu, 700);
  }
  await menu.kill();

  const seats = `human:${name},normal,normal,expert`;
  const race = await start(
    /%/,
    'play',
    'aeroplane',
    '--seats',
    seats,
    '--seed',
    'demo',
    '--pace',
    'instant',
  );
  for (let keys = 0; keys < 44; keys++) await sleep(80).then(() => race.type('j'));
  race.type('ppp');
  await sleep(200);
  for (let keys = 0; keys < 6; keys++) await film(race, 1300).then(() => race.type('j'));
  await race.kill();

  const result = await start(
    /[\u2801-\u28ff]/,
    'play',
    'classic',
    '--seats',
    'expert,normal',
    '--seed',
    'demo',
    '--pace',
    'instant',
  );
  await film(result, 2400);
  await result.kill();

  const snake = await start(/OO/, 'play', 'snake', '--seats', 'expert', '--seed', 'demo');
  snake.type('++++++');
  await sleep(2000);
  snake.type('---');
  await film(snake, 3000);
  await snake.kill();
  return frames;
}

/** Pixels that stay the same are left transparent, which keeps the file small. */
function encode(frames: { svg: string; delay: number }[]) {
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const { svg, delay } of frames) {
    const { pixels, width, height } = render(svg);
    const rgba = new Uint8Array(pixels);
    const palette = quantize(rgba, 127);
    const colors = new Uint32Array(rgba.buffer);
    const indexed = applyPalette(rgba, palette).map((index: number, at: number) =>
      colors[at] === before?.[at] ? palette.length : index,
    );
    gif.writeFrame(indexed, width, height, {
      palette: [...palette, [0, 0, 0]],
      delay,
      transparent: true,
      transparentIndex: palette.length,
      dispose: 1,
    });
    before = colors;
  }
  gif.finish();
  return gif.bytes();
}

async function main() {
  writeFileSync(join(packageRoot(), 'docs', 'demo.gif'), encode(await record('en', 'Ann')));
  writeFileSync(join(packageRoot(), 'docs', 'demo.zh-CN.gif'), encode(await record('zh', '小明')));
  removeHomes();
}

void main();

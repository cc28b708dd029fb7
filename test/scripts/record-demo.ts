// Records the README's pictures from runs of the game.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { packageRoot } from '../../src/boards/package-root';
import type { Language } from '../../src/text/common/language';
import { ANIMATIONS } from '../gallery/animations';
import { THEMES } from '../gallery/looks';
import { raceAt } from '../gallery/matches';
import { STILLS } from '../gallery/scenes';
import { Studio } from '../gallery/studio';
import { launchBrowser } from '../support/browser';
import { closeGames, type Game } from '../support/game';
import { CELL, requireFonts } from '../support/glyph-outlines';
import { drawScreen, render } from '../support/picture';
import { companyPicture } from './company-picture';

const studioFor = (scene: string, language: Language, look: string) =>
  new Studio(scene, { ...THEMES[look], language, size: [120, 30] });

/** A flight, a capture and a win. */
async function record(language: Language) {
  const studio = studioFor('demo', language, 'sixel-dark');
  const frames: { svg: string; delay: number }[] = [];
  const shoot = async (game: Game, delay: number) =>
    frames.push({ svg: drawScreen((await game.settled()).screen), delay });
  for (const moment of [ANIMATIONS.flight, ANIMATIONS.capture, ANIMATIONS.win]) {
    const game = await studio.play(raceAt(moment, studio.messages, true));
    await shoot(game, 900);
    await game.press('j');
    for (let time = game.clock.time; game.clock.fire(); time = game.clock.time) {
      frames.at(-1)!.delay += game.clock.time - time;
      await shoot(game, 0);
    }
    await shoot(game, moment === ANIMATIONS.win ? 3000 : 700);
  }
  return frames.filter(({ delay }) => delay > 0);
}

/** Screens, each as a picture and in plain cells. */
async function sideBySide(language: Language, scenes: string[]) {
  const [width, height] = [122 * CELL.width, 31 * CELL.height];
  let parts = '';
  for (const [row, scene] of scenes.entries())
    for (const [column, look] of ['sixel-dark', 'dark'].entries()) {
      const [{ svg }] = await STILLS[scene](studioFor(scene, language, look));
      parts += `<g transform="translate(${column * width} ${row * height})">${svg}</g>`;
    }
  const size = `width="${2 * (width - CELL.width)}" height="${scenes.length * height - CELL.height}"`;
  return render(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${parts}</svg>`).asPng();
}

/** Pixels that stay the same are left transparent, which keeps the file small. */
function encode(frames: { svg: string; delay: number }[]) {
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const { svg, delay } of frames) {
    const { pixels, width, height } = render(svg);
    const rgba = new Uint8Array(pixels);
    const palette = quantize(rgba, 255);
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
  requireFonts();
  const save = (name: string, bytes: Uint8Array) =>
    writeFileSync(join(packageRoot(), 'docs', name), bytes);
  const browser = await launchBrowser();
  for (const [language, suffix] of [
    ['en', ''],
    ['zh', '.zh-CN'],
  ] as const) {
    save(`demo${suffix}.gif`, encode(await record(language)));
    save(
      `boards${suffix}.png`,
      await sideBySide(language, [
        'board-ladders',
        'board-classic',
        'snake-look-bonus',
        'card-year',
      ]),
    );
    save(`together${suffix}.png`, await companyPicture(browser, language));
    await closeGames();
  }
  save('teaching.png', await sideBySide('en', ['lesson-question', 'lesson-result']));
  await closeGames();
  await browser.close();
}

void main();

import { centered, rect } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import { Canvas } from '../canvas/canvas';
import type { Looks } from '../shell/scene';

const COLORS = ['red', 'yellow', 'blue', 'green'];

// Letters stand side by side, one space apart, and each gets the next colour.
const LATIN = `
##### ##... #### .#### ##.## ###### .. .#### ##.## ##### .#### .####
##... ##... .##. ##... ##.## ..##.. .. ##... ##.## ##... ##... ##...
##... ##... .##. ##... ##.## ..##.. .. ##... ##.## ##... ##... ##...
####. ##... .##. ##.## ##### ..##.. .. ##... ##### ####. ####. ####.
##... ##... .##. ##.## ##.## ..##.. .. ##... ##.## ##... .#### .####
##... ##... .##. ##.## ##.## ..##.. .. ##... ##.## ##... ...## ...##
##... ##... .##. ##.## ##.## ..##.. .. ##... ##.## ##... ...## ...##
##... ##### #### .#### ##.## ..##.. .. .#### ##.## ##### ####. ####.`;

const CHINESE = `
###########....... ...##............. ..##....##...##..
###########....... ..##...#########.. ..##....##...##..
.........##...##.. .##............... ..##..###########
.........##..##... ##..##............ ######..##...##..
.........####..... ...##............. ..##....#######..
.........####..... ..##..###########. .####...##...##..
.........##.###... .###........##.... .#####..#######..
.........##...##.. ####........##.... #.##.#..##...##..
.........##....... ..##........##.... #.##..###########
..........##....#. ..##........##.... ..##.............
..........###..##. ..##........##.... ..##....##...##..
............####.. ..##.....####..... ..##..###.....###`;

function pixelsOf(art: string): (string | undefined)[][] {
  return art
    .trim()
    .split('\n')
    .map((row) => {
      let letter = 0;
      return [...row].map((pixel) => {
        if (pixel === ' ') letter++;
        return pixel === '#' ? COLORS[letter % COLORS.length] : undefined;
      });
    });
}

export const TITLE_HEIGHT = 9;

/** The game's name in large letters. */
export function paintTitle(surface: Surface, { theme, messages }: Looks): void {
  const pixels = pixelsOf(messages.language === 'zh' && theme.hasPixels ? CHINESE : LATIN);
  const width = pixels[0].length;
  const scale =
    theme.hasPixels && surface.height >= pixels.length && surface.width >= width * 2 ? 2 : 1;
  const height = theme.hasPixels ? (pixels.length * scale) / 2 : pixels.length;
  const area = surface.sub(centered(surface.bounds, width * scale, height));
  const canvas = new Canvas(theme, area);
  const tall = theme.hasPixels ? scale : 2;
  pixels.forEach((row, y) => {
    row.forEach((color, x) => {
      if (color) canvas.fill(rect(x * scale, y * tall, scale, tall), theme.shades(color).vivid);
    });
  });
  canvas.paint(area);
}

/** A track of four colours round the edge, with a plane on each side. */
export function paintTrackFrame(surface: Surface, { theme }: Looks): void {
  const [columns, rows] = [surface.width >> 1, surface.height];
  const sides = [
    { length: columns - 1, at: (step: number) => [step, 0], arrow: '→' },
    { length: rows - 1, at: (step: number) => [columns - 1, step], arrow: '↓' },
    { length: columns - 1, at: (step: number) => [columns - 1 - step, rows - 1], arrow: '←' },
    { length: rows - 1, at: (step: number) => [0, rows - 1 - step], arrow: '↑' },
  ];
  let cell = 0;
  sides.forEach(({ length, at, arrow }, side) => {
    for (let step = 0; step < length; step++, cell++) {
      const [x, y] = at(step);
      const hasPlane = step === Math.floor(length / 3);
      const glyph = hasPlane
        ? '✈'
        : step === 0
          ? arrow
          : theme.options.colors === 'none'
            ? '·'
            : ' ';
      const style = hasPlane ? theme.piece(COLORS[side]) : theme.cell(COLORS[cell % COLORS.length]);
      surface.text(x * 2, y, `${theme.ruler.narrowed(glyph)} `, style);
    }
  });
}

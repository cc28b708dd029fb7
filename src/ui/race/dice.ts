import { rect } from '../../terminal/geometry';
import type { Style, Surface } from '../../terminal/surface';

const PIPS = ['....o....', '..o...o..', '..o.o.o..', 'o.o...o.o', 'o.o.o.o.o', 'o.oo.oo.o'];
export const DIE = { width: 7, height: 3 };
const NUMBER_DIE_WIDTH = 4;

/** Dice side by side: with pips where they have room and six sides at most, else with numbers. */
export function paintDice(
  surface: Surface,
  faces: readonly (number | undefined)[],
  sides: number,
  style: Style,
): void {
  const roomy = faces.length * (DIE.width + 1) - 1 <= surface.width;
  const width = roomy ? DIE.width : NUMBER_DIE_WIDTH;
  const left = (surface.width + 1 - faces.length * (width + 1)) >> 1;
  faces.forEach((face, index) => {
    const die = surface.sub(
      rect(left + index * (width + 1), (surface.height - DIE.height) >> 1, width, DIE.height),
    );
    die.fill(die.bounds, style);
    if (face === undefined || sides > PIPS.length || !roomy)
      return die.center(1, String(face ?? '?'), style);
    [...PIPS[face - 1]].forEach((pip, at) => {
      if (pip === 'o') die.text(1 + (at % 3) * 2, Math.floor(at / 3), '●', style);
    });
  });
}

/** The columns that dice need beside the players. */
export function diceWidth(count: number, room: number): number {
  const roomy = count * (DIE.width + 1);
  return roomy <= room ? roomy : count * (NUMBER_DIE_WIDTH + 1);
}

import { colorWord } from '../format/colors';
import type { SeatInfo } from '../format/definition';
import { LIMITS } from '../format/limits';
import type { RaceDocument } from '../format/schema';
import { SEAT_LOOKS } from './default-looks';

export function compileSeats({ seats = [], track }: RaceDocument, most: number): SeatInfo[] {
  const starts = track?.starts?.length ?? 1;
  const looks = SEAT_LOOKS.slice(0, LIMITS.players).map((look, index) => ({
    ...look,
    ...seats[index],
  }));
  const words = looks.slice(0, Math.max(starts, most)).map(({ color }) => colorWord(color));
  // Where each colour has a route of its own, Red's planes carry an R and not a D.
  const initials = words.map((word) => word[0].toUpperCase());
  const byInitial =
    starts > 1 && new Set(initials).size === words.length && !seats.some(({ glyph }) => glyph);
  return looks.map((look, index) => ({
    name: undefined,
    player: undefined,
    ...look,
    glyph: (byInitial && initials[index]) || look.glyph,
    colorWord:
      words.filter((word) => word === words[index]).length === 1 ? words[index] : undefined,
  }));
}

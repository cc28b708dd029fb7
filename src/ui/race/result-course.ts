import type { RaceMatch } from '../../match/race-match';
import { rect } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import type { Hindsight } from '../../view/race/hindsight';
import { progressByRoll, type Standing } from '../../view/race/result-facts';
import { nameOf, seatColor, seatToken } from '../board/tokens';
import { paintBands, type Band } from '../canvas/bands';
import { layOut, paintLines, spansWidth, type Line } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { turningWords } from './result-story';

const SHORT_NAME_COLUMNS = 8;
/** A lower chart needs every row, and the standings above it serve as its key. */
const LEAST_KEYED_ROWS = 12;

/** Each seat's badge and name, if they fit on one line. */
function key(
  looks: Looks,
  match: RaceMatch,
  standings: readonly Standing[],
  width: number,
): Line[] {
  const line = standings.flatMap(({ seat }, index) => [
    { text: index > 0 ? '   ' : '' },
    seatToken(match, seat, looks),
    { text: ` ${nameOf(match, seat, looks)}`, style: looks.theme.ink(seatColor(match, seat)) },
  ]);
  return standings.length > 1 && spansWidth(line, looks.theme.ruler) <= width ? [line] : [];
}

/**
 * How the game went from roll to roll: the chances of winning or, alone, the way covered.
 * The turning point is put in words beneath, unless it `isTold` elsewhere on the page.
 */
export function paintCourse(
  surface: Surface,
  looks: Looks,
  match: RaceMatch,
  standings: readonly Standing[],
  hindsight: Hindsight,
  isTold: boolean,
): void {
  const { review, turningPoint } = hindsight;
  const { theme, messages } = looks;
  if (!review && standings.length > 1)
    return surface.center(surface.height >> 1, messages.hints.working, theme.dim);
  const bands = standings.map(({ seat }): Band => {
    const token = seatToken(match, seat, looks).text.trim();
    const name = nameOf(match, seat, looks);
    const names = [name, theme.ruler.truncate(name, SHORT_NAME_COLUMNS)];
    return {
      color: seatColor(match, seat),
      labels: [...names, token],
      shares: review?.chances.map((chances) => chances[seat]) ?? progressByRoll(match, seat),
    };
  });
  const width = surface.width - 2;
  const lines = [
    ...(surface.height >= LEAST_KEYED_ROWS ? key(looks, match, standings, width) : []),
    ...(isTold ? [] : layOut(turningWords(looks, match, hindsight), width, theme.ruler)),
  ];
  const rows = surface.height - lines.length;
  paintBands(surface.sub(rect(1, 0, width, rows)), theme, {
    bands,
    mark: turningPoint?.roll,
  });
  paintLines(surface, lines, 1, rows);
}

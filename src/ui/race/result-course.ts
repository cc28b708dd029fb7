import type { RaceMatch } from '../../match/race-match';
import type { Review } from '../../simulation/review';
import { rect } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import { seatColor, seatToken } from '../board/tokens';
import { MARK, paintBands, type Band } from '../canvas/bands';
import { layOut, paintLines, spansWidth, type Line, type Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { percent } from './players-pane';
import { progressByRoll, type Standing } from './result-facts';

const SHORT_NAME_COLUMNS = 8;
/** A lower chart needs every row, and the standings above it serve as its key. */
const LEAST_KEYED_ROWS = 12;

/** What there is to tell of the game, under its chart. */
function story({ messages, theme }: Looks, match: RaceMatch, review: Review): Paragraph[] {
  if (!review.turningPoint) return [];
  const { roll, seat } = review.turningPoint;
  const [winner] = match.state.places;
  const [before, after] = [roll - 1, roll].map((at) =>
    percent(review.chances[at][winner], review.exact || review.chances[at][winner] === 1),
  );
  const [roller, name] = [seat, winner].map((each) => match.seats[each].name);
  const lead = [{ text: `${theme.ruler.narrowed(MARK)} `, style: theme.accent }];
  return [{ lead, text: messages.result.turningRoll(roll, roller, name, before, after) }];
}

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
    { text: ` ${match.seats[seat].name}`, style: looks.theme.ink(seatColor(match, seat)) },
  ]);
  return standings.length > 1 && spansWidth(line, looks.theme.ruler) <= width ? [line] : [];
}

/** How the game went from roll to roll: the chances of winning or, alone, the way covered. */
export function paintCourse(
  surface: Surface,
  looks: Looks,
  match: RaceMatch,
  standings: readonly Standing[],
  review: Review | undefined,
): void {
  const { theme, messages } = looks;
  if (!review && standings.length > 1)
    return surface.center(surface.height >> 1, messages.hints.working, theme.dim);
  const bands = standings.map(({ seat }): Band => {
    const token = seatToken(match, seat, looks).text.trim();
    const { name } = match.seats[seat];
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
    ...(review ? layOut(story(looks, match, review), width, theme.ruler) : []),
  ];
  const rows = surface.height - lines.length;
  paintBands(surface.sub(rect(1, 0, width, rows)), theme, {
    bands,
    mark: review?.turningPoint?.roll,
  });
  paintLines(surface, lines, 1, rows);
}

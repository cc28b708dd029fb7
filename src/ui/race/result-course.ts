import type { RaceMatch } from '../../match/race-match';
import type { Review } from '../../simulation/review';
import { rect } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import { seatColor, seatToken } from '../board/tokens';
import { MARK, paintBands, type Band } from '../canvas/bands';
import { layOut, paintLines, type Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { percent } from './players-pane';
import { progressByRoll, type Standing } from './result-facts';

const SHORT_NAME_COLUMNS = 8;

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
      labels: [...names.map((each) => `${token} ${each}`), token],
      shares: review?.chances.map((chances) => chances[seat]) ?? progressByRoll(match, seat),
    };
  });
  const width = surface.width - 2;
  const lines = review ? layOut(story(looks, match, review), width, theme.ruler) : [];
  const rows = surface.height - lines.length;
  paintBands(surface.sub(rect(1, 0, width, rows)), theme, {
    bands,
    mark: review?.turningPoint?.roll,
  });
  paintLines(surface, lines, 1, rows);
}

import { pick, randomStream } from '../../core/random';
import { minutesPerRoll } from '../../simulation/analyze';
import { roughOdds } from '../../solver/rough-odds';
import type { MapFigures } from '../../text/describe-order';
import type { RaceDocument } from '../format/schema';
import { compiledDraft } from './compiled-draft';
import type { Contents } from './contents';
import { FEWEST_CELLS, lessonBoard } from './lesson';

const THEME = { en: 'Quiz trail', zh: '知识闯关' };
const SHAPES = ['folded', 'rows', 'spiral'] as const;
/** What is promised, since one cell more is all that can be tried. */
const TOLERANCE = 0.145;
const TRIES = 8;

interface LessonOrder {
  readonly minutes: number;
  readonly players: number;
  readonly seed: string;
  readonly contents: Contents;
}

/** A quiz whose track is as long as the minutes call for. Nothing, if they are too few. */
export function lessonToOrder(
  order: LessonOrder,
): (MapFigures & { document: RaceDocument }) | undefined {
  const { minutes, players, contents, seed } = order;
  const shape = pick(randomStream(seed, 'order'), SHAPES);
  const tried = new Map<number, MapFigures & { document: RaceDocument }>();
  for (let cells = 30; !tried.has(cells) && tried.size < TRIES;) {
    const document = { ...lessonBoard(contents, cells), track: { length: cells, shape } };
    const board = compiledDraft(document, 'errors')?.board;
    const draws = board && roughOdds(board, players, Infinity)?.expectedRolls;
    if (!board || !draws) break;
    const expectedMinutes = draws * minutesPerRoll(board, players, 500);
    tried.set(cells, {
      document,
      theme: THEME,
      cells,
      laps: 1,
      cards: Object.values(contents.decks).flat().length,
      draws,
      expectedMinutes,
      winProbability: Array.from({ length: players }, () => 1 / players),
    });
    cells = Math.max(FEWEST_CELLS, Math.round((cells * minutes) / expectedMinutes));
  }
  const miss = ({ expectedMinutes }: MapFigures): number => Math.abs(expectedMinutes / minutes - 1);
  const best = [...tried.values()].sort((a, b) => miss(a) - miss(b)).at(0);
  return best && miss(best) < TOLERANCE ? best : undefined;
}

import { cardResults } from '../match/card-results';
import type { RaceMatch } from '../match/race-match';
import type { Match } from '../match/start-match';
import { Refusal } from '../match/stored-json';
import { reportText } from '../print/report';
import { allEffects } from '../race/board';
import { gamesIn } from '../storage/games';
import { asSpelledOnDisk } from '../storage/spelling';
import { CommandError, type Context } from './context';
import { writeOut } from './output';

export interface ReportOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function report(context: Context, path: string | undefined, given: ReportOptions): void {
  const match = path === undefined ? latestLesson(context) : recordAt(path, context);
  writeOut(reportText(match, given.json ? 'json' : given.csv ? 'csv' : 'table', context.messages));
}

/** A second game of the missed questions is none, and nor is one that was ended at once. */
function isLesson(match: Match | Refusal): match is RaceMatch {
  if (match instanceof Refusal || match.kind !== 'race') return false;
  return match.definition.hasQuestions && !match.limit.cards && cardResults(match).length > 0;
}

function recordAt(path: string, { storage, messages }: Context): RaceMatch {
  const match = gamesIn(storage).open(asSpelledOnDisk(path));
  if (match instanceof Refusal)
    throw new CommandError(messages.storage.refused(path, match.wording(messages)));
  if (match.kind === 'race') {
    const isJudged = allEffects(match.game.board).some(({ kind }) => kind === 'challenge');
    if (isJudged || match.definition.hasQuestions) return match;
  }
  throw new CommandError(messages.lesson.report.noCards);
}

function latestLesson({ storage, messages }: Context): RaceMatch {
  const games = gamesIn(storage);
  for (const { path } of games.results()) {
    const match = games.open(games.recordPath(path));
    if (isLesson(match)) return match;
  }
  throw new CommandError(messages.lesson.report.noGame);
}

import type { RaceDefinition } from '../format/definition';
import { ProblemList } from '../format/problem';
import type { RaceDocument } from '../format/schema';
import type { Thoroughness } from '../race/check-play';
import { compileRace } from '../race/compile-race';
import { Findings } from '../source/findings';

/** Nothing, if `check` would have anything to say. */
export function compiledDraft(
  document: RaceDocument,
  thoroughness: Thoroughness,
): RaceDefinition | undefined {
  if (!Object.values(document.tiles ?? {}).every((tile) => tile.at ?? tile.links)) return undefined;
  // Which cards there are does not change how a map plays, and a thousand would slow every draft.
  const decks = Object.fromEntries(
    Object.entries(document.decks ?? {}).map(([key, cards]) => [key, cards.slice(0, 1)]),
  );
  const problems = new ProblemList('');
  const definition = compileRace({ ...document, decks }, '', new Findings(problems), thoroughness);
  return problems.located().length === 0 ? definition : undefined;
}

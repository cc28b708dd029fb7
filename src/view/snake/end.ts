import { countsAsScore } from '../../storage/leaderboards';
import type { Item } from '../menus/items';
import type { Exit, Player, SnakeAction } from './actions';
import type { Stars } from './facts';
import { Verdicts } from './verdicts';

/** How a game went and where to go next. */
export interface SnakeEnd {
  readonly headline: string;
  readonly reason?: string;
  readonly stars?: Stars;
  readonly facts: readonly string[];
  readonly items: readonly Item<SnakeAction>[];
}

export function setsScores({ table, isTrial }: Player): boolean {
  return !isTrial && countsAsScore(table.match);
}

export function snakeEnd(player: Player): SnakeEnd {
  const { table, viewer, messages } = player;
  const { match } = table;
  const { stars, goals } = match;
  const verdicts = new Verdicts(match, viewer.seats, messages);
  const hasStars = stars > 0 || (goals.length > 0 && countsAsScore(match));
  return {
    headline: verdicts.headline,
    reason: verdicts.reason,
    stars: hasStars ? { earned: stars, of: goals.length } : undefined,
    facts: match.seats.length > 1 ? [verdicts.tally] : soloFacts(player),
    items: endItems(player),
  };
}

function soloFacts(player: Player): string[] {
  const { match } = player.table;
  const { snake: words } = player.messages;
  const { goals, stars, run, state } = match;
  const goal = goals.at(stars);
  if (!countsAsScore(match))
    return [words.scored(run.score), stars > 0 ? words.countedBefore : words.notCounted];
  const isRecord = setsScores(player) && run.score > player.best;
  return [
    isRecord ? words.newBest(run.score) : words.scored(run.score),
    ...(goal === undefined ? [] : [words.shortOf(goal - state.snakes[0].eaten)]),
  ];
}

function endItems({ table: { match }, messages, exits, wayOut }: Player): Item<SnakeAction>[] {
  const { snake: words } = messages;
  const exit = (to: Exit, label: string): Item<SnakeAction>[] =>
    to === 'leave' || exits.includes(to) ? [{ id: to, label, action: { type: 'exit', to } }] : [];
  const next = match.goals.length > 0 ? exit('next', words.nextLevel) : [];
  const again = exit('again', words.again).map((item) => ({ ...item, primary: true }));
  const label = words.keepGoing(countsAsScore(match));
  const keepGoing: Item<SnakeAction> = { id: 'keepGoing', label, action: { type: 'go' } };
  return [
    ...(match.isCleared ? [...next, ...again] : [...again, ...next]),
    ...(match.over ? [] : [keepGoing]),
    ...exit('changeSetUp', words.changeSetUp),
    ...exit('leave', wayOut),
  ];
}

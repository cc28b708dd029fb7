import { freshSeed } from '../core/random';
import { RaceMatch } from './race-match';
import type { RaceRecord } from './record';

/** Whether a game could go on after so many of its actions. One that was given up could. */
export function canPlayOn({ history }: RaceMatch, count: number): boolean {
  return count === 0 || history[count - 1].after.waiting !== 'over';
}

/** A new, assisted game whose history is so many of another's actions. Its luck to come is new. */
export function playOnFrom(match: RaceMatch, count: number, seed = freshSeed()): RaceMatch {
  const past = match.history.slice(0, count);
  const { turn } = past.at(-1)?.after ?? match.stateAfter(0);
  // Among computers alone, whoever plays on takes the seat that is on turn.
  const hasPeople = match.seats.some(({ player }) => player === 'human');
  const seats = match.seats.map((seat, at) =>
    hasPeople || at !== turn ? seat : { ...seat, player: 'human' as const },
  );
  const header = { ...match.header, id: freshSeed(), seats, seed };
  const next = new RaceMatch(header, match.definition, match.undealt, cardsIn(past));
  for (const { action, by, events } of past)
    next.answers.copy(match.answers, events, next.play(action, by === 'standIn').events);
  next.assisted = true;
  return next;
}

function cardsIn(past: RaceMatch['history']): RaceRecord['cards'] {
  const draws = past.flatMap(({ events }) => events.filter((event) => event.type === 'drew'));
  return [...new Set(draws.map(({ deck }) => deck))].map((deck) => ({
    deck,
    drawn: draws.filter((draw) => draw.deck === deck).map(({ card = 0 }) => card + 1),
  }));
}

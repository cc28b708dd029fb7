import type { Action, Chance, Decision } from './action';
import { effectName, needsOpponent, type Fork } from './effect';
import type { RaceGame } from './game';
import { movablePieces } from './movement';
import { opponents } from './position';
import { currentFork, NOBODY, type RaceState } from './state';

/** What chance can do next. Rolls with one total count as one. */
export function chances(game: RaceGame, state: RaceState): readonly Chance[] {
  if (state.waiting === 'roll') return game.rolls;
  const { options } = currentFork(state).effect;
  const probability = 1 / options.length;
  return options.map((_, option) => ({ action: { type: 'draw', option }, probability }));
}

/** The distinct things that the player to move can do. */
export function decisions(game: RaceGame, state: RaceState): Decision[] {
  const { move } = state;
  if (state.waiting === 'piece' && move) {
    const pieces = movablePieces(game, state.steps, state.turn, move.roll);
    return pieces.map((piece) => ({ type: 'piece', piece }));
  }
  const choices: Decision[] = [];
  const rivals = move?.met === NOBODY ? opponents(game, state) : [];
  for (const { option, aimed } of distinctOptions(currentFork(state).effect)) {
    if (!aimed || rivals.length === 0) choices.push({ type: 'choose', option, opponent: NOBODY });
    else for (const opponent of rivals) choices.push({ type: 'choose', option, opponent });
  }
  return choices;
}

/** Every action that can follow, whoever makes it. */
export function legalActions(game: RaceGame, state: RaceState): Action[] {
  if (state.waiting === 'over') return [];
  if (state.waiting === 'piece' || state.waiting === 'choose') return decisions(game, state);
  return chances(game, state).map(({ action }) => action);
}

interface DistinctOption {
  readonly option: number;
  readonly aimed: boolean;
}

const distinctByFork = new WeakMap<Fork, readonly DistinctOption[]>();

function distinctOptions(fork: Fork): readonly DistinctOption[] {
  let distinct = distinctByFork.get(fork);
  if (!distinct) {
    const names = new Set<string>();
    distinct = fork.options.flatMap((effect, option) => {
      const known = names.size === names.add(effectName(effect)).size;
      return known ? [] : [{ option, aimed: needsOpponent(effect) }];
    });
    distinctByFork.set(fork, distinct);
  }
  return distinct;
}

import { isDeepStrictEqual } from 'node:util';
import { rollOf, type Action } from '../race/action';
import { effectName, effectToJson } from '../race/effect';
import { firstPiece, type RaceGame } from '../race/game';
import { legalActions } from '../race/options';
import { currentFork, NOBODY, type RaceState } from '../race/state';
import type { RecordedAction } from './record';

/** An action as a record writes it. `state` is the one it was made in. */
export function writeAction(game: RaceGame, state: RaceState, action: Action): RecordedAction {
  if (action.type === 'roll') return { roll: [...action.dice] };
  if (action.type === 'piece') return { piece: action.piece - firstPiece(game, state.turn) + 1 };
  const effect = effectToJson(currentFork(state).effect.options[action.option]);
  if (action.type === 'draw') return { random: effect };
  return action.opponent === NOBODY
    ? { choose: effect }
    : { choose: effect, opponent: action.opponent + 1 };
}

/** The legal action that a record means; undefined if there is none. */
export function readAction(
  game: RaceGame,
  state: RaceState,
  written: RecordedAction,
): Action | undefined {
  if ('roll' in written) {
    const { dice, dieSides } = game.rules;
    const fair = written.roll.length === dice && written.roll.every((face) => face <= dieSides);
    return fair && state.waiting === 'roll' ? rollOf(written.roll) : undefined;
  }
  const legal = legalActions(game, state);
  if ('piece' in written) {
    const piece = firstPiece(game, state.turn) + written.piece - 1;
    return legal.find((action) => action.type === 'piece' && action.piece === piece);
  }
  const named = 'random' in written ? written.random : written.choose;
  const opponent = 'choose' in written && written.opponent ? written.opponent - 1 : NOBODY;
  return legal.find((action) => {
    const fits =
      'random' in written
        ? action.type === 'draw'
        : action.type === 'choose' && action.opponent === opponent;
    return (
      fits &&
      'option' in action &&
      isDeepStrictEqual(
        JSON.parse(effectName(currentFork(state).effect.options[action.option])),
        named,
      )
    );
  });
}

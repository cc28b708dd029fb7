import type { Action, Roll } from './action';
import { arrive, fireLanding, sendBack } from './arrival';
import { HANGAR } from './board';
import { Draft } from './draft';
import type { RaceEvent } from './events';
import { firstPiece, type RaceGame } from './game';
import { mainObstacle, movablePieces, planRoll } from './movement';
import { runEffects } from './run-effects';
import { currentFork, type RaceState } from './state';

/**
 * The rules of every race board: the state after a legal action. What happened on the way is
 * added to `events`, when given; solvers and simulations leave it out.
 */
export function apply(
  game: RaceGame,
  state: RaceState,
  action: Action,
  events?: RaceEvent[],
): RaceState {
  const draft = new Draft(game, state, events);
  if (action.type === 'roll') return roll(draft, action);
  if (action.type === 'piece') return movePiece(draft, action.piece);

  const fork = currentFork(state);
  const effect = fork.effect.options[action.option];
  const opponent = action.type === 'choose' ? action.opponent : fork.opponent;
  if (action.type === 'choose') events?.push({ type: 'chose', seat: state.turn, effect, opponent });
  draft.push(effect, fork.piece, opponent);
  return finishMove(draft);
}

function roll(draft: Draft, { dice, total }: Roll): RaceState {
  const { game, turn } = draft;
  const { rules } = game;
  draft.events?.push({ type: 'rolled', seat: turn, dice });
  draft.roll = total;
  if (rules.rollAgainOn.length > 0 && rules.rollAgainOn.includes(total)) {
    if (draft.sixes === 2) return punishThirdSix(draft);
    draft.extraTurn = true;
  }
  if (rules.pieces === 1) return movePiece(draft, turn);

  const movable = movablePieces(game, draft.steps, turn, total);
  if (movable.length > 1) return draft.pause('piece', undefined);
  return movable.length === 1 ? movePiece(draft, movable[0]) : pass(draft);
}

function pass(draft: Draft): RaceState {
  const { game, steps, turn, roll } = draft;
  draft.events?.push({
    type: 'stuck',
    seat: turn,
    obstacle: mainObstacle(game, steps, turn, roll),
  });
  return endTurn(draft);
}

function movePiece(draft: Draft, piece: number): RaceState {
  const landing = planRoll(draft.game, draft.steps, piece, draft.roll);
  if (typeof landing === 'string') return pass(draft);
  draft.mover = piece;
  if (draft.game.rules.thirdSix === 'movedBack') draft.movedBySixes |= 1 << piece;
  arrive(draft, piece, draft.steps[piece] === HANGAR ? 'launch' : 'roll', landing.to, landing.via);
  fireLanding(draft);
  return draft.pending === undefined ? endTurn(draft) : finishMove(draft);
}

function finishMove(draft: Draft): RaceState {
  const fork = runEffects(draft);
  return fork === undefined ? endTurn(draft) : draft.pause(fork.effect.kind, fork);
}

function punishThirdSix(draft: Draft): RaceState {
  const { game, turn } = draft;
  const penalty = game.rules.thirdSix;
  draft.events?.push({ type: 'thirdSix', seat: turn, penalty });
  const ownPieces = ((1 << game.rules.pieces) - 1) << firstPiece(game, turn);
  sendBack(draft, penalty === 'allBack' ? ownPieces : draft.movedBySixes, 'thirdSix');
  return endTurn(draft);
}

function endTurn(draft: Draft): RaceState {
  if (draft.over) return draft.toState('over', undefined);
  const { rules } = draft.game;
  const again = draft.extraTurn && !draft.places.includes(draft.turn);
  if (again) draft.events?.push({ type: 'rollsAgain', seat: draft.turn });

  const sameTurn = again && draft.skips[draft.turn] === 0;
  if (sameTurn && rules.thirdSix !== 'none' && rules.rollAgainOn.includes(draft.roll)) {
    draft.sixes++;
  } else {
    draft.sixes = 0;
    draft.movedBySixes = 0;
  }
  if (!again) nextSeat(draft);
  while (draft.skips[draft.turn] > 0) {
    draft.events?.push({ type: 'skipped', seat: draft.turn });
    draft.setSkips(draft.turn, draft.skips[draft.turn] - 1);
    nextSeat(draft);
  }
  return draft.toState('roll', undefined);
}

function nextSeat(draft: Draft): void {
  do {
    draft.turn = draft.turn + 1 === draft.game.players ? 0 : draft.turn + 1;
  } while (draft.places.length > 0 && draft.places.includes(draft.turn));
}

import { HANGAR, type Tile } from './board';
import type { Draft } from './draft';
import type { Effect } from './effect';
import type { Moved, SentBack } from './events';
import { piecesOf, seatOf } from './game';
import { isStack, onTrack, opponentOn, piecesHome, preyOn } from './position';
import { NOBODY } from './state';

/** Puts a piece on a step, with all that follows at once: finishing, or the mover's captures. */
export function arrive(
  draft: Draft,
  piece: number,
  cause: Moved['cause'],
  to: number,
  via: number | undefined,
): void {
  draft.events?.push({ type: 'moved', piece, cause, from: draft.steps[piece], via, to });
  draft.steps[piece] = to;
  if (via !== undefined && piece === draft.mover) draft.bounced = true;
  if (to === draft.game.finish) comeHome(draft, piece);
  else if (draft.game.rules.capture && piece === draft.mover && to !== HANGAR) touchDown(draft);
}

function comeHome(draft: Draft, piece: number): void {
  const { game } = draft;
  const seat = seatOf(game, piece);
  if (game.rules.rollAgainOnHome && seat === draft.turn) draft.extraTurn = true;
  if (piecesHome(game, draft.steps, seat) !== game.rules.homeToWin) return;
  draft.places = [...draft.places, seat];
  draft.events?.push({ type: 'finished', seat, place: draft.places.length });
  draft.over = game.rules.afterWinner === 'end' || draft.places.length >= game.players - 1;
  if (draft.over || seat === draft.turn) draft.pending = undefined;
}

/** Takes the spare pieces of those who have finished out of the others' way. */
export function retireSparePieces(draft: Draft): void {
  for (const seat of draft.places) sendBack(draft, piecesOf(draft.game, seat), 'retired');
}

/** Captures what stands where the mover came down. A stack may take the mover with it. */
export function touchDown(draft: Draft): void {
  const { game, steps, turn, mover } = draft;
  const prey = preyOn(game, steps, turn, game.routes[turn].cells[steps[mover]]);
  if (prey === 0) return;
  capture(draft, prey);
  if (isStack(prey) && game.rules.landOnStack === 'allBack') {
    sendBack(draft, 1 << mover, 'crash');
    draft.pending = undefined;
    draft.mover = NOBODY;
  }
}

export function capture(draft: Draft, prey: number): void {
  sendBack(draft, prey, 'capture');
  if (prey !== 0 && draft.game.rules.rollAgainOnCapture) draft.extraTurn = true;
}

/** Returns a set of pieces, one bit each, to where they began. Those already home stay. */
export function sendBack(draft: Draft, pieces: number, cause: SentBack['cause']): void {
  const { base, finish } = draft.game;
  for (let piece = 0; piece < draft.steps.length; piece++) {
    const from = draft.steps[piece];
    if ((pieces & (1 << piece)) === 0 || from === base || from === finish) continue;
    draft.events?.push({ type: 'sentBack', piece, cause, from, to: base });
    draft.steps[piece] = base;
  }
}

/** Fires what the roll's own landing fires: `landOnOpponent`, or else the tile. */
export function fireLanding(draft: Draft): void {
  const { game, steps, turn, mover } = draft;
  if (mover === NOBODY || !onTrack(game, steps[mover])) return;
  const { cells, tiles } = game.routes[turn];
  const cell = cells[steps[mover]];
  const tile = tiles[steps[mover]];
  const { landOnOpponent } = game.rules;
  if (landOnOpponent !== undefined) {
    const other = opponentOn(game, draft, cell);
    if (other !== NOBODY && !tile?.safe) return meet(draft, other, landOnOpponent, cell);
  }
  if (tile !== undefined) fire(draft, tile, cell);
}

function meet(draft: Draft, other: number, effect: Effect, cell: number): void {
  draft.events?.push({ type: 'met', piece: draft.mover, other });
  draft.met = other;
  if (draft.game.rules.chain) draft.firedCells = [cell];
  draft.push(effect, draft.mover, NOBODY);
}

/** Fires the tile on which an effect has left the mover, unless its cell has fired in this roll. */
export function fireChained(draft: Draft): void {
  const { game, steps, turn, mover } = draft;
  if (draft.over || mover === NOBODY || !onTrack(game, steps[mover])) return;
  const { cells, tiles } = game.routes[turn];
  const cell = cells[steps[mover]];
  const tile = tiles[steps[mover]];
  if (tile === undefined || draft.firedCells.includes(cell)) return;
  draft.met = NOBODY;
  fire(draft, tile, cell);
}

function fire(draft: Draft, { key, effect }: Tile, cell: number): void {
  if (effect === undefined) return;
  if (draft.game.rules.chain) draft.firedCells = [...draft.firedCells, cell];
  draft.events?.push({ type: 'tile', piece: draft.mover, key });
  draft.push(effect, draft.mover, NOBODY);
}

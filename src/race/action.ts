export interface Roll {
  readonly type: 'roll';
  readonly dice: readonly number[];
  readonly total: number;
}

/** Chance picks an option of a `random` effect, or a card is passed (0) or failed (1). */
export interface Draw {
  readonly type: 'draw';
  readonly option: number;
}

/** The player picks an option of a `choose` effect, and whom it is aimed at (or NOBODY). */
export interface Choice {
  readonly type: 'choose';
  readonly option: number;
  readonly opponent: number;
}

/** The player picks which piece the roll moves. */
export interface PieceChoice {
  readonly type: 'piece';
  readonly piece: number;
}

export type ChanceAction = Roll | Draw;
export type Decision = Choice | PieceChoice;
export type Action = ChanceAction | Decision;

export interface Chance<A extends Action = ChanceAction> {
  readonly action: A;
  readonly probability: number;
}

export function rollOf(dice: readonly number[]): Roll {
  return { type: 'roll', dice, total: dice.reduce((total, face) => total + face, 0) };
}

export function isSameDecision(a: Decision, b: Decision): boolean {
  if (a.type === 'piece') return b.type === 'piece' && a.piece === b.piece;
  return b.type === 'choose' && a.option === b.option && a.opponent === b.opponent;
}

export const ROOM_PACES = ['normal', 'fast', 'instant'] as const;
export const TURN_SECONDS = [0, 15, 30, 60, 120] as const;

/** What holds at a room's table, whatever the board. */
export interface TableRules {
  readonly pace: (typeof ROOM_PACES)[number];
  /** After so long without a move, a computer plays the turn. 0 for never. */
  readonly turnSeconds: (typeof TURN_SECONDS)[number];
  /** Whether hints and undo are allowed. */
  readonly help: boolean;
  /** The next game's time limit. 0 for none. */
  readonly minutes: number;
  /** The countdown on a question. 0 for none. */
  readonly answerSeconds: number;
  /** Among so many seats people share the next game, if it has questions. 0 for a seat each. */
  readonly teams: number;
}

export const USUAL_RULES: TableRules = {
  pace: 'normal',
  turnSeconds: 0,
  help: false,
  minutes: 0,
  answerSeconds: 0,
  teams: 0,
};

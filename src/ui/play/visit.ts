/** What a game in progress needs from whoever started it. */
export interface Visit {
  /** A test-play from the editor, of which nothing is stored. */
  readonly trial: boolean;
  save(): void;
  /** The player leaves before the end. */
  leave(): void;
  /** The game is over and has been seen to be. */
  finish(): void;
  again(): void;
}

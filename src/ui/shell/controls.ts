/** Plain data, since it is sent to a page. Pressing is done by `id`. */
export interface Button {
  readonly id: number;
  readonly label: string;
}

/** One of the things to pick among: a menu's item, a move, or an answer to a card. */
export interface OptionButton extends Button {
  readonly selected: boolean;
  /** What the menu is there for, such as starting the game. */
  readonly primary?: boolean;
  /** The key that picks it, or the number of its piece, as the screen shows it. */
  readonly key?: string;
  /** A setting's value, and what steps it back and forth. */
  readonly value?: string;
  readonly steps?: readonly [back: number, forth: number];
}

/** A line of text that a scene asks for. */
export interface Field {
  readonly title: string;
  readonly text?: string;
  readonly initial: string;
  /** Why the last answer was refused. */
  readonly problem?: string;
}

/** What can be done now, for a screen that has buttons instead of keys. */
export interface Controls {
  /** What J does, such as rolling. */
  readonly main?: Button;
  /** What is going on, such as whose turn it is, while there is no `main`. */
  readonly status?: string;
  readonly options: readonly OptionButton[];
  /** A `move` is selected by its button, which shows it on the board, and made by `main`. */
  readonly optionsAre?: 'menu' | 'moves' | 'answers';
  /** Whether the arrow keys steer a snake. */
  readonly steers: boolean;
  readonly more: readonly Button[];
  /** What Esc does. */
  readonly back?: Button;
  readonly field?: Field;
}

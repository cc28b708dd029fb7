import type { KeyPress } from '../../terminal/keys';
import type { Messages } from '../../text/messages';

/**
 * Every key of the game. The first key of an intent is the one that hints show. An input method
 * swallows letters, so whatever is needed to play has a key that is not a letter.
 */
const KEYS = {
  up: ['w', 'up'],
  down: ['s', 'down'],
  left: ['a', 'left'],
  right: ['d', 'right'],
  confirm: ['j', 'enter', 'space'],
  back: ['escape', 'q'],
  help: ['?', 'f1'],
  digit: ['1', '2', '3', '4', '5', '6', '7', '8', '9'],
  letter: ['a', 'b', 'c', 'd', 'e', 'f'],
  pageUp: ['pageup'],
  pageDown: ['pagedown'],
  first: ['home'],
  last: ['end'],
  remove: ['x', 'delete'],
  language: ['l', 'tab'],
  chat: ['/', 'f2'],

  undo: ['u', 'backspace'],
  redo: ['r'],
  hint: ['h', 'tab'],
  odds: ['o'],
  pace: ['p'],
  handOver: ['t', '0'],
  goOn: ['g', '9'],
  end: ['x', 'delete'],
  missed: ['m', '1'],
  again: ['p', '2'],
  replay: ['r', '4'],
  export: ['e', '5'],
  jump: ['g', '0'],
  nextCapture: ['c', '1'],
  nextCard: ['c', '1'],
  nextLead: ['l', '2'],
  nextMistake: ['m', '3'],
  playOn: ['p', '5'],
  previous: ['b', 'backspace'],
  faster: ['+', '='],
  slower: ['-', '_'],

  steerUp: ['w', 'k'],
  steerLeft: ['a', 'h'],
  steerDown: ['s', 'j'],
  steerRight: ['d', 'l'],
  arrowUp: ['up'],
  arrowLeft: ['left'],
  arrowDown: ['down'],
  arrowRight: ['right'],
  pause: ['space', 'p', 'enter'],
  autopilot: ['tab', 'o'],

  accept: ['enter'],
  newItem: ['n'],
  copy: ['c'],
  check: ['c'],
  columns: ['c', '0'],
  edit: ['e'],
  analyze: ['v'],
  menu: ['m', '0'],
  next: ['tab'],
  board: ['b'],
  note: ['t'],
  link: ['l'],
  decks: ['k'],
  testPlay: ['p'],
  head: ['h'],
  save: ['ctrl+s', 'f2'],
} as const satisfies Record<string, readonly string[]>;

/** `any` takes whatever key no other binding of the scene has a use for. */
export type Intent = keyof typeof KEYS | 'any';

/** What a scene does for some intents. Dispatch, the hint line and the help all read this. */
export interface Binding {
  readonly intents: readonly Intent[];
  /** Without one, the binding works but is listed nowhere. */
  readonly label?: string;
  /** Stands in the hint line for the intents' keys, where only some of them do anything. */
  readonly keys?: string;
  /** Left out of the hint line when there is no room. */
  readonly minor?: boolean;
  run(intent: Intent, key: string): void;
}

export function bind(
  intents: Intent | readonly Intent[],
  label: string | undefined,
  run: Binding['run'],
): Binding {
  return { intents: typeof intents === 'string' ? [intents] : intents, label, run };
}

export function minor(binding: Binding): Binding {
  return { ...binding, minor: true };
}

export function keysOf(intent: Intent): readonly string[] {
  return intent === 'any' ? [] : KEYS[intent];
}

/** Runs the first binding for a key, and tells whether there was one. */
export function dispatch(bindings: readonly Binding[], { name }: Pick<KeyPress, 'name'>): boolean {
  for (const wanted of [
    (intent: Intent) => keysOf(intent).includes(name),
    (intent: Intent) => intent === 'any',
  ]) {
    for (const binding of bindings) {
      const intent = binding.intents.find(wanted);
      if (intent === undefined) continue;
      binding.run(intent, name);
      return true;
    }
  }
  return false;
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
  delete: 'Del',
  'ctrl+s': 'Ctrl-S',
};

function keyName(key: string, { keys }: Messages): string {
  if (key === 'space' || key === 'enter' || key === 'backspace') return keys[key];
  return KEY_NAMES[key] ?? key[0].toUpperCase() + key.slice(1);
}

/** The names of some intents' keys: their first keys, such as "W/S", then their second ones. */
export function keyNames(intents: readonly Intent[], messages: Messages): string[] {
  if (intents[0] === 'digit') return ['1-9'];
  if (intents[0] === 'letter') return ['A-F'];
  const lists = intents.map(keysOf).filter((keys) => keys.length > 0);
  if (lists.length === 0) return [messages.keys.any];
  return lists[0].map((_, rank) =>
    lists
      .flatMap((keys) => (rank < keys.length ? [keyName(keys[rank], messages)] : []))
      .join(lists.length > 2 ? '' : '/'),
  );
}

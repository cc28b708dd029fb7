import { isStray } from './characters';

export interface KeyPress {
  readonly type: 'key';
  /** "up", "enter", "ctrl+s", or a character in lower case; FOREIGN for one that no key types. */
  readonly name: string;
  /** The character as typed, if it is one. */
  readonly text?: string;
}

/** The name of a character that only an input method produces. */
export const FOREIGN = 'foreign';

type Names = Readonly<Record<string, string | undefined>>;

const CONTROLS: Names = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x1b': 'escape',
};

/** By the final letter, after CSI or SS3. */
const LETTERS: Names = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', E: 'clear', F: 'end', H: 'home' },
  ...{ P: 'f1', Q: 'f2', R: 'f3', S: 'f4', Z: 'tab' },
};

/** By the number before ~, or before z on a Sun keyboard. */
const NUMBERS: Names = {
  ...{ 1: 'home', 2: 'insert', 3: 'delete', 4: 'end', 5: 'pageup', 6: 'pagedown' },
  ...{ 7: 'home', 8: 'end', 214: 'home', 216: 'pageup', 220: 'end', 222: 'pagedown' },
  ...{ 224: 'f1', 225: 'f2' },
  ...Object.fromEntries(
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34].map(
      (number, index) => [number, `f${index + 1}`],
    ),
  ),
};

/** What the application keypad types, besides the characters from j to y. */
const KEYPAD: Names = { ' ': ' ', I: '\t', M: '\r', X: '=' };

/** kitty gives the keypad codes of its own, from this one on. */
const KITTY_KEYPAD_START = 57399;
const KITTY_KEYPAD = [
  ...'0123456789./*-+\r=,',
  ...['left', 'right', 'up', 'down', 'pageup', 'pagedown', 'home', 'end', 'insert', 'delete'],
];

const SHIFT = 1;
const CTRL = 4;
const LOCKS = 64 | 128;
const RELEASE = 3;
const RXVT_MODIFIERS: Readonly<Record<string, number>> = { $: SHIFT, '^': CTRL, '@': CTRL | SHIFT };

export function characterKey(char: string): KeyPress | undefined {
  const control = CONTROLS[char];
  if (control) return { type: 'key', name: control };
  if (char >= '\x01' && char <= '\x1a')
    return { type: 'key', name: `ctrl+${String.fromCharCode(char.charCodeAt(0) + 0x60)}` };
  if (/\p{Cc}/u.test(char) || isStray(char)) return undefined;
  // An input method in full-width mode sends ｊ for j and ？ for ?.
  const plain = char.normalize('NFKC').toLowerCase();
  const name = plain === ' ' ? 'space' : /^[!-~]$/.test(plain) ? plain : FOREIGN;
  return { type: 'key', name, text: char };
}

/** The key for what follows CSI or SS3, if it is one. */
export function sequenceKey(kind: 'csi' | 'ss3', body: string): KeyPress | undefined {
  if (/^\[[A-E]$/.test(body)) return named(`f${body.charCodeAt(1) - 0x40}`, 0);
  if (!/^[\d;:]*\D$/.test(body)) return undefined;
  const final = body.slice(-1);
  const fields = body.slice(0, -1).split(';');
  const numbers = fields.map((field) => field.split(':').map(Number));
  // SS3 may carry the modifiers alone.
  if (kind === 'ss3' && fields.length === 1) numbers.unshift([1]);
  const [[first, shifted], [state, event] = [1], third] = numbers as [
    number[],
    number[]?,
    number[]?,
  ];
  if (event === RELEASE) return undefined;
  const modifiers = ((state || 1) - 1) & ~LOCKS;

  if (kind === 'csi') {
    if (final === 'u') return codeKey(modifiers & SHIFT ? shifted || first : first, modifiers);
    if (third) return first === 27 && final === '~' ? codeKey(third[0], modifiers) : undefined;
    if (final === '~' || final === 'z') return named(NUMBERS[first], modifiers);
    if (final in RXVT_MODIFIERS) return named(NUMBERS[first], RXVT_MODIFIERS[final]);
    // Linux's Pause key; F1 comes this way only with modifiers.
    if (body === 'P') return undefined;
  } else {
    const typed = /[j-y]/.test(final)
      ? String.fromCharCode(final.charCodeAt(0) - 0x40)
      : KEYPAD[final];
    if (typed) return codeKey(typed.charCodeAt(0), modifiers);
  }
  if (/^[a-d]$/.test(body))
    return named(LETTERS[body.toUpperCase()], kind === 'csi' ? SHIFT : CTRL);
  return first <= 1 ? named(LETTERS[final], modifiers) : undefined;
}

/** Shift changes nothing. Alt and the like belong to the desktop, so such a key is none of ours. */
function named(name: string | undefined, modifiers: number): KeyPress | undefined {
  if (name === undefined || modifiers & ~(SHIFT | CTRL)) return undefined;
  return { type: 'key', name: modifiers & CTRL ? `ctrl+${name}` : name };
}

/** A key given by its code point, as with modifyOtherKeys and CSI u. */
function codeKey(code: number, modifiers: number): KeyPress | undefined {
  if (code >= 0xd800 && code <= 0xf8ff) {
    const keypad = KITTY_KEYPAD[code - KITTY_KEYPAD_START] as string | undefined;
    return keypad?.length === 1
      ? codeKey(keypad.charCodeAt(0), modifiers)
      : named(keypad, modifiers);
  }
  if (code > 0x10ffff) return undefined;
  const char = String.fromCodePoint(code);
  const key = characterKey(modifiers & SHIFT && /[a-z]/.test(char) ? char.toUpperCase() : char);
  return modifiers & ~SHIFT ? named(key?.name, modifiers) : key;
}

import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';

export interface KeyPress {
  readonly type: 'key';
  /** "up", "enter", "ctrl+s", or a character in lower case; FOREIGN for one that no key types. */
  readonly name: string;
  /** The character as typed, if it is one. */
  readonly text?: string;
}

export type Input =
  | KeyPress
  | { readonly type: 'paste'; readonly text: string }
  | { readonly type: 'click'; readonly x: number; readonly y: number }
  | { readonly type: 'wheel'; readonly up: boolean };

/** The terminal's answers to our questions. */
export type Report =
  | { readonly type: 'cursorColumn'; readonly column: number }
  | { readonly type: 'background'; readonly light: boolean };

/** The name of a character that only an input method produces. */
export const FOREIGN = 'foreign';

/* eslint-disable no-control-regex -- these are the terminal's control sequences */
/** What readline would garble: pastes, the mouse, reports, and Esc right before another key. */
const OURS =
  /\x1b\[200~([^]*?)\x1b\[201~|\x1b\[<(\d+);(\d+);(\d+)([Mm])|\x1b\[M[^]{3}|\x1b\[\d+;(\d+)R|\x1b\]([^\x07\x1b]*)(?:\x07|\x1b\\)|\x1b(?![[O])/g;
const UNFINISHED = /(?:\x1b\][^\x07\x1b]*)?\x1b$|\x1b(?:O|\[[\d;<?]*|\[M[^]{0,2}|\][^\x07\x1b]*)$/;
/* eslint-enable no-control-regex */
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

/** How long the rest of a sequence, or of a paste, may take to arrive. */
const SEQUENCE_WAIT_MS = 30;
const PASTE_WAIT_MS = 1000;

/** Turns the terminal's bytes into inputs, each chunk's together. */
export class KeyDecoder {
  private readonly utf8 = new StringDecoder('utf8');
  private readonly keyStream = new PassThrough();
  private decoded: (Input | Report)[] = [];
  private held = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onInputs: (inputs: (Input | Report)[]) => void) {
    emitKeypressEvents(this.keyStream, {
      escapeCodeTimeout: SEQUENCE_WAIT_MS,
    } as unknown as Interface);
    this.keyStream.on('keypress', (_: unknown, key: Key) => this.decoded.push(...keyPress(key)));
  }

  feed(chunk: Buffer | string): void {
    this.stop();
    const text = this.held + (typeof chunk === 'string' ? chunk : this.utf8.write(chunk));
    const pasteStart = text.lastIndexOf(PASTE_START);
    const pasting = pasteStart > text.lastIndexOf(PASTE_END);
    const cut = pasting ? pasteStart : (UNFINISHED.exec(text)?.index ?? text.length);
    this.held = text.slice(cut);
    if (this.held !== '') {
      this.timer = setTimeout(
        () => this.giveUpWaiting(),
        pasting ? PASTE_WAIT_MS : SEQUENCE_WAIT_MS,
      );
    }
    this.decode(text.slice(0, cut));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private giveUpWaiting(): void {
    const { held } = this;
    this.held = '';
    if (held === '\x1b') this.decode(held);
    else if (held.startsWith(PASTE_START)) this.decode(held + PASTE_END);
  }

  private decode(text: string): void {
    let from = 0;
    for (const match of text.matchAll(OURS)) {
      this.decodeKeys(text.slice(from, match.index));
      this.decoded.push(...ownSequence(match));
      from = match.index + match[0].length;
    }
    this.decodeKeys(text.slice(from));
    const { decoded } = this;
    this.decoded = [];
    if (decoded.length > 0) this.onInputs(decoded);
  }

  private decodeKeys(text: string): void {
    if (looksPasted(text)) this.decoded.push({ type: 'paste', text });
    else if (text !== '') this.keyStream.emit('data', text);
  }
}

/** For terminals that do not mark pastes: nobody types this many different letters at once. */
function looksPasted(text: string): boolean {
  return (
    text.length >= 20 && !text.includes('\x1b') && new Set(text.replace(/[^ -~]/g, '')).size >= 10
  );
}

function ownSequence(match: RegExpExecArray): (Input | Report)[] {
  const [whole, pasted, button, x, y, change, column, answer] = match as (string | undefined)[];
  if (whole === '\x1b') return [{ type: 'key', name: 'escape' }];
  if (pasted !== undefined) return [{ type: 'paste', text: pasted }];
  if (column !== undefined) return [{ type: 'cursorColumn', column: Number(column) - 1 }];
  if (button === '64' || button === '65') return [{ type: 'wheel', up: button === '64' }];
  if (button === '0' && change === 'M')
    return [{ type: 'click', x: Number(x) - 1, y: Number(y) - 1 }];
  const green = /^11;rgba?:\w+\/(\w\w)/.exec(answer ?? '');
  return green ? [{ type: 'background', light: parseInt(green[1], 16) > 0x90 }] : [];
}

function keyPress({ name, sequence = '', ctrl }: Key): KeyPress[] {
  if (/^\P{Cc}$/u.test(sequence)) {
    // An input method in full-width mode sends ｊ for j and ？ for ?.
    const plain = sequence.normalize('NFKC').toLowerCase();
    const typed = plain === ' ' ? 'space' : /^[!-~]$/.test(plain) ? plain : FOREIGN;
    return [{ type: 'key', name: typed, text: sequence }];
  }
  if (name === undefined || name === 'undefined') return [];
  return [{ type: 'key', name: ctrl ? `ctrl+${name}` : name === 'return' ? 'enter' : name }];
}

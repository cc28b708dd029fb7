export const ARROWS = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D' } as const;
export type Way = keyof typeof ARROWS;

const SEQUENCES: Readonly<Partial<Record<string, string>>> = {
  ArrowUp: ARROWS.up,
  ArrowDown: ARROWS.down,
  ArrowRight: ARROWS.right,
  ArrowLeft: ARROWS.left,
  Enter: '\r',
  Tab: '\t',
  Backspace: '\x7f',
  // In this form the game need not wait to see whether a sequence follows.
  Escape: '\x1b[27u',
  Home: '\x1b[H',
  End: '\x1b[F',
  PageUp: '\x1b[5~',
  PageDown: '\x1b[6~',
  Delete: '\x1b[3~',
  F1: '\x1bOP',
  F2: '\x1bOQ',
};

const BY_PLACE: Readonly<Partial<Record<string, string>>> = {
  Space: ' ',
  Slash: '/',
  Minus: '-',
  Equal: '=',
};

/** For a key that an input method has taken, or that types another alphabet. */
function byPlace({ code, shiftKey }: KeyboardEvent): string | undefined {
  if (code === 'Slash' && shiftKey) return '?';
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? BY_PLACE[code] ?? SEQUENCES[code];
}

/** What a terminal would send. Shortcuts stay the browser's, and Shift-Tab leads to the buttons. */
export function sequenceOf(event: KeyboardEvent): string | undefined {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (ctrlKey || metaKey || altKey || (shiftKey && key === 'Tab')) return undefined;
  return SEQUENCES[key] ?? (/^[ -~]$/.test(key) ? key : byPlace(event));
}

/** Keys are taken with nothing editable in focus, which keeps an input method out of the way. */
export function listenToKeys(onKey: (sequence: string) => void): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || document.querySelector('.layer:not([hidden])')) return;
    const worksButton =
      event.target instanceof HTMLButtonElement && ['Enter', ' ', 'Tab'].includes(event.key);
    const sequence = worksButton ? undefined : sequenceOf(event);
    if (sequence === undefined) return;
    event.preventDefault();
    onKey(sequence);
  });
  // A click must not leave a button in focus, where it would take Enter, nor shut a soft keyboard.
  addEventListener('mousedown', (event) => {
    if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
  });
}

import { EventEmitter } from 'node:events';
import Tput from 'blessed/lib/tput';
import Screen from 'blessed/lib/widgets/screen';
import { remoteScreen } from './remote-screen';

const nothing = (): string => '';

/**
 * blessed cannot read today's 32-bit terminfo files, and is slow to compile any. Every terminal we
 * run on understands these few sequences, which are all that it needs to draw.
 */
function setUpTput(this: object): void {
  Object.assign(this, {
    colors: 256,
    unicode: true,
    bools: {},
    numbers: {},
    // With no alternate character set, which some terminals show as "lqk".
    strings: {},
    clear: () => '\x1b[H\x1b[2J',
    cup: (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`,
    civis: () => '\x1b[?25l',
    cnorm: () => '\x1b[?25h',
    smcup: () => '\x1b[?1049h',
    rmcup: () => '\x1b[?1049l',
    csr: nothing,
    sc: nothing,
    rc: nothing,
    keypad_xmit: nothing,
    keypad_local: nothing,
  });
}

/** A blessed screen that only draws: keys and resizing are handled without it. */
export function createScreen(
  columns: number,
  rows: number,
  write: (text: string) => void,
  isRemote = false,
): Screen {
  Tput.prototype.setup = setUpTput;
  const output = Object.assign(new EventEmitter(), {
    columns,
    rows,
    write,
    writable: true,
    isTTY: true,
  });
  // Under tmux blessed would start a process to ask for its version, which it never needs here.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  try {
    const options = {
      input: new EventEmitter(),
      output,
      terminal: 'xterm-256color',
      forceUnicode: true,
    };
    return isRemote ? remoteScreen(options) : new Screen(options);
  } finally {
    if (TMUX !== undefined) process.env.TMUX = TMUX;
  }
}

import { EventEmitter } from 'node:events';
import Tput from 'blessed/lib/tput';
import Screen from 'blessed/lib/widgets/screen';

/**
 * blessed cannot read today's 32-bit terminfo files. Every terminal we run on understands these
 * few sequences, so it is given them instead of a file.
 */
const terminfo = (): object => ({
  name: 'xterm-256color',
  names: ['xterm-256color'],
  bools: {},
  // U8 keeps borders out of the alternate character set, which some terminals show as "lqk".
  numbers: { max_colors: 256, U8: 1 },
  strings: {
    clear_screen: '\x1b[H\x1b[2J',
    cursor_address: '\x1b[%i%p1%d;%p2%dH',
    cursor_invisible: '\x1b[?25l',
    cursor_normal: '\x1b[?25h',
    enter_ca_mode: '\x1b[?1049h',
    exit_ca_mode: '\x1b[?1049l',
  },
});

/** A blessed screen that only draws: keys and resizing are handled without it. */
export function createScreen(columns: number, rows: number, write: (text: string) => void): Screen {
  Tput.prototype.readTerminfo = terminfo;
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
    return new Screen({
      input: new EventEmitter(),
      output,
      terminal: 'xterm-256color',
      fullUnicode: true,
      forceUnicode: true,
    });
  } finally {
    if (TMUX !== undefined) process.env.TMUX = TMUX;
  }
}

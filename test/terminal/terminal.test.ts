import { EventEmitter } from 'node:events';
import type { Environment } from '../../src/terminal/capabilities';
import { DEFAULT_COLOR, pack } from '../../src/terminal/cell-style';
import { rect } from '../../src/terminal/geometry';
import type { Input } from '../../src/terminal/keys';
import { Terminal } from '../../src/terminal/terminal';
import { Ruler } from '../../src/text/common/ruler';
import { Emulator } from '../support/emulator';

const opened: Terminal[] = [];
afterEach(() => opened.splice(0).forEach((terminal) => terminal.close()));

/** A terminal that shows one line of text. With `latin1`, each byte is a character to it. */
function open({ env = {} as Environment, wide = false, latin1 = false } = {}) {
  const screen = new Emulator(80, 24, wide);
  const input = Object.assign(new EventEmitter(), { setRawMode() {}, resume() {}, pause() {} });
  const output = Object.assign(new EventEmitter(), {
    columns: 80,
    rows: 24,
    writableNeedDrain: false,
    sent: '',
    write(text: string) {
      output.sent += text;
      screen.xterm.write(latin1 ? Buffer.from(text).toString('latin1') : text);
    },
  });
  screen.xterm.onData((answer) => input.emit('data', answer));
  const terminal = new Terminal({ input, output }, env);
  opened.push(terminal);
  const inputs: Input[] = [];
  let line = '';
  const show = (text = line) => {
    line = text;
    terminal.display.show(
      [{ area: rect(0, 0, 80, 1), paint: (surface) => surface.text(0, 0, line) }],
      { ruler: new Ruler(false), pack: (style) => pack(DEFAULT_COLOR, DEFAULT_COLOR, style) },
    );
  };
  terminal.listener = { onInputs: (some) => inputs.push(...some), onChange: show };
  const settled = () => screen.drained().then(() => screen.drained());
  return { terminal, screen, input, output, inputs, show, settled };
}

test.each([
  [{}, { symbols: true, ambiguousWide: false }],
  [{ wide: true }, { symbols: true, ambiguousWide: true }],
  [{ env: { LANG: 'C' } }, { symbols: true, ambiguousWide: false }],
  [{ latin1: true }, { symbols: false, ambiguousWide: false }],
  [{ env: { TERM: 'linux' } }, { symbols: false, ambiguousWide: false }],
])('the probe leaves no trace, and finds that %j has %j', async (options, found) => {
  const { terminal, screen, inputs, settled } = open(options);
  await settled();
  expect(terminal.capabilities).toMatchObject(found);
  expect([screen.text.trim(), inputs]).toEqual(['', []]);
});

test('Ctrl-F3 is a key, before the answer to the probe and after it', async () => {
  const { terminal, input, inputs, settled } = open();
  input.emit('data', '\x1b[1;5R');
  await settled();
  input.emit('data', '\x1b[1;5R\x1b[2;60R');
  expect(terminal.capabilities).toMatchObject({ symbols: true, ambiguousWide: false });
  expect(inputs).toEqual(Array(2).fill({ type: 'key', name: 'ctrl+f3' }));
});

test('a terminal that does not read UTF-8 is sent ASCII of the same width', async () => {
  const { screen, show, settled } = open({ latin1: true });
  await settled();
  show('a飞b□c');
  await settled();
  expect(screen.text.trim()).toBe('a??b?c');
});

test.each(['frames', 'frames and a resize'])(
  'a terminal that is behind is spared %s, and then gets the last frame',
  async (what) => {
    const { screen, output, show, settled } = open();
    show('the first frame');
    await settled();
    Object.assign(output, { writableNeedDrain: true, sent: '' });
    show('second');
    if (what.includes('resize')) output.emit('resize');
    show('the last');
    expect(output.sent).toBe('');
    Object.assign(output, { writableNeedDrain: false }).emit('drain');
    await settled();
    expect(screen.text.trim()).toBe('the last');
  },
);

test.each([
  [80, 24],
  [60, 10],
  [120, 40],
])('a reset to %i×%i sends the frame whole, and keeps the cells it has', async (width, height) => {
  const { terminal, screen, show, settled } = open();
  await settled();
  show('飞行棋 flight chess');
  const { display } = terminal;
  const [cell] = display.screen.lines[0];
  screen.xterm.write('\x1b[5;5Hrubbish');
  screen.xterm.resize(width, height);
  display.reset({ width, height });
  show();
  await settled();
  expect(screen.text.trim()).toBe('飞行棋 flight chess');
  for (const rows of [display.screen.lines, display.screen.olines])
    expect(rows.map((row) => row.length)).toEqual(Array(height).fill(width));
  expect(display.screen.lines[0][0]).toBe(cell);
});

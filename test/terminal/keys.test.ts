import { guessCapabilities } from '../../src/terminal/capabilities';
import { KeyDecoder } from '../../src/terminal/keys';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function decode(...chunks: (string | Buffer)[]) {
  const seen: string[] = [];
  const decoder = new KeyDecoder((inputs) =>
    seen.push(
      ...inputs.map((input) =>
        input.type === 'key' ? input.name : Object.values(input).join(' '),
      ),
    ),
  );
  for (const chunk of chunks) decoder.feed(chunk);
  jest.runAllTimers();
  return seen;
}

const smile = Buffer.from('😀');

test.each<[string, (string | Buffer)[], string[]]>([
  ['Enter is one key', ['\r'], ['enter']],
  ['either letter case', ['wW'], ['w', 'w']],
  ['full-width keys', ['ｊ１？\u3000'], ['j', '1', '?', 'space']],
  ['Chinese', ['飞'], ['foreign']],
  ['an emoji in halves', [smile.subarray(0, 2), smile.subarray(2)], ['foreign']],
  ['both kinds of arrows', ['\x1b[A\x1bOB'], ['up', 'down']],
  ['a split arrow', ['\x1b', '[', 'A'], ['up']],
  ['a lone Esc', ['\x1b'], ['escape']],
  ['Esc right before other keys', ['\x1b\x1bj'], ['escape', 'escape', 'j']],
  ['control keys', ['\x03\x13\x7f'], ['ctrl+c', 'ctrl+s', 'backspace']],
  ['a key in the chunk of a click', ['\x1b[<0;5;3M\x1b[<0;5;3mj'], ['click 4 2', 'j']],
  ['a split wheel', ['\x1b[<6', '4;1;1M'], ['wheel true']],
  ['a paste over two chunks', ['\x1b[200~jj\r', 'q\x1b[201~s'], ['paste jj\rq', 's']],
  ['a paste that never ends', ['\x1b[200~jj'], ['paste jj']],
  ['a paste without marks', ['the quick brown fox jumps'], ['paste the quick brown fox jumps']],
  [
    "the terminal's answers",
    ['\x1b[1;5R\x1b]11;rgb:ffff/ffff/ffff\x1b', '\\j'],
    ['cursorColumn 4', 'background true', 'j'],
  ],
])('%s', (_, chunks, keys) => {
  expect(decode(...chunks)).toEqual(keys);
});

test.each([
  [{ TERM: 'tmux-256color' }, 'full'],
  [{}, 'full'],
  [{ TERM: 'linux' }, 'basic'],
  [{ TERM: 'xterm-kitty', NO_COLOR: '1' }, 'none'],
  [{ TERM: 'alacritty', NO_COLOR: '' }, 'full'],
])('%j has %s colours', (env, colors) => {
  expect(guessCapabilities(env).colors).toBe(colors);
});

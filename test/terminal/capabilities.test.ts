import { guessCapabilities } from '../../src/terminal/capabilities';

test.each([
  [{ TERM: 'tmux-256color' }, 'full'],
  [{}, 'full'],
  [{ TERM: 'linux' }, 'basic'],
  [{ TERM: 'xterm-kitty', NO_COLOR: '1' }, 'none'],
  [{ TERM: 'alacritty', NO_COLOR: '' }, 'true'],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor' }, 'true'],
  [{ WT_SESSION: 'any' }, 'true'],
])('%j has %s colours', (env, colors) => {
  expect(guessCapabilities(env).colors).toBe(colors);
});

test.each([
  [{}, true],
  [{ LANG: 'zh_CN.utf8' }, true],
  [{ LANG: 'en_US' }, true],
  [{ LANG: 'C', LC_CTYPE: 'C.UTF-8' }, true],
  [{ LANG: 'en_US.UTF-8', LC_ALL: 'C' }, false],
  [{ LANG: 'zh_CN.GBK', LC_ALL: '' }, false],
  [{ LANG: 'en_US.UTF-8', TERM: 'linux' }, false],
])('until the terminal answers, %j has symbols: %s', (env, symbols) => {
  expect(guessCapabilities(env).symbols).toBe(symbols);
});

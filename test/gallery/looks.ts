import type { GameOptions } from '../support/game';

export const SIZES = ['80x24', '120x30', '160x48', '209x51', '48x36', '48x56'];

const TRUE_COLOR = { COLORTERM: 'truecolor' };

export const THEMES: Record<string, GameOptions> = {
  dark: { theme: 'dark', env: TRUE_COLOR },
  light: { theme: 'light', env: TRUE_COLOR },
  colorblind: { theme: 'colorblind', env: TRUE_COLOR },
};

/** Terminals that can do less. */
export const TERMINALS: Record<string, GameOptions> = {
  '256': { env: { TERM: 'xterm-256color' } },
  '16': { env: { TERM: 'xterm-16color' } },
  'no-color': { env: { NO_COLOR: '1' } },
  wide: { wide: true, env: TRUE_COLOR },
  ascii: { glyphs: 'ascii', env: TRUE_COLOR },
};

/** The sizes at which those terminals are shown, unless others are asked for. */
export const TERMINAL_SIZES = ['80x24', '120x30'];

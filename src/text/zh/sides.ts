import type * as en from '../en/sides';

const WORDS: Record<en.ColorWord, string> = {
  red: '红',
  green: '绿',
  yellow: '黄',
  blue: '蓝',
  magenta: '洋红',
  cyan: '青',
  orange: '橙',
  purple: '紫',
  pink: '粉',
  brown: '棕',
  white: '白',
  gray: '灰',
  black: '黑',
};

export const sides: typeof en.sides = {
  player: (color) => `${WORDS[color]}方`,
  piece: (color, number) => `${WORDS[color]}${number}`,
};

const WORDS = {
  red: 'Red',
  green: 'Green',
  yellow: 'Yellow',
  blue: 'Blue',
  magenta: 'Magenta',
  cyan: 'Cyan',
  orange: 'Orange',
  purple: 'Purple',
  pink: 'Pink',
  brown: 'Brown',
  white: 'White',
  gray: 'Grey',
  black: 'Black',
};

export type ColorWord = keyof typeof WORDS;

/** What players and pieces without names are called. */
export const sides = {
  player: (color: ColorWord) => WORDS[color],
  piece: (color: ColorWord, number: number) => `${WORDS[color]} ${number}`,
};

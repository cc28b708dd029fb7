export const COLOR_NAMES = [
  'red',
  'green',
  'yellow',
  'blue',
  'magenta',
  'cyan',
  'orange',
  'purple',
  'pink',
  'brown',
  'white',
  'gray',
  'grey',
  'black',
] as const;
export type ColorName = (typeof COLOR_NAMES)[number];

export const HEX_COLOR = /^#[0-9a-fA-F]{6}$/;

/** The names, with one spelling for each colour. */
export type ColorWord = Exclude<ColorName, 'grey'>;
export const COLOR_WORDS = COLOR_NAMES.filter((name): name is ColorWord => name !== 'grey');

/** Each word with the hue at which it ends. */
const HUES: readonly (readonly [ColorWord, number])[] = [
  ['red', 15],
  ['orange', 42],
  ['yellow', 70],
  ['green', 165],
  ['cyan', 195],
  ['blue', 255],
  ['purple', 290],
  ['magenta', 320],
  ['pink', 345],
];

/** What people would call a board's colour. */
export function colorWord(color: string): ColorWord {
  if (!color.startsWith('#')) return color === 'grey' ? 'gray' : (color as ColorWord);
  const [r, g, b] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  const [least, most] = [Math.min(r, g, b), Math.max(r, g, b)];
  if (most - least < 32) return most > 208 ? 'white' : most > 64 ? 'gray' : 'black';
  const angle = Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  const [word] = HUES.find(([, end]) => hue < end) ?? HUES[0];
  if (word === 'orange' && most < 170) return 'brown';
  return word === 'red' && least > 150 ? 'pink' : word;
}

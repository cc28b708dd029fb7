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

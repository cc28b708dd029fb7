import { and, owned } from './phrases';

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

export type PieceKind = 'plane' | 'pawn' | 'car';

const KINDS: Record<PieceKind, string> = { plane: 'plane', pawn: 'piece', car: 'car' };

/** What players and pieces are called. */
export const sides = {
  player: (color: ColorWord) => WORDS[color],
  team: (names: readonly string[]) => and(names),
  piece: (color: ColorWord, number: string) => `${WORDS[color]} ${number}`,
  /** Some pieces of one player. */
  numbered: (kind: PieceKind, numbers: readonly number[]) =>
    `${KINDS[kind]}${numbers.length > 1 ? 's' : ''} ${and(numbers)}`,
  whose: (name: string, pieces: string) => `${owned(name)} ${pieces}`,
  severalOf: (name: string, count: number) => `${count} of ${owned(name)}`,
};

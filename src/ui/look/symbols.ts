import { Ruler } from '../../text/common/ruler';

export type GlyphMode = 'narrow' | 'wide' | 'ascii';

function pairs(...groups: [from: string, to: string][]): [string, string][] {
  return groups.flatMap(([from, to]) => [...from].map((char): [string, string] => [char, to]));
}

/** Borders, bars and arrows must be one column wide, so they are ASCII where they would be two. */
const FURNITURE = pairs(
  ['╭╮╰╯', '+'],
  ['─╌━', '-'],
  ['│╎', '|'],
  ['█▚▞', '#'],
  ['→›▶', '>'],
  ['←‹', '<'],
  ['↑', '^'],
  ['↓', 'v'],
  ['↗↙', '/'],
  ['↘↖', '\\'],
  ['·░', '.'],
  ['•', 'o'],
  ['×', 'x'],
  ['≈±', '~'],
);

/** The glyphs of the built-in boards and their like, for fonts that have nothing but ASCII. */
const PICTURES = pairs(
  ['◎', '@'],
  ['☆★✈', '*'],
  ['▲', '^'],
  ['»', '>'],
  ['«', '<'],
  ['●○', 'o'],
  ['‖', '='],
  ['¤', '%'],
  ['□', '.'],
  ['◆♥', '&'],
  ['■', '#'],
  ['♪', 'd'],
  ['“”', '"'],
  ['…', '...'],
);

export const RULERS: Readonly<Record<GlyphMode, Ruler>> = {
  narrow: new Ruler(false),
  wide: new Ruler(true, new Map(FURNITURE)),
  ascii: new Ruler(false, undefined, new Map([...FURNITURE, ...PICTURES])),
};

/** A board's glyph as it can be shown in two columns, or else the fallback. */
export function showableGlyph(glyph: string, fallback: string, mode: GlyphMode): string {
  const shown = RULERS[mode].take(glyph, 2);
  return mode === 'ascii' && /[^ -~]/.test(shown) ? fallback : shown;
}

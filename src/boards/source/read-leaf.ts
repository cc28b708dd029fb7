import type { Node } from 'jsonc-parser';
import { narrowRuler, printable } from '../../text/common/ruler';
import { COLOR_NAMES, HEX_COLOR } from '../format/colors';
import type { Wording } from '../format/problem';
import { colorSchema, glyphSchema } from '../format/schema';
import { booleanIn, numberIn } from './scalars';
import { boundOf, checkOf, isSchema, type Shape } from './schema-shape';
import { respell, suggest } from './suggest';

export type Leaf = { readonly value: unknown } | { readonly problem: Wording };

/**
 * Reads a single value as people write it: in any letter case, in quotes or not.
 * Gives nothing for a value of the wrong kind.
 */
export function readLeaf(node: Node, shape: Shape, key: string): Leaf | undefined {
  const raw: unknown = node.value;
  if (shape.type === 'number') {
    const value = numberIn(raw);
    return value === undefined ? undefined : readNumber(value, shape, key);
  }
  if (shape.type === 'boolean' || shape.type === 'literal') {
    const value = booleanIn(raw);
    return value === undefined || (shape.type === 'literal' && !value) ? undefined : { value };
  }
  if (typeof raw !== 'string' && typeof raw !== 'number') return undefined;
  const text = String(raw);
  if (isSchema(shape, colorSchema)) return readColor(text);
  if (isSchema(shape, glyphSchema)) return readGlyph(text);
  if (shape.type !== 'picklist') return shape.type === 'string' ? { value: text } : undefined;
  const { options } = shape;
  const value = respell(text, options);
  if (value !== undefined) return { value };
  return { problem: (words) => words.unknownWord(key, text, suggest(text, options), options) };
}

function readNumber(value: number, shape: Shape, key: string): Leaf {
  const min = boundOf(shape, 'min_value') ?? -Infinity;
  const max = boundOf(shape, 'max_value') ?? Infinity;
  const whole = checkOf(shape, 'integer') !== undefined;
  // Adding zero turns -0, which JSON cannot store, into 0.
  if (value >= min && value <= max && (!whole || Number.isInteger(value)))
    return { value: value + 0 };
  return { problem: (words) => words.outOfRange(key, value, min, max, whole) };
}

function readColor(text: string): Leaf {
  const value = text.trim().toLowerCase();
  if (HEX_COLOR.test(value) || respell(value, COLOR_NAMES)) return { value };
  return { problem: (words) => words.badColor(text, suggest(text, COLOR_NAMES), COLOR_NAMES) };
}

function readGlyph(text: string): Leaf {
  const value = printable(text).trim() || printable(text);
  const width = narrowRuler.width(value);
  return width === 1 || width === 2 ? { value } : { problem: (words) => words.badGlyph };
}

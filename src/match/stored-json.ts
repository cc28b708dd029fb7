import {
  type GenericSchema,
  type InferOutput,
  getDotPath,
  gtValue,
  is,
  number,
  object,
  pipe,
  safeParse,
} from 'valibot';
import type { Messages } from '../text/messages';
import { extentOf } from './json-outline';

/** Why a stored file cannot be used. */
export class Refusal {
  constructor(
    readonly wording: (messages: Messages) => string,
    readonly cause: 'damaged' | 'newer' = 'damaged',
  ) {}
}

/** Two of the largest boards, nested as deep as a board may be, fit in these. */
const MAX_VALUES = 1_200_000;
const MAX_DEPTH = 100;

const notJson = new Refusal(({ storage }) => storage.notJson);

/** Parses JSON, unless it has so many values that they would exhaust the memory or the stack. */
export function parseBounded(text: string): unknown {
  const { values, depth } = extentOf(text);
  if (values > MAX_VALUES || depth > MAX_DEPTH)
    return new Refusal(({ storage }) => storage.tooIntricate);
  try {
    return JSON.parse(text);
  } catch {
    return notJson;
  }
}

/** Reads one of our own files: JSON with a format version, in the shape of a schema. */
export function parseStored<S extends GenericSchema>(
  text: string,
  schema: S,
  newestFormat: number,
): InferOutput<S> | Refusal {
  const value = parseBounded(text);
  if (value instanceof Refusal) return value;
  if (is(object({ format: pipe(number(), gtValue(newestFormat)) }), value)) {
    return new Refusal(({ storage }) => storage.newer, 'newer');
  }
  const parsed = safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const field = getDotPath(parsed.issues[0]) ?? 'format';
  return new Refusal(({ storage }) => storage.badField(field));
}

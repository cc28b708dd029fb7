import * as v from 'valibot';
import type { Messages } from '../text/messages';

/** Why a stored file cannot be used. */
export class Refusal {
  constructor(
    readonly wording: (messages: Messages) => string,
    readonly cause: 'damaged' | 'newer' = 'damaged',
  ) {}
}

/** Reads one of our own files: JSON with a format version, in the shape of a schema. */
export function parseStored<S extends v.GenericSchema>(
  text: string,
  schema: S,
  newestFormat: number,
): v.InferOutput<S> | Refusal {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return new Refusal(({ storage }) => storage.notJson);
  }
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(newestFormat)) }), value)) {
    return new Refusal(({ storage }) => storage.newer, 'newer');
  }
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]) ?? 'format';
  return new Refusal(({ storage }) => storage.badField(field));
}

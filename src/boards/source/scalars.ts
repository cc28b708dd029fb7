import { respell } from './suggest';

/** A number, also one in quotes or in full-width digits. */
export function numberIn(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return undefined;
  const plain = value.normalize('NFKC').replace('−', '-').trim();
  return /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

export function booleanIn(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value;
  const word = typeof value === 'string' ? respell(value, ['true', 'false']) : undefined;
  return word && word === 'true';
}

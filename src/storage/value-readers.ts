import type { Node } from 'jsonc-parser';
import type { Wording } from '../boards/format/problem';
import { booleanIn, numberIn } from '../boards/source/scalars';
import { respell, suggest } from '../boards/source/suggest';

// Values are read as a board's are, but a key that is not known may be a later release's.

export type Report = (node: Node, wording: Wording) => void;

/** Gives a node's value, or reports what is wrong with it and gives nothing. */
export type Reader<T> = (node: Node, key: string, report: Report) => T | undefined;
export type ValueOf<R> = R extends Reader<infer T> ? T : never;

type Kind = 'number' | 'string' | 'boolean' | 'array' | 'object';

function refuse(node: Node, report: Report, wording: Wording): undefined {
  report(node, wording);
  return undefined;
}

const mustBe =
  (key: string, kind: Kind, example: string): Wording =>
  (words) =>
    words.wrongKind(key, [words.kinds[kind]], `"${key}": ${example}`);

export const flag: Reader<boolean> = (node, key, report) =>
  booleanIn(node.value) ?? refuse(node, report, mustBe(key, 'boolean', 'true'));

export const text: Reader<string> = (node, key, report) =>
  node.type === 'string' || node.type === 'number'
    ? String(node.value)
    : refuse(node, report, mustBe(key, 'string', '"…"'));

export function word<const T extends string>(options: readonly T[]): Reader<T> {
  return (node, key, report) => {
    const typed = text(node, key, report)?.slice(0, 40);
    if (typed === undefined) return undefined;
    const wording: Wording = (words) =>
      words.unknownWord(key, typed, suggest(typed, options), options);
    return respell(typed, options) ?? refuse(node, report, wording);
  };
}

export function whole(min: number, max: number): Reader<number> {
  return (node, key, report) => {
    const value = numberIn(node.value);
    if (value === undefined) return refuse(node, report, mustBe(key, 'number', String(min)));
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    return refuse(node, report, (words) => words.outOfRange(key, value, min, max, true));
  };
}

/** A bad item gives way to `blank`, so that the rest keep their places. Without one it spoils the list. */
export function list<T>(item: Reader<T>, blank?: NoInfer<T>): Reader<T[]> {
  return (node, key, report) => {
    if (node.type !== 'array') return refuse(node, report, mustBe(key, 'array', '[…]'));
    const values = (node.children ?? []).map((child) => item(child, key, report) ?? blank);
    return values.every((value) => value !== undefined) ? values : undefined;
  };
}

export function pair<T>(item: Reader<T>): Reader<readonly [T, T]> {
  return (node, key, report) => {
    const values = list(item)(node, key, report);
    if (!values) return undefined;
    if (values.length >= 2) return [values[0], values[1]];
    return refuse(node, report, (words) => words.listLength(key, 2, 2));
  };
}

/** Of a repeated key the last counts, and one in the right letter case before any other. */
export function group<R extends Record<string, Reader<unknown>>>(
  readers: R,
): Reader<{ [K in keyof R]?: ValueOf<R[K]> }> {
  const known = Object.keys(readers);
  return (node, groupKey, report) => {
    if (node.type !== 'object') return refuse(node, report, mustBe(groupKey, 'object', '{…}'));
    const values: Record<string, unknown> = {};
    const spellings = new Map<string, string>();
    for (const property of node.children ?? []) {
      const [name, value] = property.children ?? [];
      const typed = String(name.value);
      const key = respell(typed, known);
      if (key === undefined) {
        const guess = suggest(typed, known);
        if (guess) report(name, (words) => words.unknownKey(typed.slice(0, 40), guess, known));
        continue;
      }
      if (spellings.has(key)) report(name, (words) => words.repeatedKey(key));
      if (spellings.get(key) === key && typed !== key) continue;
      spellings.set(key, typed);
      const read = value && value.type !== 'null' ? readers[key](value, key, report) : undefined;
      if (read !== undefined) values[key] = read;
    }
    return values as { [K in keyof R]?: ValueOf<R[K]> };
  };
}

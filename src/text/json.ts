/** What JSON.stringify leaves as it is, though a terminal obeys it or reorders text by it. */
const UNSAFE = /[\p{Cc}\p{Cf}\u2028\u2029]/gu;

const escapeUnit = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** JSON on one line that is safe to print: control and bidi characters are escaped. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, (char) => char.split('').map(escapeUnit).join(''));
}

import { execFileSync } from 'node:child_process';
import { Resvg } from '@resvg/resvg-js';

/** In pixels. */
export const CELL = { width: 9, height: 18 };
const FONT = { size: 15, baseline: 14 };
const [MONO, SYMBOLS, CHINESE] = ['DejaVu Sans Mono', 'DejaVu Sans', 'Noto Sans CJK SC'];

function remembered<T>(make: (key: string) => T) {
  const made = new Map<string, T>();
  return (key: string) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

const fontFile = remembered((pattern) =>
  execFileSync('fc-match', ['--format=%{file}', pattern], { encoding: 'utf8' }),
);

function trace(char: string, family: string, weight: string) {
  const escaped = [...char].map((part) => `&#${part.codePointAt(0)};`).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text y="${FONT.baseline}" font-size="${FONT.size}" font-family="${family}" font-weight="${weight}" text-anchor="middle">${escaped}</text></svg>`;
  // Left to itself, resvg reads every font of the system on each call.
  const font = { loadSystemFonts: false, fontFiles: [fontFile(`${family}:${weight}`)] };
  const paths = new Resvg(svg, { font }).toString().matchAll(/ d="([^"]*)"/g);
  return [...paths].map(([, path]) => path.replace(/(\.\d\d)\d+/g, '$1')).join('');
}

function outlinesOf(weight: string) {
  const lacking = remembered((family) => trace('\u{10fffd}', family, weight));
  return remembered((char) => {
    for (const family of char >= '\u2e80' ? [CHINESE, SYMBOLS] : [MONO, SYMBOLS, CHINESE]) {
      const path = trace(char, family, weight);
      if (path !== lacking(family)) return path;
    }
    return lacking(MONO);
  });
}

const [normal, bold] = ['normal', 'bold'].map(outlinesOf);

/**
 * A character as an SVG path, with the middle of its cell's top edge at the origin.
 * Needs fontconfig and the DejaVu fonts, and for Chinese the Noto CJK ones.
 */
export function glyphOutline(char: string, isBold: boolean) {
  return (isBold ? bold : normal)(char);
}

/** A missing font draws empty boxes. English screens need all three too: they offer 中文. */
export function requireFonts() {
  const listed = execFileSync('fc-list', ['--format=%{family[0]}\\n'], { encoding: 'utf8' });
  const installed = listed.split('\n');
  const missing = [MONO, SYMBOLS, CHINESE].filter((family) => !installed.includes(family));
  if (missing.length > 0) throw new Error(`Install these fonts first: ${missing.join(', ')}`);
}

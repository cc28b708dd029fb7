// Writes src/ui/canvas/pixel-font.json and its licence: the common characters of Fusion Pixel as
// bitmaps. The font is large and seldom needed, so it is installed here and is no dependency.
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './bundle.mjs';

const VERSIONS = { 8: '5.0.1', 10: '5.3.0', 12: '5.3.0' };
const READER = 'fontkit@3.1.1';
const nameOf = (size) => `fusion-pixel-${size}px-proportional-sc`;
const packageOf = (size) => `@fontsource/${nameOf(size)}`;

const span = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Latin, common punctuation, and GB 2312: 6,763 Chinese characters, kana, Greek and Cyrillic. */
function repertoire() {
  const gb2312 = span(0xa1, 0xf7).flatMap((row) => span(0xa1, 0xfe).flatMap((at) => [row, at]));
  const codes = [...span(0x20, 0x17f), ...span(0x2010, 0x2026)];
  const text = String.fromCodePoint(...codes) + new TextDecoder('gbk').decode(Buffer.from(gb2312));
  return [...new Set(text)].filter((char) => !/[\p{C}\u2500-\u257f]/u.test(char)).sort();
}

/** The outlines follow the pixel grid, so only upright edges count towards a pixel's winding. */
function isInside({ commands }, x, y) {
  let [start, from, winding] = [[], [], 0];
  for (const { command, args } of commands) {
    const to = command === 'closePath' ? start : args;
    if (command === 'moveTo') start = to;
    else if (from[0] < x && from[1] < y !== to[1] < y) winding += Math.sign(to[1] - from[1]);
    from = to;
  }
  return winding !== 0;
}

function bitmapOf({ path, advanceWidth }, unit) {
  const { minX, maxX, minY, maxY } = path.bbox;
  const [left, top, width, height] = [minX, -maxY, maxX - minX, maxY - minY].map((length) =>
    Number.isFinite(length) ? Math.round(length / unit) : 0,
  );
  const bits = span(0, width * height - 1).map((at) =>
    isInside(
      path,
      (left + (at % width) + 0.5) * unit,
      -(top + Math.floor(at / width) + 0.5) * unit,
    ),
  );
  return { box: { advance: Math.round(advanceWidth / unit), left, top, width, height }, bits };
}

function base64Of(bits) {
  const bytes = Buffer.alloc(Math.ceil(bits.length / 8));
  bits.forEach((bit, at) => (bytes[at >> 3] |= bit << (7 - (at & 7))));
  return bytes.toString('base64');
}

/** Characters with the same box are stored together, which is most of the Chinese ones. */
function groupsOf(font, size) {
  const groups = new Map();
  for (const char of repertoire()) {
    if (!font.hasGlyphForCodePoint(char.codePointAt(0))) continue;
    const glyph = font.glyphForCodePoint(char.codePointAt(0));
    const { box, bits } = bitmapOf(glyph, font.unitsPerEm / size);
    const key = JSON.stringify(box);
    if (!groups.has(key)) groups.set(key, { ...box, chars: '', bits: [] });
    groups.get(key).chars += char;
    groups.get(key).bits.push(...bits);
  }
  return [...groups.values()].map((group) => ({ ...group, bits: base64Of(group.bits) }));
}

const folder = mkdtempSync(join(tmpdir(), 'flight-chess-font-'));
try {
  const fonts = Object.entries(VERSIONS).map(([size, version]) => `${packageOf(size)}@${version}`);
  execSync(`npm install --prefix . --ignore-scripts ${READER} ${fonts.join(' ')}`, { cwd: folder });
  const { create } = createRequire(join(folder, 'index.js'))('fontkit');
  const read = (size, file) => readFileSync(join(folder, 'node_modules', packageOf(size), file));
  const faces = Object.keys(VERSIONS).map((size) => {
    const font = create(read(size, `files/${nameOf(size)}-latin-400-normal.woff2`));
    const lines = groupsOf(font, size).map((group) => JSON.stringify(group));
    return `"${size}": [\n${lines.join(',\n')}\n]`;
  });
  writeFileSync(join(root, 'src/ui/canvas/pixel-font.json'), `{\n${faces.join(',\n')}\n}\n`);
  writeFileSync(join(root, 'test/scripts/licences/pixel-font.txt'), read(12, 'LICENSE'));
} finally {
  rmSync(folder, { recursive: true, force: true });
}

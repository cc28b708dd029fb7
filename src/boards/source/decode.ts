import { isUtf8 } from 'node:buffer';
import type * as jschardet from 'jschardet';

/** The code pages that a file may be in: the detector's name for each, and the decoder's. */
export const CODE_PAGES: Readonly<Record<string, string>> = {
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  cp1252: 'windows-1252',
  cp1251: 'windows-1251',
};
/** A word or two fit several code pages about as well, and these are our players' usual ones. */
const HEAD_START: Readonly<Record<string, number>> = { gb18030: 0.05, cp1252: 0.05 };

function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 2);
  if (/fffe|..00/.test(start)) return 'utf-16le';
  if (/feff|00../.test(start)) return 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- slow to load, and seldom needed
  const { chardet } = require('jschardet') as typeof jschardet;
  // A board's English keys would outweigh its few words of Chinese.
  const words = bytes.toString('latin1').match(/[A-Za-z]{0,20}[\x80-\xff][@-\xff]*/g) ?? [];
  const allowed = { includeEncodings: Object.keys(CODE_PAGES), compatNames: false };
  const [{ name }] = chardet
    .detectAll(Buffer.from(words.join(' '), 'latin1'), { ...allowed, ignoreThreshold: true })
    .map(({ encoding, confidence }) => ({ name: encoding ?? '', confidence }))
    .map(({ name, confidence }) => ({ name, score: confidence + (HEAD_START[name] ?? 0) }))
    .sort((a, b) => b.score - a.score);
  return CODE_PAGES[name] ?? 'windows-1252';
}

/** A file's text without a byte-order mark, and what it was read as. Nothing, if it is not that. */
export function decoded(bytes: Buffer, encoding = encodingOf(bytes)) {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // As a stream, since some versions of Node otherwise take Windows-1252 for Latin-1.
    return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding };
  } catch {
    return undefined;
  }
}

export const decodeText = (bytes: Buffer): string | undefined => decoded(bytes)?.text;

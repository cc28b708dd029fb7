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
const UNICODE = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];
/**
 * Fewer characters than this fit any code page, so there it is one of our players' usual two. A
 * list needs less proof than a board or settings, since it says what it was read as.
 */
const FEW = { inList: 8, elsewhere: 12, codePages: ['gb18030', 'cp1252'] };
/** Whole keys and lines in ASCII, which would outweigh a board's few words of Chinese. */
const PLAIN_STRETCH = /["\n][ -~\r\n]*["\n]/g;

function encodingOf(bytes: Buffer, few: number): string {
  const isWide = bytes.includes(0);
  // The detector takes as long to load as the whole game.
  if (!isWide && isUtf8(bytes)) return 'utf-8';
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded late, yet at once
  const { chardet } = require('jschardet') as typeof jschardet;
  const sample = bytes.toString('latin1').replace(PLAIN_STRETCH, isWide ? '$&' : '"');
  const isFew = (sample.match(/[\x80-\xff].?/g)?.length ?? 0) < few;
  const { encoding } = chardet.detect(Buffer.from(sample, 'latin1'), {
    includeEncodings: [...UNICODE, ...(isFew ? FEW.codePages : Object.keys(CODE_PAGES))],
    compatNames: false,
  });
  // The detector does not say which way round a byte-order mark is.
  if (encoding === 'utf-16') return bytes[0] === 0xff ? 'utf-16le' : 'utf-16be';
  return CODE_PAGES[encoding ?? 'cp1252'] ?? encoding?.replace('16-', '16');
}

/** A file's text without a byte-order mark, and what it was read as. Nothing, if it is not that. */
export function decoded(bytes: Buffer, encoding = encodingOf(bytes, FEW.inList)) {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // As a stream, since some versions of Node otherwise take Windows-1252 for Latin-1.
    return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding };
  } catch {
    return undefined;
  }
}

export const decodeText = (bytes: Buffer): string | undefined =>
  decoded(bytes, encodingOf(bytes, FEW.elsewhere))?.text;

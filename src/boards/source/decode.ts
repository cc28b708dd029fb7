function tryDecode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** By its byte-order mark, or else by the zero byte that goes with a first ASCII character. */
function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return undefined;
}

/** Bytes 0x80 to 0x9f. Some versions of Node decode them as Latin-1's control characters. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Accents inside a word, as in "Größe" and "créé", or beside Western punctuation. */
const WESTERN_PAIR = /^(?:[A-Za-z][ß-ÿ][ß-ÿ»®].|.[ß-ÿ«¿¡][ß-ÿ][a-z]|[A-Z]Ç[ÃÕ][A-Z])$/s;

/** Common Chinese characters are two high bytes in GBK; accented Latin letters mostly stand alone. */
function looksChinese(latin1: string): boolean {
  let [chinese, western] = [0, 0];
  for (const { 0: run, index } of latin1.matchAll(/[\xa1-\xff]+/g)) {
    const around = (latin1[index - 1] ?? ' ') + run + (latin1[index + run.length] ?? ' ');
    if (run.length === 1 || WESTERN_PAIR.test(around)) western++;
    else chinese += run.length;
  }
  return chinese > western;
}

function decodeCodePage(bytes: Uint8Array): string | undefined {
  const latin1 = Buffer.from(bytes).toString('latin1');
  if (looksChinese(latin1)) return tryDecode(bytes, 'gb18030');
  return latin1.replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252[char.charCodeAt(0) - 0x80]);
}

/** The text of a file as Notepad or any other editor saved it, without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return tryDecode(bytes, utf16);
  return tryDecode(bytes, 'utf-8') ?? decodeCodePage(bytes);
}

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

/** Common Chinese characters are two high bytes in GBK; accented Latin letters stand alone. */
function looksChinese(bytes: Uint8Array): boolean {
  return bytes.some((byte, index) => byte > 0xa0 && bytes[index + 1] > 0xa0);
}

/** The text of a file as Notepad or any other editor saved it, without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return tryDecode(bytes, utf16);
  return (
    tryDecode(bytes, 'utf-8') ?? tryDecode(bytes, looksChinese(bytes) ? 'gb18030' : 'windows-1252')
  );
}

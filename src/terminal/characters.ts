/** A byte that is no part of a UTF-8 character is passed on as the lone surrogate of this + byte. */
const STRAY = 0xdc00;

export function isStray(char: string): boolean {
  return /^\p{Cs}$/u.test(char);
}

/** A character's code point, or a stray byte's value. */
export function codeOf(char: string): number {
  return (char.codePointAt(0) ?? 0) - (isStray(char) ? STRAY : 0);
}

/**
 * Reads UTF-8 without losing the bytes that are not: terminals mix it with 8-bit controls and with
 * mouse positions of one byte each, which StringDecoder would all turn into U+FFFD.
 */
export class CharacterReader {
  private held: number[] = [];

  constructor(private readonly onCharacter: (char: string) => void) {}

  get isWaiting(): boolean {
    return this.held.length > 0;
  }

  read(byte: number): void {
    if (this.isWaiting && byte >= 0x80 && byte < 0xc0) return this.extend(byte);
    this.flush();
    if (byte >= 0xc2 && byte <= 0xf4) this.held = [byte];
    else this.onCharacter(String.fromCharCode(byte < 0xa0 ? byte : STRAY + byte));
  }

  /** Gives up on the rest of a character. */
  flush(): void {
    for (const byte of this.held.splice(0)) this.onCharacter(String.fromCharCode(STRAY + byte));
  }

  private extend(byte: number): void {
    const [lead] = this.held;
    if (this.held.push(byte) < (lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4)) return;
    const char = Buffer.from(this.held).toString();
    if (char.includes('\ufffd')) return this.flush();
    this.held = [];
    this.onCharacter(char);
  }
}

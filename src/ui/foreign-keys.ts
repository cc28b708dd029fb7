import type { Messages } from '../text/messages';

const FROM_INPUT_METHOD =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}\uff00-\uffef…—“”‘’·]/u;
const OTHER_ALPHABET = /(?!\p{sc=Latin})[\p{L}\p{M}]/u;

/** Why a character does nothing. None for one such as ö, whose keyboard has our keys too. */
export function foreignKeyAdvice(char: string, { hints }: Messages): string | undefined {
  if (FROM_INPUT_METHOD.test(char)) return hints.inputMethod;
  return OTHER_ALPHABET.test(char) ? hints.keyboardLayout(char) : undefined;
}

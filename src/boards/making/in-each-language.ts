import type { BoardText } from '../../race/effect';
import { LANGUAGES } from '../../text/common/language';
import { messagesFor, type Messages } from '../../text/messages';

/** Words for a board's file, so that it reads well in either language. Its maker's stands first. */
export function inEachLanguage(own: Messages, words: (messages: Messages) => string): BoardText {
  const others = LANGUAGES.filter((language) => language !== own.language).map(messagesFor);
  return Object.fromEntries([own, ...others].map((each) => [each.language, words(each)]));
}

import { english } from './en';
import type { Language } from './language';
import { chinese } from './zh';

/** Everything the game says. The English catalogue sets the type that every other must meet. */
export type Messages = typeof english;

const CATALOGUES: Readonly<Record<Language, Messages>> = { en: english, zh: chinese };

export function messagesFor(language: Language): Messages {
  return CATALOGUES[language];
}

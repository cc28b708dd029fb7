import type { Language } from './common/language';
import { english } from './en';
import { chinese } from './zh';

/** Everything the game says. The English catalogue sets the type that every other must meet. */
export type Messages = typeof english;

/** Each language in its own words. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', zh: '中文' };

const CATALOGUES: Readonly<Record<Language, Messages>> = { en: english, zh: chinese };

export function messagesFor(language: Language): Messages {
  return CATALOGUES[language];
}

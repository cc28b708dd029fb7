import type { BoardText } from '../../race/effect';
import { printable } from './ruler';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language of the locale. Windows has no LANG, so Intl is asked there. */
export function localeLanguage(env: Readonly<Record<string, string | undefined>>): Language {
  const locale =
    env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return LANGUAGES.find((language) => locale.toLowerCase().startsWith(language)) ?? 'en';
}

/** A board's words in a language, or in the one it has; safe to print, line ends kept. */
export function inLanguage(text: BoardText, language: Language): string {
  const words = typeof text === 'string' ? text : text[language] || text.en || text.zh || '';
  return words.split('\n').map(printable).join('\n');
}

import type { Language } from '../text/common/language';
import { page as en } from '../text/en/page';
import { page as zh } from '../text/zh/page';

type Words = typeof en;
type PlainWord = { [Key in keyof Words]: Words[Key] extends string ? Key : never }[keyof Words];

const CATALOGUES: Readonly<Record<Language, Words>> = { en, zh };
/** Without the region, a phone may pick Japanese shapes for the characters. */
const TAGS: Readonly<Record<Language, string>> = { en: 'en', zh: 'zh-CN' };

let current = en;

export const words = (): Words => current;

/** Fills in page.html, whose `data-` attributes name the words. */
export function speak(language: Language): void {
  current = CATALOGUES[language];
  document.documentElement.lang = TAGS[language];
  for (const element of document.querySelectorAll<HTMLElement>(
    '[data-text], [data-label], [data-hint]',
  )) {
    const { text, label, hint } = element.dataset as Partial<Record<string, PlainWord>>;
    if (text) element.textContent = current[text];
    if (label) element.setAttribute('aria-label', current[label]);
    if (hint) element.setAttribute('placeholder', current[hint]);
  }
}

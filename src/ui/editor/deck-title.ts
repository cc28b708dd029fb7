import { inLanguage } from '../../text/common/language';
import type { Messages } from '../../text/messages';

/** A deck has only its key for a name, so the keys that a list's board gets are translated. */
export function deckTitle(key: string, { lists, language }: Messages): string {
  return new Map(Object.entries(lists.decks)).get(key) ?? inLanguage(key, language);
}

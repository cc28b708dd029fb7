import type { BoardText } from '../../race/effect';
import { inLanguage, LANGUAGES } from '../../text/common/language';
import type { Card } from '../format/definition';
import type { CardDocument, RaceDocument } from '../format/schema';
import type { Findings, Path } from '../source/findings';

export function compileDecks(
  { decks = {} }: RaceDocument,
  findings: Findings,
): Map<string, Card[]> {
  return new Map(
    Object.entries(decks).map(([key, cards]) => [
      key,
      cards.map((card, index) => compileCard(card, ['decks', key, index], findings)),
    ]),
  );
}

/** In each language. */
function spellings(text: BoardText): string[] {
  const plain = (words: string): string => words.normalize('NFKC').trim();
  if (typeof text === 'string') return new Array<string>(LANGUAGES.length).fill(plain(text));
  return LANGUAGES.map((language) => plain(inLanguage(text, language)));
}

function compileCard(written: CardDocument, path: Path, findings: Findings): Card {
  if (typeof written === 'string' || !('question' in written))
    return { text: written, answer: undefined, options: [] };
  const { question: text, options = [], answer } = written;
  if (options.length === 0 || findings.isSpoiled(...path)) return { text, answer, options: [] };
  const spelled = options.map(spellings);
  const twin = spelled.findIndex((own, at) =>
    spelled.slice(0, at).some((other) => own.some((word, language) => word === other[language])),
  );
  if (twin >= 0) findings.error([...path, 'options', twin], (words) => words.twinOptions);
  const wanted = answer === undefined ? [] : spellings(answer);
  // An answer in one language will do for an option in two.
  const right = spelled.findIndex(
    (own) => wanted.length > 0 && wanted.every((word) => own.includes(word)),
  );
  if (answer === undefined) findings.error(path, (words) => words.missingField('answer'));
  else if (right < 0)
    findings.error([...path, 'answer'], (words) =>
      words.strayAnswer(
        wanted[0],
        spelled.map(([word]) => word),
      ),
    );
  return { text, answer: options[right], options };
}

import { flattenEffect, type BoardText } from '../../race/effect';
import type { Card, RaceDefinition, TileInfo } from '../format/definition';
import { namesPlaces, refersToOthers } from '../format/option-order';
import { matchingOption } from '../format/option-spelling';
import type { CardDocument } from '../format/schema';
import { appendValues, removeIfEmpty, removeValue, setInRows, setValue } from '../source/edit';
import type { Path } from '../source/findings';
import { addTile, freeTileKey } from './placement-edits';

const QUIZ_PRIZE = 2;

export function tilesDrawing({ tiles }: RaceDefinition, deck: string): TileInfo[] {
  return tiles.filter(
    ({ effect }) =>
      effect && flattenEffect(effect).some((part) => 'deck' in part && part.deck === deck),
  );
}

/** Adds cards at the end of a deck, which is made if need be. */
export function addCards(
  text: string,
  { decks }: RaceDefinition,
  deck: string,
  cards: readonly CardDocument[],
): string {
  const path = ['decks', deck];
  if (decks.has(deck)) return appendValues(text, path, cards);
  return appendValues(setInRows(text, [...path, 0], cards[0], 2), path, cards.slice(1));
}

/** Adds a tile that draws from a deck. A right answer is worth some steps. */
export function addDeckTile(
  text: string,
  definition: RaceDefinition,
  deck: string,
  isQuiz: boolean,
): string {
  const effect = { draw: isQuiz ? { deck, pass: { move: QUIZ_PRIZE } } : deck };
  return addTile(text, freeTileKey(definition, deck), { at: [], effect });
}

/** Removes a deck with the tiles that draw from it. */
export function removeDeck(text: string, definition: RaceDefinition, deck: string): string {
  const tiles = tilesDrawing(definition, deck).map(({ key }) => ['tiles', key]);
  return removeIfEmpty([...tiles, ['decks', deck]].reduce(removeValue, text), ['decks']);
}

/** Says which options are right. One alone needs no list. */
function setAnswers(text: string, path: Path, answers: readonly BoardText[]): string {
  return setValue(text, [...path, 'answer'], answers.length === 1 ? answers[0] : answers);
}

/** Rewords one of the answers, and with it the option that it names. */
export function setAnswer(
  text: string,
  path: Path,
  card: Card,
  answer: BoardText,
  index = 0,
): string {
  const answered = setAnswers(text, path, card.answers.toSpliced(index, 1, answer));
  const right = card.options.indexOf(card.answers[index]);
  return right < 0 ? answered : setValue(answered, [...path, 'options', right], answer);
}

const inAnyLanguage =
  (test: (text?: string) => boolean) =>
  (text?: BoardText): boolean =>
    (typeof text === 'object' ? [text.en, text.zh] : [text]).some((each) => test(each));
const [refers, explainsByPlace] = [refersToOthers, namesPlaces].map(inAnyLanguage);

export const countsOnOrder = ({ options, explanation }: Card): boolean =>
  options.some(refers) || explainsByPlace(explanation);

/** Stops the shuffle for a new option or explanation that counts on the order. */
export function orderKeptFor(
  text: string,
  path: Path,
  typed: Partial<Record<'option' | 'explanation', string>>,
): string {
  const counts = refersToOthers(typed.option) || namesPlaces(typed.explanation);
  return counts ? setValue(text, [...path, 'keepOrder'], true) : text;
}

/** An option such as "All of the above" stays last. */
export function addWrongOption(text: string, path: Path, card: Card, option: string): string {
  const { options, answers, keepOrder } = card;
  if (options.length === 0) return setValue(text, [...path, 'options'], [...answers, option]);
  const longer = setValue(text, [...path, 'options', Infinity], option);
  const added = orderKeptFor(longer, path, { option });
  // An explanation that names a letter would no longer be true.
  const isBefore =
    keepOrder && refers(options.at(-1)) && !refers(option) && !explainsByPlace(card.explanation);
  return isBefore ? moveOptionLast(added, path, card, options.length - 1) : added;
}

/** Makes the option with these words a right one too. It is added if there is none. */
export function addAnswer(text: string, path: Path, card: Card, answer: string): string {
  const known = matchingOption(card.options, answer);
  const offered = known < 0 ? addWrongOption(text, path, card, answer) : text;
  return setAnswers(offered, path, [...card.answers, known < 0 ? answer : card.options[known]]);
}

/** Makes a wrong option right, or a right one wrong. Of two options, the other becomes the opposite. */
export function toggleAnswer(text: string, path: Path, card: Card, option: BoardText): string {
  const isEither = card.options.length === 2 && card.answers.length === 1;
  const isRight = (each: BoardText): boolean =>
    card.answers.includes(each) !== (isEither || each === option);
  return setAnswers(text, path, card.options.filter(isRight));
}

/** One option alone is no choice, so the last but one takes the list with it. */
export function removeOption(text: string, path: Path, card: Card, index: number): string {
  const left = card.answers.filter((answer) => answer !== card.options[index]);
  const answered = left.length < card.answers.length ? setAnswers(text, path, left) : text;
  if (card.options.length > 2) return removeValue(answered, [...path, 'options', index]);
  return removeValue(removeValue(answered, [...path, 'options']), [...path, 'keepOrder']);
}

export function moveOptionLast(text: string, path: Path, card: Card, index: number): string {
  const added = setValue(text, [...path, 'options', Infinity], card.options[index]);
  return removeValue(added, [...path, 'options', index]);
}

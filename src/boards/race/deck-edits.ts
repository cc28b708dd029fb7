import { flattenEffect, type BoardText } from '../../race/effect';
import type { Card, RaceDefinition, TileInfo } from '../format/definition';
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

/** Rewords the answer, and with it the option that it names. */
export function setAnswer(text: string, path: Path, card: Card, answer: BoardText): string {
  const answered = setValue(text, [...path, 'answer'], answer);
  const right = card.options.findIndex((option) => option === card.answers.at(0));
  return right < 0 ? answered : setValue(answered, [...path, 'options', right], answer);
}

export function addWrongOption(text: string, path: Path, card: Card, option: string): string {
  return card.options.length > 0
    ? setValue(text, [...path, 'options', Infinity], option)
    : setValue(text, [...path, 'options'], [card.answers.at(0), option]);
}

/** The right answer alone is no choice, so the last wrong option takes the list with it. */
export function removeWrongOption(text: string, path: Path, card: Card, index: number): string {
  return removeValue(text, [...path, 'options', ...(card.options.length > 2 ? [index] : [])]);
}

import type { Reading } from '../../boards/lists/reading';
import { ListError } from '../../boards/lists/request';
import { splitTop } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import { printable } from '../../text/common/ruler';
import { layOut, paintLines, type Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { paintCards, paintPiles } from './list-cards';
import { scriptOf, type ListChoices } from './list-choices';
import { draftOf, partsOf } from './list-preview';

const CARDS_SHOWN = 40;
/** A caption and a card, which come before a blank line above them. */
const PILE_ROWS = 10;

/** The first cards, or those of each meaning, or what the rows have so far. With `isChoosing`, keys pick a meaning. */
export function paintOutcome(
  surface: Surface,
  list: ListChoices,
  looks: Looks,
  isChoosing: boolean,
): void {
  const { theme, messages } = looks;
  const { found, meanings, layout } = list;
  const lines = layOut(standing(list, looks), surface.width, theme.ruler);
  paintLines(surface, lines);
  const gap = Number(meanings.length === 0 || surface.height > PILE_ROWS + lines.length);
  const below = surface.sub(splitTop(surface.bounds, lines.length + gap)[1]);
  const shown = (cards: Reading['cards']) =>
    cards.slice(0, CARDS_SHOWN).map((card) => partsOf(card, messages));
  if (!(found instanceof ListError)) return paintCards(below, shown(found.cards), theme);
  if (meanings.length === 0) {
    const drafts = layout?.rows
      .slice(0, CARDS_SHOWN)
      .map(({ cells }) => draftOf(cells, layout, messages));
    return paintCards(below, drafts ?? [], theme);
  }
  if (meanings.length === 1) return paintCards(below, shown(meanings[0].cards), theme);
  const { columns: words } = messages.lists;
  const piles = meanings.map((meaning, side) => ({
    caption: meaning.name(words),
    hint: isChoosing ? words.press(meanings.length > 2 ? `${side + 1}` : 'AD'[side]) : '',
    cards: shown(meaning.cards),
    pick: () => list.ask(meaning.wish),
  }));
  paintPiles(below, piles, theme);
}

/** What the list gives, or else what is still to be said. */
function standing(list: ListChoices, looks: Looks): Paragraph[] {
  const { messages, theme } = looks;
  const { found, layout, request, meanings, isBlankSheet, openEncodings } = list;
  const { columns: words } = messages.lists;
  const style = theme.ink('orange');
  if (!(found instanceof ListError)) {
    const doubt = found.worded(messages).find(({ doubtful }) => doubtful);
    const counts = { text: found.counts(messages), style: theme.accent };
    if (doubt) return [counts, { text: printable(doubt.text), style }];
    const mayHaveHeader = layout?.hasHeader === false && request.hasHeader === undefined;
    return mayHaveHeader ? [counts, { text: words.ifHeader, style: theme.dim }] : [counts];
  }
  if (isBlankSheet) return [{ text: words.questionFirst, style: theme.strong }];
  if (meanings.some(({ areWrong }) => areWrong))
    return [
      { text: words.strayAnswers, style },
      { text: meanings.length > 1 ? words.pickOne : words.takeOne, style: theme.strong },
    ];
  const [one, other] = openEncodings.map((name) => scriptOf(name, words));
  const cause = {
    text: one ? words.either(one, other) : printable(found.saying(messages)),
    style,
  };
  return meanings.length > 0 ? [cause, { text: words.pickOne, style: theme.strong }] : [cause];
}

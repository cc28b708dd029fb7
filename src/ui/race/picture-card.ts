import { setCard, type CardFace, type CardLine, type SetCard } from '../../picture/card';
import { centered, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Messages } from '../../text/messages';
import type { Seating } from '../../view/board/seating';
import { VERDICT_KEYS, type CardView } from '../../view/race/card-view';
import type { Easel } from '../easel/easel';
import { PictureFrame } from '../easel/picture-frame';
import type { CardPrompt } from './card-prompt';

/** A note leaves some of the game to be seen round it, if it is short enough. */
const NOTE = { width: 0.8, height: 0.5 };
/** No screen holds more, so a longer card is not even measured. */
const MOST_CHARACTERS = 2500;

type Words = Omit<CardFace, 'heading' | 'color' | 'shape'>;

const line = (text: string | undefined, scale: number, more?: Partial<CardLine>): CardLine[] =>
  text ? [{ text, scale, ...more }] : [];
const quiet = (text: string | undefined): CardLine[] => line(text, 0.6, { isQuiet: true });
const remarkOn = ({ remark }: CardView): CardLine[] => line(remark, 0.6, { color: 'blue' });

function front(card: CardView, isAsked: boolean, { cards }: Messages): Words {
  const { text, options, hasSeveral, asks, answer, explanation, stakes } = card;
  const outcomes = quiet(stakes.join('   ·   '));
  if (options.length > 0) {
    const choices = options.map((option) => ({ ...option, hasBox: hasSeveral }));
    const button = hasSeveral && isAsked ? { key: 'J', text: cards.handIn } : undefined;
    const several = hasSeveral
      ? line(isAsked ? cards.tickAll : cards.several, 0.6, { color: 'blue' })
      : [];
    return {
      above: [...line(text, 1.45), ...several],
      choices,
      button,
      below: card.remark ? remarkOn(card) : outcomes,
    };
  }
  if (!isAsked || asks === 'reveal') {
    const sayIt = line(isAsked ? cards.sayIt : undefined, 0.6, { color: 'blue' });
    return { above: line(text, 1.45), choices: [], below: [...sayIt, ...outcomes] };
  }
  const told = [...line(answer, 1.4, { color: 'green' }), ...line(explanation, 0.7)];
  const choices = stakes.map((text, at) => ({ key: VERDICT_KEYS[at], text }));
  return {
    above: [...line(text, answer ? 0.9 : 1.45), ...told],
    choices,
    choiceScale: 0.55,
    below: [],
  };
}

function back(card: CardView, { cards }: Messages): Words {
  const { text, options, answer, explanation, verdict } = card;
  const choices = options.map(
    ({ key, text, note, isRight, isPicked }) =>
      ({
        key,
        text:
          note && card.hasSeveral && isRight && isPicked === false ? cards.thus(text, note) : text,
        state: isRight ? 'right' : isPicked ? 'wrong' : 'idle',
      }) as const,
  );
  return {
    above: [
      ...line(verdict?.text, 1.6, { color: verdict?.passed ? 'green' : 'red' }),
      ...line(text, 0.95),
      ...(options.length > 0 ? [] : line(answer, 1.45, { color: 'green' })),
    ],
    choices,
    below: [...remarkOn(card), ...line(explanation, 0.85)],
  };
}

/** Cards in real type. */
export class PictureCard {
  private last: { key: string; easel: Easel; area: Rect; set: SetCard | undefined } | undefined;

  /** Nothing for a card that is too long, or that has a character which no font has. */
  pane(
    room: Rect,
    { easel, messages }: { easel: Easel; messages: Messages },
    { board, seats }: Seating,
    card: CardView,
    prompt: CardPrompt | undefined,
  ): PaneContent | undefined {
    const asked = card.asks && prompt;
    const words = card.side === 'back' ? back(card, messages) : front(card, !!asked, messages);
    const face = {
      ...words,
      heading: card.heading,
      color: seats[card.seat].color,
      shape: board.pieceShape,
    };
    const { area, set } = this.setIn(room, easel, face, card.side === 'note');
    if (!set) return undefined;
    return {
      area,
      paint(surface) {
        const sprites = set.choices.flatMap(({ x, y, width, height }, index) => {
          const [isSelected, isTicked] = [asked?.selected === index, !!asked?.ticked.has(index)];
          if (!isSelected && !isTicked) return [];
          const figure = set.highlight(index, isSelected, isTicked);
          return { figure, x: x + width / 2, y: y + height / 2, layer: 0 };
        });
        const picture = { ground: set.ground, sprites };
        const hung = new PictureFrame().paint(surface, easel, picture, { unit: easel.cell.height });
        for (const [index, box] of asked ? set.choices.entries() : [])
          surface.clickable(hung.area(box), () =>
            card.hasSeveral && index === card.options.length ? asked?.handIn() : asked?.pick(index),
          );
      },
    };
  }

  private setIn(room: Rect, easel: Easel, face: CardFace, isNote: boolean) {
    const key = JSON.stringify([room, face]);
    if (this.last?.key === key && this.last.easel === easel) return this.last;
    const small = centered(
      room,
      Math.round(room.width * NOTE.width),
      Math.round(room.height * NOTE.height),
    );
    const areas =
      key.length > MOST_CHARACTERS || !easel.inks.canShow(key)
        ? []
        : isNote
          ? [small, room]
          : [room];
    this.last = { key, easel, area: room, set: undefined };
    for (const area of areas) {
      const width = easel.pixelsOf(area).width / easel.cell.height;
      const set = setCard(easel.ruler, easel.inks, face, { width, height: area.height });
      if (set) return (this.last = { key, easel, area, set });
    }
    return this.last;
  }
}

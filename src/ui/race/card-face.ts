import type { BoardText } from '../../race/effect';
import type { Style } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import { describeEffect } from '../../text/describe-effect';
import { isRightPick, type DrawnCard, type OpenCard } from '../../view/race/drawn-card';
import { castOf, type Seating } from '../board/tokens';
import type { Looks } from '../shell/scene';
import { keysFor, type CardPrompt } from './card-prompt';
import type { Item } from './card-rows';
import type { Face } from './message-box';

/** What the person at this screen has to do with a card. */
export interface Answering {
  readonly prompt?: CardPrompt;
  /** The options that they picked, once they have. */
  readonly picked?: readonly number[];
}

type Words = Pick<Face, 'large' | 'items' | 'color' | 'second'>;

const GAP: Item = { text: '' };

const colorOf = (isGood: boolean): string => (isGood ? 'green' : 'red');
const withBox = (text: string, isTicked: boolean): string => `[${isTicked ? 'x' : '_'}] ${text}`;

/** The words on a card. Before it is turned, they tell no more than whether it has several answers. */
export function faceOf(looks: Looks, seating: Seating, open: OpenCard, by: Answering): Face {
  const { card, side, passed } = open;
  const writer = new FaceWriter(looks, card);
  return {
    key: card.drew,
    seat: card.drew.seat,
    label: card.tile === undefined ? undefined : castOf(seating, looks).labelOf(card.tile),
    text: writer.text,
    ...(side === 'front' ? writer.front(by.prompt) : writer.back(passed, by.picked)),
  };
}

class FaceWriter {
  readonly text: string;
  private readonly options: readonly string[];
  private readonly keys: string[];
  /** As a sentence. */
  private readonly answer: string | undefined;
  /** It goes wherever the answer is told. */
  private readonly explanation: readonly Item[];
  private readonly stakes: readonly string[];
  private readonly hasSeveral: boolean;

  constructor(
    private readonly looks: Looks,
    private readonly card: DrawnCard,
  ) {
    const { messages } = looks;
    const { cards, effects, language } = messages;
    const words = (text: BoardText): string => inLanguage(text, language);
    const { answers, options, explanation } = card;
    const inOrder = options.length > 0 ? options.filter((each) => answers.includes(each)) : answers;
    this.text = words(card.text);
    this.options = options.map(words);
    this.keys = keysFor(this.options, card.keepOrder);
    this.answer = answers.length > 0 ? cards.answer(inOrder.map(words)) : undefined;
    this.explanation = explanation ? [{ text: words(explanation), style: {}, isNews: true }] : [];
    this.stakes = (card.stakes ?? [])
      .map((effect) => describeEffect(effect, messages, { unsaid: true }))
      .map((words) => (words === effects.nothing ? cards.stays : words));
    this.hasSeveral = answers.length > 1;
  }

  front(prompt: CardPrompt | undefined): Words {
    const { text, options, answer } = this;
    const { theme, messages } = this.looks;
    const { cards } = messages;
    const choices = answer ? cards.questionChoices : cards.taskChoices;
    const outcomes = this.stakes.map((effect, index) => cards.brings(choices[index], effect));
    const stakes = outcomes.length > 0 ? [{ text: outcomes.join('    '), style: theme.dim }] : [];
    const listed = (texts: readonly string[], keys = keysFor(texts)): Item[] =>
      texts.map((each, index) => ({
        text: each,
        number: keys[index],
        isSelected: prompt?.selected === index,
        click: prompt && (() => prompt.pick(index)),
      }));
    if (options.length > 0) {
      const list = this.keys.map((key, index) => ({ key, text: options[index] }));
      const items = listed(options, this.keys);
      return {
        large: [{ text, list }, { text }],
        items: [
          ...(this.hasSeveral ? this.toTick(items, prompt) : items),
          ...(stakes.length > 0 ? [GAP, ...stakes] : []),
        ],
      };
    }
    if (!prompt) return { large: [{ text }], items: stakes };
    if (prompt.hidesAnswer)
      return { large: [{ text }], items: [{ text: cards.sayIt, style: theme.accent }, ...stakes] };
    if (!answer) return { large: [{ text }], items: listed(outcomes) };
    const told = [{ text: answer, style: theme.accent }, ...this.explanation];
    return {
      large: [{ text: answer }],
      items: [
        ...told.map((item) => ({ ...item, isNews: prompt.selected === undefined })),
        ...listed(outcomes),
      ],
    };
  }

  back(verdict: boolean | undefined, picked: readonly number[] | undefined): Words {
    const { options, answer, card } = this;
    const { theme, messages } = this.looks;
    const { cards } = messages;
    const passed = verdict ?? (picked && isRightPick(card, picked));
    const told = answer ? [{ text: answer, style: theme.accent, isNews: true }] : [];
    const items = options.length > 0 ? this.marked(picked) : told;
    const gap = options.length > 0 ? [GAP] : [];
    if (passed === undefined) {
      const more = this.explanation.length > 0 ? [...gap, ...this.explanation] : [];
      return { color: colorOf(true), large: [{ text: answer ?? '' }], items: [...items, ...more] };
    }
    const word = (answer ? cards.questionVerdicts : cards.taskVerdicts)[Number(!passed)];
    const effect = this.stakes.at(Number(!passed));
    const ending = {
      text: effect ? cards.thus(word, effect) : word,
      style: this.inkOf(passed),
      isNews: true,
    };
    return {
      color: colorOf(passed),
      second: colorOf(true),
      large: [
        answer ? { text: word, stressed: answer } : { text: `${word}\n${this.text}` },
        { text: word },
      ],
      items: [...items, ...gap, ending, ...this.explanation],
    };
  }

  /** The options of a card with several answers, with what it takes to hand them in. */
  private toTick(options: readonly Item[], prompt: CardPrompt | undefined): Item[] {
    const { theme, messages } = this.looks;
    const { cards } = messages;
    if (!prompt) return [{ text: cards.several, style: theme.accent }, ...options];
    const isSelected = prompt.selected === options.length;
    const pointer = isSelected ? theme.ruler.narrowed('▶') : ' ';
    return [
      { text: cards.tickAll, style: theme.accent },
      ...options.map((item, index) => ({
        ...item,
        text: withBox(item.text, prompt.ticked.has(index)),
        style: prompt.ticked.has(index) ? theme.accent : undefined,
      })),
      {
        text: `${pointer} [ ${cards.handIn} ]`,
        style: isSelected ? theme.selected : theme.strong,
        isSelected,
        click: () => prompt.handIn(),
      },
    ];
  }

  /** The options with the right ones marked and, on the screen that picked, the picks. */
  private marked(picked: readonly number[] | undefined): Item[] {
    const { card, hasSeveral } = this;
    const { theme, messages } = this.looks;
    const { cards } = messages;
    return this.options.map((option, index) => {
      const isRight = card.answers.includes(card.options[index]);
      const isPicked = picked?.includes(index);
      const notes = hasSeveral
        ? [isPicked === false ? cards.missed : cards.oneRight, cards.oneWrong]
        : [cards.rightOne, cards.picked];
      const note = isRight ? notes[0] : isPicked ? notes[1] : undefined;
      const text = hasSeveral && isPicked !== undefined ? withBox(option, isPicked) : option;
      return {
        text: note ? cards.thus(text, note) : text,
        number: this.keys[index],
        style: note ? this.inkOf(isRight) : theme.dim,
        isNews: isRight,
      };
    });
  }

  private inkOf(isGood: boolean): Style {
    return { ...this.looks.theme.ink(colorOf(isGood)), bold: true };
  }
}

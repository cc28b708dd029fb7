import type { Style } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import { describeEffect } from '../../text/describe-effect';
import { castOf, type Seating } from '../board/tokens';
import type { Looks } from '../shell/scene';
import { keysFor, type CardPrompt } from './card-prompt';
import type { Item } from './card-rows';
import type { DrawnCard, OpenCard } from './drawn-card';
import type { Face } from './message-box';

/** What the person at this screen has to do with a card. */
export interface Answering {
  readonly prompt?: CardPrompt;
  /** The option that they picked, once they have. */
  readonly picked?: number;
}

type Words = Pick<Face, 'large' | 'items' | 'color' | 'second'>;

const GAP: Item = { text: '' };

const colorOf = (isGood: boolean): string => (isGood ? 'green' : 'red');

/** The words on a card. Before it is turned, they depend in no way on its answer. */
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
  /** As a sentence. */
  private readonly answer: string | undefined;
  private readonly stakes: readonly string[];

  constructor(
    private readonly looks: Looks,
    private readonly card: DrawnCard,
  ) {
    const { messages } = looks;
    const { language } = messages;
    this.text = inLanguage(card.text, language);
    this.options = card.options.map((option) => inLanguage(option, language));
    this.answer =
      card.answers.at(0) && messages.cards.answer(inLanguage(card.answers[0], language));
    this.stakes = (card.stakes ?? [])
      .map((effect) => describeEffect(effect, messages, { unsaid: true }))
      .map((words) => (words === messages.effects.nothing ? messages.cards.stays : words));
  }

  front(prompt: CardPrompt | undefined): Words {
    const { text, options, answer } = this;
    const { theme, messages } = this.looks;
    const { cards } = messages;
    const choices = answer ? cards.questionChoices : cards.taskChoices;
    const outcomes = this.stakes.map((effect, index) => cards.brings(choices[index], effect));
    const stakes = outcomes.length > 0 ? [{ text: outcomes.join('    '), style: theme.dim }] : [];
    const listed = (texts: readonly string[]): Item[] =>
      texts.map((each, index) => ({
        text: each,
        number: keysFor(texts)[index],
        isSelected: prompt?.selected === index,
        click: prompt && (() => prompt.pick(index)),
      }));
    if (options.length > 0) {
      const list = keysFor(options).map((key, index) => ({ key, text: options[index] }));
      return {
        large: [{ text, list }, { text }],
        items: [...listed(options), ...(stakes.length > 0 ? [GAP, ...stakes] : [])],
      };
    }
    if (!prompt) return { large: [{ text }], items: stakes };
    if (prompt.hidesAnswer)
      return { large: [{ text }], items: [{ text: cards.sayIt, style: theme.accent }, ...stakes] };
    if (!answer) return { large: [{ text }], items: listed(outcomes) };
    return {
      large: [{ text: answer }],
      items: [
        { text: answer, style: theme.accent, isNews: prompt.selected === undefined },
        ...listed(outcomes),
      ],
    };
  }

  back(verdict: boolean | undefined, picked: number | undefined): Words {
    const { options, answer, card } = this;
    const { theme, messages } = this.looks;
    const { cards } = messages;
    const right = card.options.findIndex((option) => option === card.answers.at(0));
    const passed = verdict ?? (picked === undefined ? undefined : picked === right);
    const inkOf = (isGood: boolean): Style => ({
      ...theme.ink(colorOf(isGood)),
      bold: true,
    });
    const marked = options.map((text, index): Item => {
      const note = index === right ? cards.rightOne : index === picked ? cards.picked : undefined;
      const style = note ? inkOf(index === right) : theme.dim;
      return {
        text: note ? cards.thus(text, note) : text,
        number: keysFor(options)[index],
        style,
        isNews: index === right,
      };
    });
    const told = answer ? [answer] : [];
    const items =
      options.length > 0
        ? marked
        : told.map((text) => ({ text, style: theme.accent, isNews: true }));
    if (passed === undefined)
      return { color: colorOf(true), large: [{ text: answer ?? '' }], items };
    const word = (answer ? cards.questionVerdicts : cards.taskVerdicts)[Number(!passed)];
    const effect = this.stakes.at(Number(!passed));
    const ending = {
      text: effect ? cards.thus(word, effect) : word,
      style: inkOf(passed),
      isNews: true,
    };
    return {
      color: colorOf(passed),
      second: colorOf(true),
      large: [
        answer ? { text: word, stressed: answer } : { text: `${word}\n${this.text}` },
        { text: word },
      ],
      items: [...items, ...(options.length > 0 ? [GAP] : []), ending],
    };
  }
}

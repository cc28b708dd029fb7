import type { Style } from '../../terminal/cell-style';
import { VERDICT_KEYS, type CardOption, type CardView } from '../../view/race/card-view';
import type { Wording } from '../canvas/lettering';
import type { Looks } from '../shell/scene';
import type { CardPrompt } from './card-prompt';
import type { Item } from './card-rows';

/** How a card's words are set. */
export interface Face {
  /** For the large letters, from the fullest wording to the barest. */
  readonly large: readonly Wording[];
  /** Of the large letters, if not that of all text. */
  readonly color?: string;
  /** Of those that are stressed, if not that of keys. */
  readonly second?: string;
  /** Beneath the text. */
  readonly items: readonly Item[];
}

const GAP: Item = { text: '' };

const colorOf = (isGood: boolean): string => (isGood ? 'green' : 'red');
const withBox = (text: string, isTicked: boolean): string => `[${isTicked ? 'x' : '_'}] ${text}`;

/** How the words of a card are set, with whatever somebody at this screen has selected on it. */
export function faceOf(looks: Looks, card: CardView, prompt: CardPrompt | undefined): Face {
  const writer = new FaceWriter(looks, card);
  if (card.side === 'back') return writer.back();
  return writer.front(card.asks && prompt);
}

class FaceWriter {
  /** It goes wherever the answer is told. */
  private readonly explanation: readonly Item[];
  private readonly remark: readonly Item[];

  constructor(
    private readonly looks: Looks,
    private readonly card: CardView,
  ) {
    const { explanation, remark } = card;
    this.remark = remark ? [{ text: remark, style: looks.theme.accent }] : [];
    this.explanation = explanation ? [{ text: explanation, isNews: true }] : [];
  }

  front(prompt: CardPrompt | undefined): Face {
    const { text, options, answer, hasSeveral, asks, stakes: outcomes } = this.card;
    const { theme, messages } = this.looks;
    const stakes = outcomes.length > 0 ? [{ text: outcomes.join('    '), style: theme.dim }] : [];
    const listed = (list: readonly CardOption[]): Item[] =>
      list.map(({ key, text }, index) => ({
        text,
        number: key,
        isSelected: prompt?.selected === index,
        click: prompt && (() => prompt.pick(index)),
      }));
    if (options.length > 0) {
      const items = listed(options);
      return {
        large: [{ text, list: options }, { text }],
        items: [
          ...(hasSeveral ? this.toTick(items, prompt) : items),
          // The remark takes the place of the stakes, so that the options stay where they are.
          ...(stakes.length > 0 ? [GAP, ...(this.remark.length > 0 ? this.remark : stakes)] : []),
        ],
      };
    }
    if (!prompt) return { large: [{ text }], items: stakes };
    if (asks === 'reveal') {
      const sayIt = { text: messages.cards.sayIt, style: theme.accent };
      return { large: [{ text }], items: [sayIt, ...stakes] };
    }
    const verdicts = listed(outcomes.map((text, at) => ({ key: VERDICT_KEYS[at], text })));
    if (!answer) return { large: [{ text }], items: verdicts };
    const told = [{ text: answer, style: theme.accent }, ...this.explanation];
    return {
      large: [{ text: answer }],
      items: [
        ...told.map((item) => ({ ...item, isNews: prompt.selected === undefined })),
        ...verdicts,
      ],
    };
  }

  back(): Face {
    const { text, options, answer, verdict } = this.card;
    const { theme } = this.looks;
    const told = answer ? [{ text: answer, style: theme.accent, isNews: true }] : [];
    const items = options.length > 0 ? options.map((option) => this.marked(option)) : told;
    const gap = options.length > 0 ? [GAP] : [];
    if (!verdict) {
      const more = this.explanation.length > 0 ? [...gap, ...this.explanation] : [];
      return { color: colorOf(true), large: [{ text: answer ?? '' }], items: [...items, ...more] };
    }
    const { passed, word } = verdict;
    const ending = { text: verdict.text, style: this.inkOf(passed), isNews: true };
    return {
      color: colorOf(passed),
      second: colorOf(true),
      large: [
        answer ? { text: word, stressed: answer } : { text: `${word}\n${text}` },
        { text: word },
      ],
      items: [...items, ...gap, ending, ...this.remark, ...this.explanation],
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

  /** An option with whether it is right and, on the screen that picked, whether it was picked. */
  private marked({ key, text, isRight = false, isPicked, note }: CardOption): Item {
    const { theme, messages } = this.looks;
    const boxed = this.card.hasSeveral && isPicked !== undefined ? withBox(text, isPicked) : text;
    return {
      text: note ? messages.cards.thus(boxed, note) : boxed,
      number: key,
      style: note ? this.inkOf(isRight) : theme.dim,
      isNews: isRight,
    };
  }

  private inkOf(isGood: boolean): Style {
    return { ...this.looks.theme.ink(colorOf(isGood)), bold: true };
  }
}

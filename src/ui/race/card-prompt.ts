import { inLanguage } from '../../text/common/language';
import { bind, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import type { DrawnCard } from './drawn-card';

/** What picks each of some options. Where one is itself a digit, "2) 3" would be a trap. */
export function keysFor(options: readonly string[]): string[] {
  const keys = options.some((option) => /^\d$/.test(option.trim())) ? 'ABCDEF' : '123456';
  return options.map((_, index) => keys[index]);
}

const rangeOf = (keys: readonly string[]): string => `${keys[0]}-${keys.at(-1)}`;

/** A person's answer to a card. Nothing is selected at first, so J alone answers nothing. */
export class CardPrompt {
  selected: number | undefined;
  picked: number | undefined;
  /** Whether the answer of a question without options has been asked for. */
  private isTurned = false;

  constructor(
    private readonly shell: Shell,
    readonly card: DrawnCard,
    private readonly answer: (passed: boolean) => void,
  ) {}

  /** Whether a question waits to be answered aloud. */
  get hidesAnswer(): boolean {
    const { options, answers } = this.card;
    const answer = answers.at(0);
    return options.length === 0 && answer !== undefined && !this.isTurned;
  }

  /** One of the card's options or, if it has none, of "passed" and "failed". */
  pick(index: number): void {
    const { options, answers } = this.card;
    const answer = answers.at(0);
    if (index < 0 || index >= this.length) return;
    this.picked = index;
    this.answer(options.length > 0 ? options[index] === answer : index === 0);
  }

  bindings(): Binding[] {
    const { cards, hints } = this.shell.messages;
    const { selected } = this;
    if (this.hidesAnswer) return [bind(['confirm', 'any'], cards.showAnswer, () => this.turn())];
    return [
      ...this.keyBindings(),
      // The options may stand side by side or one below the other.
      { ...bind(['up', 'down'], hints.select, (way) => this.step(way === 'up')), keys: '←→↑↓' },
      bind(['left', 'right'], undefined, (way) => this.step(way === 'left')),
      ...(selected === undefined
        ? []
        : [bind('confirm', hints.confirm, () => this.pick(selected))]),
      bind(['confirm', 'any'], undefined, () => this.shell.notify(this.howToAnswer())),
    ];
  }

  private get options(): string[] {
    const { language } = this.shell.messages;
    return this.card.options.map((option) => inLanguage(option, language).trim());
  }

  private get verdicts(): string[] {
    const { cards } = this.shell.messages;
    return this.card.answers.at(0) ? cards.questionChoices : cards.taskChoices;
  }

  private howToAnswer(): string {
    const { cards } = this.shell.messages;
    const { options, verdicts } = this;
    return options.length > 0
      ? cards.answerWith(rangeOf(keysFor(options)))
      : cards.judgeWith(verdicts[0], verdicts[1]);
  }

  private keyBindings(): Binding[] {
    const { cards } = this.shell.messages;
    const { options, verdicts } = this;
    const labels = options.length > 0 ? options : verdicts;
    const keys = keysFor(labels);
    const range = rangeOf(keys);
    const picks = (among: string[]) => (_: unknown, key: string) => {
      const index = among.indexOf(key.toUpperCase());
      if (index < 0) this.shell.notify(cards.noSuchOption(key.toUpperCase(), range));
      else this.pick(index);
    };
    const list = () =>
      labels.map((label, index) => ({
        label,
        key: keys[index],
        selected: index === this.selected,
        run: () => this.pick(index),
      }));
    const byKey: Binding = {
      ...bind(keys[0] === '1' ? 'digit' : 'letter', cards.pick, picks(keys)),
      keys: range,
      options: { are: 'answers', list },
    };
    // Beside letters, a digit answers with itself.
    return keys[0] === '1' ? [byKey] : [byKey, bind('digit', undefined, picks(options))];
  }

  private get length(): number {
    return this.card.options.length || 2;
  }

  private step(isBack: boolean): void {
    const { selected, length } = this;
    this.selected = (isBack ? (selected ?? 0) + length - 1 : (selected ?? -1) + 1) % length;
  }

  private turn(): void {
    this.isTurned = true;
    this.shell.awaitQuiet();
  }
}

import { inLanguage } from '../../text/common/language';
import { isRightPick, type DrawnCard } from '../../view/race/drawn-card';
import { bind, type Binding, type Option } from '../shell/intents';
import type { Shell } from '../shell/scene';

const [DIGITS, LETTERS] = ['123456', 'ABCDEF'];

/**
 * What picks each of some options. Those that keep their order may name each other by letters.
 * Where one is itself a digit or another's letter, "2) 3" or "A) B" would be a trap.
 */
export function keysFor(options: readonly string[], keepOrder = false): string[] {
  const texts = options.map((option) => option.trim());
  const hasDigit = texts.some((text) => /^\d$/.test(text));
  const hasLetter = texts.some((text, index) => /^[A-F]$/.test(text) && text !== LETTERS[index]);
  const keys = hasDigit || (keepOrder && !hasLetter) ? LETTERS : DIGITS;
  return options.map((_, index) => keys[index]);
}

const rangeOf = (keys: readonly string[]): string => `${keys[0]}-${keys.at(-1)}`;

/** A person's answer to a card. Nothing is selected at first, so J alone answers nothing. */
export class CardPrompt {
  /** An option or, one past the last, handing in. */
  selected: number | undefined;
  /** On a card with several answers, until they are handed in. */
  readonly ticked = new Set<number>();
  picked: readonly number[] | undefined;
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
    return options.length === 0 && answers.length > 0 && !this.isTurned;
  }

  /** One of the card's options or, if it has none, of "passed" and "failed". */
  pick(index: number): void {
    if (!this.takesSeveral) return this.give([index]);
    this.toggle(index);
    this.selected = this.ticked.size > 0 ? this.card.options.length : undefined;
  }

  handIn(): void {
    if (this.ticked.size > 0) this.give([...this.ticked]);
    else this.shell.notify(this.howToAnswer());
  }

  bindings(): Binding[] {
    const { cards, hints } = this.shell.messages;
    if (this.hidesAnswer) return [bind(['confirm', 'any'], cards.showAnswer, () => this.turn())];
    return [
      ...this.keyBindings(),
      // The options may stand side by side or one below the other.
      { ...bind(['up', 'down'], hints.select, (way) => this.step(way === 'up')), keys: '←→↑↓' },
      bind(['left', 'right'], undefined, (way) => this.step(way === 'left')),
      ...this.confirmBinding(),
      bind(['confirm', 'any'], undefined, () => this.shell.notify(this.howToAnswer())),
    ];
  }

  private get takesSeveral(): boolean {
    return this.card.answers.length > 1;
  }

  private get options(): string[] {
    const { language } = this.shell.messages;
    return this.card.options.map((option) => inLanguage(option, language).trim());
  }

  private get verdicts(): string[] {
    const { cards } = this.shell.messages;
    return this.card.answers.length > 0 ? cards.questionChoices : cards.taskChoices;
  }

  private toggle(index: number): void {
    if (!this.ticked.delete(index)) this.ticked.add(index);
  }

  private give(picked: readonly number[]): void {
    const { card } = this;
    this.picked = picked;
    this.answer(card.options.length > 0 ? isRightPick(card, picked) : picked[0] === 0);
  }

  private howToAnswer(): string {
    const { cards } = this.shell.messages;
    const { options, verdicts } = this;
    if (options.length === 0) return cards.judgeWith(verdicts[0], verdicts[1]);
    const keys = rangeOf(keysFor(options, this.card.keepOrder));
    return this.takesSeveral ? cards.tickWith(keys) : cards.answerWith(keys);
  }

  private confirmBinding(): Binding[] {
    const { cards, hints } = this.shell.messages;
    const { selected, ticked } = this;
    if (selected === undefined) return [];
    if (!this.takesSeveral) return [bind('confirm', hints.confirm, () => this.pick(selected))];
    if (selected === this.card.options.length)
      return [bind('confirm', cards.handInKey, () => this.handIn())];
    const label = ticked.has(selected) ? cards.untick : cards.tick;
    return [bind('confirm', label, () => this.toggle(selected))];
  }

  private keyBindings(): Binding[] {
    const { cards } = this.shell.messages;
    const { options, verdicts, takesSeveral, ticked } = this;
    const labels = options.length > 0 ? options : verdicts;
    const keys = keysFor(labels, this.card.keepOrder);
    const range = rangeOf(keys);
    const picks = (among: string[]) => (_: unknown, key: string) => {
      const index = among.indexOf(key.toUpperCase());
      if (index < 0) this.shell.notify(cards.noSuchOption(key.toUpperCase(), range));
      else this.pick(index);
    };
    const handIn = { label: cards.handIn, selected: false, primary: ticked.size > 0 };
    const list = (): Option[] => [
      ...labels.map((label, index) => ({
        label,
        key: keys[index],
        selected: takesSeveral ? ticked.has(index) : index === this.selected,
        run: () => this.pick(index),
      })),
      ...(takesSeveral ? [{ ...handIn, run: () => this.handIn() }] : []),
    ];
    const hasDigits = keys[0] === DIGITS[0];
    const label = takesSeveral ? cards.tick : cards.pick;
    const byKey: Binding = {
      ...bind(hasDigits ? 'digit' : 'letter', label, picks(keys)),
      keys: range,
      options: { are: 'answers', list },
    };
    if (hasDigits) return [byKey];
    // Beside letters, a digit answers with itself. Among words it counts them, for an input method.
    const areNumbers = options.some((option) => /^\d/.test(option));
    return [byKey, bind('digit', undefined, picks(areNumbers ? options : keysFor(options)))];
  }

  private step(isBack: boolean): void {
    const { selected } = this;
    const length = (this.card.options.length || 2) + Number(this.takesSeveral);
    this.selected = (isBack ? (selected ?? 0) + length - 1 : (selected ?? -1) + 1) % length;
  }

  private turn(): void {
    this.isTurned = true;
    this.shell.awaitQuiet();
  }
}

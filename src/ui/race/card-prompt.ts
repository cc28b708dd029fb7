import { bind, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import type { DrawnCard } from './drawn-card';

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
    const { options, answer } = this.card;
    return options.length === 0 && answer !== undefined && !this.isTurned;
  }

  /** One of the card's options or, if it has none, of "passed" and "failed". */
  pick(index: number): void {
    const { options, answer } = this.card;
    if (index >= this.length) return;
    this.picked = index;
    this.answer(options.length > 0 ? options[index] === answer : index === 0);
  }

  bindings(): Binding[] {
    const { cards, hints } = this.shell.messages;
    const { selected, length } = this;
    if (this.hidesAnswer) return [bind(['confirm', 'any'], cards.showAnswer, () => this.turn())];
    return [
      { ...bind('digit', cards.pick, (_, key) => this.pick(Number(key) - 1)), keys: `1-${length}` },
      bind(['up', 'down'], hints.select, (way) => {
        this.selected =
          way === 'up' ? ((selected ?? 0) + length - 1) % length : ((selected ?? -1) + 1) % length;
      }),
      ...(selected === undefined
        ? []
        : [bind('confirm', hints.confirm, () => this.pick(selected))]),
    ];
  }

  private get length(): number {
    return this.card.options.length || 2;
  }

  private turn(): void {
    this.isTurned = true;
    this.shell.awaitQuiet();
  }
}

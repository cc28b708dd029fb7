import type { CardAction } from '../../view/race/actions';
import { VERDICT_KEYS, type CardView } from '../../view/race/card-view';
import { isAmbiguousKey } from '../../view/race/option-keys';
import { bind, minor, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';

const rangeOf = (keys: readonly string[]): string => `${keys[0]}-${keys.at(-1)}`;

/** A person's answer to a card. Nothing is selected at first, so J alone answers nothing. */
export class CardPrompt {
  /** An option or, one past the last, handing in. */
  selected: number | undefined;
  /** On a card with several answers, until they are handed in. */
  readonly ticked = new Set<number>();

  constructor(
    private readonly shell: Shell,
    /** As it is now: it gains its answer when that is asked for. */
    public card: CardView,
    private readonly act: (action: CardAction) => void,
  ) {}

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

  /** When the time runs out. */
  handInSelected(): void {
    const options = this.takesSeveral ? [...this.ticked] : [this.selected ?? []].flat();
    if (this.card.asks === 'pick' && options.length > 0) this.give(options);
  }

  bindings(): Binding[] {
    const { cards, hints } = this.shell.messages;
    if (this.card.asks === 'reveal') return [bind('confirm', cards.showAnswer, () => this.turn())];
    return [
      ...this.keyBindings(),
      // The options may stand side by side or one below the other.
      minor({
        ...bind(['up', 'down'], hints.select, (way) => this.step(way === 'up')),
        keys: '←→↑↓',
      }),
      bind(['left', 'right'], undefined, (way) => this.step(way === 'left')),
      ...this.confirmBinding(),
      bind('any', undefined, () => this.shell.notify(this.howToAnswer())),
    ];
  }

  private get takesSeveral(): boolean {
    return this.card.hasSeveral;
  }

  private get keys(): string[] {
    const { verdicts, options } = this.card;
    return verdicts ? VERDICT_KEYS : options.map(({ key }) => key);
  }

  private toggle(index: number): void {
    if (!this.ticked.delete(index)) this.ticked.add(index);
  }

  private give(options: readonly number[]): void {
    const { id: card, asks } = this.card;
    if (asks === 'pick') this.act({ card, type: 'pick', options });
    else this.act({ card, type: 'judge', passed: options[0] === 0 });
  }

  private howToAnswer(): string {
    const { cards } = this.shell.messages;
    const { verdicts } = this.card;
    if (verdicts) return cards.judgeWith(verdicts[0], verdicts[1]);
    const keys = rangeOf(this.keys);
    return this.takesSeveral ? cards.tickWith(keys) : cards.answerWith(keys);
  }

  private confirmBinding(): Binding[] {
    const { cards, hints } = this.shell.messages;
    const { selected, ticked } = this;
    if (selected === undefined)
      return [bind('confirm', hints.confirm, () => this.shell.notify(this.howToAnswer()))];
    if (!this.takesSeveral) return [bind('confirm', hints.confirm, () => this.pick(selected))];
    if (selected === this.card.options.length)
      return [bind('confirm', cards.handInKey, () => this.handIn())];
    const label = ticked.has(selected) ? cards.untick : cards.tick;
    return [bind('confirm', label, () => this.toggle(selected))];
  }

  /** The same on every card: a letter selects an option, and so does its number, for an input method. */
  private keyBindings(): Binding[] {
    const { shell, keys, takesSeveral, card } = this;
    const { cards } = shell.messages;
    const range = rangeOf(keys);
    const run = (_: unknown, key: string): void => {
      const index = /\d/.test(key) ? Number(key) - 1 : keys.indexOf(key.toUpperCase());
      if (!(index in keys)) shell.notify(cards.noSuchOption(key.toUpperCase(), range));
      else if (isAmbiguousKey(card.options, key)) shell.notify(this.howToAnswer());
      else if (card.verdicts || takesSeveral) this.pick(index);
      else this.selected = index;
    };
    if (card.verdicts) return [{ ...bind('digit', cards.pick, run), keys: range }];
    const label = takesSeveral ? cards.tick : cards.pick;
    return [{ ...bind('letter', label, run), keys: range }, bind('digit', undefined, run)];
  }

  private step(isBack: boolean): void {
    const { selected } = this;
    const length = this.keys.length + Number(this.takesSeveral);
    this.selected = (isBack ? (selected ?? 0) + length - 1 : (selected ?? -1) + 1) % length;
  }

  private turn(): void {
    this.act({ card: this.card.id, type: 'reveal' });
    this.shell.awaitQuiet();
  }
}

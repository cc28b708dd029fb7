import { narrowRuler } from '../text/common/ruler';
import type { Controls, OptionButton } from '../ui/shell/controls';
import { button, make, part, setText } from './dom';
import { words } from './words';

/** Labels of up to so many columns stand two in a row. */
const SHORT_LABEL = 10;

interface Row {
  readonly element: HTMLElement;
  update(option: OptionButton): void;
}

/** A menu's items, the moves or a card's answers, as buttons. */
export class OptionList {
  private readonly list = part('options');
  private options: readonly OptionButton[] = [];
  private rows: readonly Row[] = [];
  private outline = '';

  constructor(private readonly press: (id: number) => void) {
    this.list.onscroll = () => this.fadeEnd();
    new ResizeObserver(() => this.fadeEnd()).observe(this.list);
  }

  /** The same options keep their buttons, so that a finger on one and the scrolling are not lost. */
  show({ options, optionsAre }: Controls): void {
    const { list } = this;
    const selectedOf = (all: readonly OptionButton[]): number =>
      all.findIndex(({ selected }) => selected);
    const [before, now] = [selectedOf(this.options), selectedOf(options)];
    const outline = JSON.stringify([
      optionsAre,
      options.map(({ label, key, steps }) => [label, key, !steps]),
    ]);
    const isNew = outline !== this.outline;
    this.options = options;
    this.outline = outline;
    if (isNew) {
      this.rows = options.map((option, index) => this.rowFor(option, index, optionsAre));
      list.replaceChildren(...this.rows.map(({ element }) => element));
      list.scrollTop = 0;
    }
    list.hidden = options.length === 0;
    list.dataset.are = optionsAre;
    const isShort = ({ label, value }: OptionButton): boolean =>
      value === undefined && narrowRuler.width(label) <= SHORT_LABEL;
    list.classList.toggle('paired', options.length > 2 && options.every(isShort));
    this.rows.forEach((row, index) => row.update(options[index]));
    if (now >= 0 && (isNew || now !== before))
      this.rows[now].element.scrollIntoView({ block: 'nearest' });
    this.fadeEnd();
  }

  /** A phone shows no scroll bar, so the list fades out where it goes on. */
  private fadeEnd(): void {
    const { list } = this;
    list.classList.toggle('goes-on', list.scrollHeight - list.scrollTop - list.clientHeight > 1);
  }

  private rowFor(
    { label, key, steps }: OptionButton,
    index: number,
    are: Controls['optionsAre'],
  ): Row {
    const value = make('span', 'value');
    const pick = button(
      'pick',
      () => this.press(this.options[index].id),
      make('span', 'label', label),
    );
    if (key && are !== 'menu') pick.prepend(make('span', 'key', key));
    const element = make('div', 'option', pick);
    const stepper = (sign: string, way: 0 | 1, name: string): HTMLElement => {
      const step = button('step', () => this.press(this.options[index].steps?.[way] ?? -1), sign);
      step.setAttribute('aria-label', name);
      return step;
    };
    if (steps)
      element.append(
        stepper('‹', 0, words().previous(label)),
        value,
        stepper('›', 1, words().next(label)),
      );
    else pick.append(value);
    return {
      element,
      update(option) {
        setText(value, option.value ?? '');
        element.classList.toggle('selected', option.selected);
        element.classList.toggle('primary', option.primary === true);
        if (are === 'moves') pick.setAttribute('aria-pressed', String(option.selected));
      },
    };
  }
}

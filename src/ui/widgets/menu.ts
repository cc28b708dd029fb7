import { clamp, cycle, range } from '../../core/lists';
import { rect } from '../../terminal/geometry';
import type { Span, Surface } from '../../terminal/surface';
import { spansWidth } from '../canvas/paragraphs';
import { bind, type Binding } from '../shell/intents';
import type { Looks } from '../shell/scene';

export interface MenuItem {
  readonly label: string;
  /** Stands before the label in its own colours. */
  readonly badge?: Span;
  /** In a list that is numbered beyond the digits that pick an item. */
  readonly number?: number;
  readonly value?: string;
  /** A second line, in a menu that is painted with room for one. */
  readonly caption?: string;
  /** Shown by some scenes while the item is selected. */
  readonly detail?: string;
  readonly warning?: boolean;
  /** Steps through the item's values, forwards or back. */
  change?(distance: number): void;
  run?(): void;
}

/** An item that steps through a list of values. */
export function choiceItem<T>(
  label: string,
  values: readonly T[],
  current: T,
  name: (value: T) => string,
  set: (value: T) => void,
): MenuItem {
  return {
    label,
    value: name(current),
    change: (distance) => set(cycle(values, current, distance)),
  };
}

interface Listing {
  readonly length: number;
  at(index: number): MenuItem | undefined;
}

/** A list to pick from, which is also a form when its items have values. */
export class Menu {
  private selected = 0;
  private firstShown = 0;

  /** `items` is asked whenever they are needed, so they always show the present. */
  constructor(
    private readonly looks: Looks,
    private readonly items: () => Listing,
  ) {}

  /** For a long list, whose items are made only as they come into sight. */
  static lazy(looks: Looks, count: () => number, at: (index: number) => MenuItem): Menu {
    return new Menu(looks, () => ({ length: count(), at }));
  }

  get length(): number {
    return this.items().length;
  }

  get index(): number {
    return this.indexIn(this.items());
  }

  set index(index: number) {
    this.selected = index;
  }

  get current(): MenuItem | undefined {
    const items = this.items();
    return items.length > 0 ? items.at(this.indexIn(items)) : undefined;
  }

  bindings(confirmLabel = this.looks.messages.hints.confirm): Binding[] {
    const { hints } = this.looks.messages;
    const { current, length } = this;
    if (!current) return [];
    const page = (intent: string): number =>
      ({ pageUp: -10, pageDown: 10, first: -length })[intent] ?? length;
    return [
      bind(['up', 'down'], hints.move, (intent) => {
        this.index = (this.index + (intent === 'up' ? length - 1 : 1)) % length;
      }),
      ...(current.change
        ? [
            bind(['left', 'right'], hints.change, (intent) =>
              current.change?.(intent === 'left' ? -1 : 1),
            ),
          ]
        : []),
      bind('confirm', current.run ? confirmLabel : undefined, () => this.activate(this.index)),
      bind('digit', undefined, (_, key) => this.activate(Number(key) - 1)),
      bind(
        ['pageUp', 'pageDown', 'first', 'last'],
        undefined,
        (intent) => (this.index += page(intent)),
      ),
    ];
  }

  /** The columns that the items need. */
  width(): number {
    const { ruler } = this.looks.theme;
    const listing = this.items();
    const items = range(listing.length).flatMap((index) => listing.at(index) ?? []);
    const values = ruler.widest(
      items.map(({ value }) => (value === undefined ? '' : `  ‹ ${value} ›`)),
    );
    return (
      Math.max(0, ...items.map((item) => spansWidth(this.lead(item, 0, false), ruler))) + values + 1
    );
  }

  /** With `selectFirst`, a click on another item only selects it. */
  paint(surface: Surface, { spacing = 1, selectFirst = false } = {}): void {
    const items = this.items();
    const [index, { length }] = [this.indexIn(items), items];
    const rows = Math.ceil(surface.height / spacing);
    this.firstShown = clamp(
      clamp(this.firstShown, index - rows + 1, index),
      0,
      Math.max(0, length - rows),
    );
    for (let row = 0; row < rows && this.firstShown + row < length; row++) {
      const at = this.firstShown + row;
      const line = surface.sub(rect(0, row * spacing, surface.width, spacing));
      line.clickable(line.bounds, () =>
        selectFirst && at !== index ? (this.index = at) : this.activate(at),
      );
      const item = items.at(at);
      if (item) this.paintItem(line, item, at, at === index && this.showsSelection());
    }
  }

  /** "3/12" while some items are out of sight. */
  position(rows: number): string | undefined {
    return this.length > rows ? `${this.index + 1}/${this.length}` : undefined;
  }

  protected showsSelection(): boolean {
    return true;
  }

  /** The key that picks an item, if one does. */
  protected digitOf(index: number): number | undefined {
    return index < 9 ? index + 1 : undefined;
  }

  private indexIn({ length }: Listing): number {
    return clamp(this.selected, 0, length - 1);
  }

  private activate(index: number): void {
    if (index >= this.length) return;
    this.index = index;
    const item = this.current;
    if (item?.run) item.run();
    else item?.change?.(1);
  }

  private lead(item: MenuItem, index: number, selected: boolean): Span[] {
    const { theme } = this.looks;
    const style = selected ? theme.selected : item.warning ? theme.error : {};
    const number = item.number?.toString().padStart(2) ?? this.digitOf(index) ?? ' ';
    return [
      { text: selected ? theme.ruler.narrowed('▶ ') : '  ', style },
      { text: `${number} `, style: selected ? style : theme.dim },
      ...(item.badge
        ? [
            { style, ...item.badge },
            { text: ' ', style },
          ]
        : []),
      { text: item.label, style },
    ];
  }

  private paintItem(line: Surface, item: MenuItem, index: number, selected: boolean): void {
    const { theme } = this.looks;
    const { ruler, width } = line;
    if (selected) line.fill(rect(0, 0, width, item.caption ? 2 : 1), theme.selected);
    if (item.caption)
      line.spans(4, 1, [
        { text: item.caption, style: selected ? { ...theme.selected, bold: false } : theme.dim },
      ]);
    const end = line.spans(0, 0, this.lead(item, index, selected));
    if (item.value === undefined) return;
    const arrows = item.change !== undefined;
    const value = ruler.truncate(
      item.value,
      width - end - (item.caption ? 2 : arrows && selected ? 6 : 4),
    );
    // In a form, every value keeps clear of the place of an arrow.
    const text = item.caption ? value : arrows && selected ? `‹ ${value} ›` : `${value}  `;
    const x = width - 1 - ruler.width(text);
    line.text(x, 0, text, selected ? theme.selected : arrows ? theme.accent : {});
    if (arrows && selected) line.clickable(rect(x, 0, 2, 1), () => item.change?.(-1));
  }
}

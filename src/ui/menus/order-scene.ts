import { LIMITS } from '../../boards/format/limits';
import { contentsOf } from '../../boards/lists/list-contents';
import type { Reading } from '../../boards/lists/reading';
import { loadBoardText } from '../../boards/load-text';
import { mostMinutes } from '../../boards/making/order-range';
import { themeFor } from '../../boards/making/order-themes';
import { range } from '../../core/lists';
import { freshSeed } from '../../core/random';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { inLanguage } from '../../text/common/language';
import { describeMade, describeUnmet } from '../../text/describe-order';
import type { Paragraph } from '../canvas/paragraphs';
import { boardScreens } from '../games/screens';
import type { Preview } from '../play/screens';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { ask } from '../widgets/dialogs';
import { listChooser } from '../widgets/list';
import { choiceItem, Menu, type MenuItem } from '../widgets/menu';
import { showcasePanes } from '../widgets/showcase';
import { askForList } from './from-list';

const MINUTES = [2, 3, 4, 5, 7, 10, 15, 20, 30, 45, 60, 90, 120];
const PLAYERS = range(LIMITS.players).map((index) => index + 1);
const MENU_WIDTH = 28;
/** Cards take time. */
const USUAL_MINUTES = { plain: 5, withList: 10 };

/** The form changes it, so that whoever holds it finds the same numbers on coming back. */
export interface Wish {
  minutes: number;
  players: number;
}

export function usualWish(list?: Reading): Wish {
  return { minutes: list ? USUAL_MINUTES.withList : USUAL_MINUTES.plain, players: 4 };
}

interface Offer {
  readonly text: string;
  readonly title: string;
  readonly preview: Preview;
  readonly rules: readonly Paragraph[];
}

/** Minutes and players beside the map that they give. The maps are made in the worker thread. */
export class OrderScene implements Scene {
  private readonly menu: Menu;
  private owner = new AbortController();
  private round = 0;
  /** The last map stays in sight while the next is made, but cannot be kept. */
  private offer: Offer | undefined;
  private said: readonly string[] | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly keep: (text: string, list: Reading | undefined) => void,
    private readonly seed = freshSeed(),
    private list?: Reading,
    private readonly wish = usualWish(list),
  ) {
    this.menu = new Menu(shell, () => this.items());
    this.order();
  }

  close(): void {
    this.owner.abort();
  }

  bindings(): Binding[] {
    const { orders, hints } = this.shell.messages;
    // J on a number would change it, and lose the map that was wanted.
    const onNumber = this.menu.current?.change !== undefined;
    return [
      ...(onNumber ? [bind('confirm', orders.keepKey, () => this.accept())] : []),
      ...this.menu.bindings(),
      bind('next', orders.anotherKey, () => this.another()),
      bind('back', hints.back, () => this.shell.pop()),
    ];
  }

  help(): Paragraph[] {
    return [{ text: this.shell.messages.orders.help }, ...(this.offer?.rules ?? [])];
  }

  panes(area: Rect): PaneContent[] {
    const { shell, offer, said } = this;
    const { messages, theme } = shell;
    const form = listChooser(shell, messages.orders.title, this.menu, MENU_WIDTH);
    return showcasePanes(shell, area, form, {
      title: offer?.title,
      about: said
        ? said.map((text) => ({ text, style: offer ? theme.accent : theme.error }))
        : [{ text: messages.hints.working }],
      more: said && offer?.rules,
      paint: (surface) => offer?.preview(surface),
    });
  }

  private get orderSeed(): string {
    return `${this.seed}-${this.round}`;
  }

  private items(): MenuItem[] {
    const { orders } = this.shell.messages;
    const { wish } = this;
    const lengths = MINUTES.filter((minutes) => minutes <= mostMinutes(wish.players));
    return [
      choiceItem(orders.minutesField, lengths, wish.minutes, String, (minutes) => {
        wish.minutes = minutes;
        this.order();
      }),
      choiceItem(orders.playersField, PLAYERS, wish.players, String, (players) => {
        wish.players = players;
        wish.minutes = Math.min(wish.minutes, mostMinutes(players));
        this.order();
      }),
      {
        label: orders.listField,
        value: this.list ? orders.entries(this.list.cards.length) : orders.noList,
        run: () => this.chooseList(),
      },
      { label: orders.another, run: () => this.another() },
      { label: orders.keep, run: () => this.accept() },
    ];
  }

  private chooseList(): void {
    const { shell } = this;
    const { orders, lists } = shell.messages;
    const use = (list?: Reading): void => {
      this.list = list;
      this.order();
    };
    const run = (list: Reading, close: () => void): void => {
      close();
      use(list);
    };
    const pick = (): void => askForList(shell, [{ intent: 'confirm', label: lists.use, run }]);
    if (!this.list) return pick();
    ask(shell, orders.listField, undefined, [
      { label: orders.otherList, run: pick },
      { label: orders.dropList, run: () => use() },
    ]);
  }

  private another(): void {
    const last = themeFor(this.orderSeed);
    while (themeFor(this.orderSeed) === last) this.round++;
    this.order();
  }

  private accept(): void {
    if (this.said && this.offer) this.keep(this.offer.text, this.list);
  }

  private order(): void {
    const { shell, list } = this;
    const { minutes, players } = this.wish;
    this.owner.abort();
    const { signal } = (this.owner = new AbortController());
    this.said = undefined;
    const contents = list && contentsOf(list, shell.messages);
    const order = { minutes, players, seed: this.orderSeed, contents };
    shell.when(shell.jobs.run('makeToOrder', order, signal), (made) => {
      if (signal.aborted) return;
      const { messages } = shell;
      if (!('text' in made)) {
        this.offer = undefined;
        this.said = [describeUnmet(order, made, messages)];
        return;
      }
      const { definition } = loadBoardText(made.text, 'order.json');
      if (!definition) throw new Error(`The map of seed ${order.seed} does not load`);
      const screens = boardScreens(shell, definition);
      const title = inLanguage(made.theme, messages.language);
      this.offer = { text: made.text, title, preview: screens.preview(), rules: screens.rules() };
      this.said = describeMade(made, messages);
    });
  }
}

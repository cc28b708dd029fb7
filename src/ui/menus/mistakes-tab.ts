import { clamp, sum } from '../../core/lists';
import type { StoredResult } from '../../storage/games';
import type { MistakeRow } from '../../storage/leaderboards';
import { rect, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import { BLANK_LINE, type Paragraph } from '../canvas/paragraphs';
import { minor, type Binding } from '../shell/intents';
import type { Looks, ShellWith } from '../shell/scene';
import { emptyPanes, listChooser, shortTime } from '../widgets/list';
import { Menu } from '../widgets/menu';
import { showcasePanes } from '../widgets/showcase';
import { MistakeCounts } from './mistake-counts';
import { holderName } from './record-tables';

const LIST_WIDTH = 28;
/** The latest games are set against as many before them. */
const LATELY = 5;
/** With the gap after it. */
const BAR_COLUMNS = { least: 3, most: 6 };
/** A single mistake should not fill the chart. */
const LEAST_SCALE = 5;

/** The records' page on which each person sees their mistakes, game by game. */
export class MistakesTab {
  readonly counts: MistakeCounts;
  private readonly menu: Menu;

  constructor(
    private readonly shell: ShellWith<'records'>,
    stored: readonly StoredResult[],
  ) {
    this.counts = new MistakeCounts(shell, stored);
    this.menu = new Menu(shell, () =>
      this.counts.rows.map((row) => ({
        label: holderName(shell, row),
        value: shell.messages.records.mistakes.games(row.games.length),
      })),
    );
  }

  bindings(): Binding[] {
    return this.menu.length > 1 ? this.menu.bindings().map(minor) : [];
  }

  panes(area: Rect): PaneContent[] {
    const { shell, menu, counts } = this;
    const { mistakes: words } = shell.messages.records;
    const working = counts.left > 0 ? words.counting(counts.left) : undefined;
    if (menu.length === 0)
      return emptyPanes(shell, area, working ?? `${words.none} ${words.which}`);
    const row = counts.rows[menu.index];
    return showcasePanes(shell, area, listChooser(shell, undefined, menu, LIST_WIDTH), {
      title: words.title,
      note: working,
      about: summaryOf(shell, row),
      more: [{ text: words.which, style: shell.theme.dim }],
      paint: (surface) => paintBars(surface, shell, row),
    });
  }
}

function summaryOf({ messages, theme }: Looks, { games }: MistakeRow): Paragraph[] {
  const { mistakes: words } = messages.records;
  const figures = (some: MistakeRow['games']): string => {
    const mistakes = sum(some.map((game) => game.mistakes));
    const share = Math.round((100 * mistakes) / sum(some.map(({ choices }) => choices)));
    if (some.length === 1) return words.figuresOfOne(mistakes, share);
    return words.figures((mistakes / some.length).toFixed(1), share);
  };
  const span = clamp(games.length >> 1, 1, LATELY);
  const [latest, earlier] = [games.slice(-span), games.slice(-2 * span, -span)];
  const lately = [
    { text: words.latest(span), style: theme.strong },
    { text: figures(latest), style: theme.accent },
  ];
  if (earlier.length === 0) return lately;
  return [
    ...lately,
    BLANK_LINE,
    { text: words.earlier(span), style: theme.strong },
    { text: figures(earlier) },
  ];
}

/** A bar for each of the latest games that fit, the oldest on the left, over the dates of both ends. */
function paintBars(surface: Surface, { theme }: Looks, { games }: MistakeRow): void {
  const { ruler } = theme;
  const room = surface.width - 2;
  const step = clamp(Math.floor(room / games.length), BAR_COLUMNS.least, BAR_COLUMNS.most);
  const shown = games.slice(-Math.max(1, Math.floor(room / step)));
  const floor = surface.height - 2;
  const scale = Math.max(LEAST_SCALE, ...shown.map(({ mistakes }) => mistakes));
  shown.forEach(({ mistakes }, index) => {
    const x = 1 + index * step;
    const rows = Math.ceil((mistakes / scale) * Math.max(0, floor - 1));
    const bar = ruler.narrowed('█').repeat(step - 1);
    for (let y = floor - rows; y < floor; y++) surface.text(x, y, bar, theme.accent);
    surface.sub(rect(x, floor - rows - 1, step - 1, 1)).center(0, String(mistakes));
  });
  surface.text(1, floor, ruler.narrowed('─').repeat(room), theme.border);
  const [first, last] = [shown[0], shown[shown.length - 1]].map(({ time }) =>
    shortTime(new Date(time)).slice(0, 10),
  );
  surface.text(1, floor + 1, first, theme.dim);
  const end = Math.max(first.length + 3, shown.length * step - last.length);
  if (last !== first) surface.text(end, floor + 1, last, theme.dim);
}

import { basename } from 'node:path';
import { clamp, cycle, sum } from '../../core/lists';
import type { Match } from '../../match/start-match';
import { Refusal } from '../../match/stored-json';
import { readableResults, type StoredResult } from '../../storage/games';
import { rect, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import { paintLines } from '../canvas/paragraphs';
import { askToExport } from '../games/export';
import { replayScene, type PlayShell } from '../games/play';
import { bind, type Binding } from '../shell/intents';
import type { Scene } from '../shell/scene';
import { emptyPanes, listChooser } from '../widgets/list';
import { Menu, type MenuItem } from '../widgets/menu';
import { showcasePanes } from '../widgets/showcase';
import { layOutTable, type Table } from '../widgets/table';
import {
  CAPTION_MARGIN,
  HELP_MARK,
  LIST_WIDTHS,
  listedTime,
  listFormFor,
  MatchExhibits,
  type ListForm,
} from './match-exhibit';
import { MistakesTab } from './mistakes-tab';
import { boardNameOf, outcomeOf, recordTables, type TableName } from './record-tables';

const TABS = ['games', 'wins', 'streaks', 'mistakes', 'scores'] as const;

/** Past games to replay, wins by player and board, streaks, mistakes, and the snake's high scores. */
export class RecordsScene implements Scene {
  private readonly games: readonly StoredResult[];
  private readonly tables: Readonly<Record<TableName, Table>>;
  private readonly menu: Menu;
  private readonly exhibits: MatchExhibits;
  private readonly stored: readonly StoredResult[];
  /** Made when it is first shown, since it reads a file for each game. */
  private mistakes: MistakesTab | undefined;
  private tab: (typeof TABS)[number] = 'games';
  private form: ListForm = 'wide';
  private scroll = 0;

  constructor(private readonly shell: PlayShell) {
    const stored = (this.stored = shell.records.results());
    this.games = stored.filter(({ result }) => result instanceof Refusal || result.finished);
    this.tables = recordTables(shell, readableResults(stored));
    this.exhibits = new MatchExhibits(shell);
    this.menu = Menu.lazy(
      shell,
      () => this.games.length,
      (index) => this.itemAt(index),
    );
  }

  close(): void {
    this.mistakes?.counts.stop();
  }

  bindings(): Binding[] {
    const { shell, menu } = this;
    const { records, result, hints } = shell.messages;
    const exportGame = bind('edit', result.export, () =>
      this.open(menu.index, (match) => askToExport(shell, match)),
    );
    const own =
      this.tab === 'games'
        ? [...menu.bindings(result.replay), ...(menu.length > 0 ? [exportGame] : [])]
        : [
            bind(
              ['up', 'down'],
              hints.scroll,
              (intent) => (this.scroll += intent === 'up' ? -1 : 1),
            ),
          ];
    return [
      bind(['left', 'right'], records.switchTab, (intent) =>
        this.show(cycle(TABS, this.tab, intent === 'left' ? -1 : 1)),
      ),
      ...(this.tab === 'mistakes' ? (this.mistakes?.bindings() ?? []) : own),
      bind('back', hints.back, () => shell.pop()),
    ];
  }

  panes(screen: Rect): PaneContent[] {
    const { shell, tab } = this;
    const [top, area] = splitTop(screen, 1);
    const tabs: PaneContent = { area: top, paint: (surface) => this.paintTabs(surface) };
    if (tab === 'mistakes') return [tabs, ...(this.mistakes?.panes(area) ?? [])];
    if ((tab === 'games' ? this.games : this.tables[tab].rows).length === 0)
      return [tabs, ...emptyPanes(shell, area, shell.messages.records.empty)];
    return [tabs, ...(tab === 'games' ? this.gamePanes(area) : this.tablePanes(area, tab))];
  }

  private gamePanes(area: Rect): PaneContent[] {
    const { shell, menu, exhibits } = this;
    const { path, result } = this.games[menu.index];
    const exhibit =
      result instanceof Refusal
        ? exhibits.of(path, result)
        : exhibits.of(shell.records.recordPath(path));
    this.form = listFormFor(area);
    const list = listChooser(shell, undefined, menu, LIST_WIDTHS[this.form], 2);
    return showcasePanes(shell, area, list, exhibit);
  }

  private tablePanes(area: Rect, tab: TableName): PaneContent[] {
    const { theme, messages } = this.shell;
    const { head, body } = layOutTable(this.tables[tab], area.width - 4, theme);
    const page = Math.min(body.length, area.height - 2 - head.length);
    this.scroll = clamp(this.scroll, 0, body.length - page);
    const shown = [...head, ...body.slice(this.scroll, this.scroll + page)];
    const key = tab === 'streaks' ? messages.records.streakNote : undefined;
    const note = this.scroll + page < body.length ? `↓ ${messages.hints.more}` : key;
    return [
      {
        area,
        border: { note, style: theme.border },
        paint: (surface) => paintLines(surface, shown, 1),
      },
    ];
  }

  private show(tab: (typeof TABS)[number]): void {
    this.tab = tab;
    this.scroll = 0;
    if (tab !== 'mistakes') return this.mistakes?.counts.stop();
    this.mistakes ??= new MistakesTab(this.shell, this.stored);
    this.mistakes.counts.start();
  }

  private paintTabs(surface: Surface): void {
    const { theme, messages } = this.shell;
    const labels = TABS.map((tab) => messages.records.tabs[tab]);
    const isRoomy = sum(labels.map((label) => theme.ruler.width(label) + 3)) <= surface.width;
    let x = 1;
    for (const [at, tab] of TABS.entries()) {
      const label = isRoomy ? ` ${labels[at]} ` : labels[at];
      const end = surface.text(x, 0, label, tab === this.tab ? theme.selected : theme.dim);
      surface.clickable(rect(x, 0, end - x, 1), () => this.show(tab));
      x = end + 1;
    }
  }

  private itemAt(index: number): MenuItem {
    const { shell } = this;
    const { records, result: words } = shell.messages;
    const { path, result } = this.games[index];
    const run = (): void => this.open(index, (match) => shell.push(replayScene(shell, match)));
    if (result instanceof Refusal) return { label: `! ${basename(path)}`, warning: true, run };
    const outcome = outcomeOf(shell, result);
    const help = result.game === 'race' ? words.assisted : records.piloted;
    const spelt = `${outcome}  ${help}`;
    const fits = shell.theme.ruler.width(spelt) <= LIST_WIDTHS[this.form] - CAPTION_MARGIN;
    return {
      label: boardNameOf(shell, result),
      caption: !result.assisted ? outcome : fits ? spelt : `${outcome} ${HELP_MARK}`,
      value: listedTime(new Date(result.time), this.form),
      run,
    };
  }

  private open(index: number, use: (match: Match) => void): void {
    const { shell } = this;
    const { path, result } = this.games[index];
    const file = result instanceof Refusal ? path : shell.records.recordPath(path);
    const match = result instanceof Refusal ? result : shell.records.open(file);
    if (match instanceof Refusal)
      shell.notify(shell.messages.storage.refused(file, match.wording(shell.messages)));
    else use(match);
  }
}

import type { RaceDefinition, TileInfo } from '../../boards/format/definition';
import {
  addLink,
  clearCell,
  isOnlyWords,
  noteOn,
  placeTile,
  removeNote,
  setNote,
  tileOn,
} from '../../boards/race/placement-edits';
import { clamp } from '../../core/lists';
import { tileSample } from '../../picture/race/samples';
import { rect, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span, Surface } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import { describeTile } from '../../view/board/legend';
import { boardView } from '../../view/board/view-of-board';
import { tileToken } from '../board/tokens';
import { layOut, paintLines, type Paragraph } from '../canvas/paragraphs';
import { sampleSpan } from '../easel/sample-span';
import { AnalysisScene } from '../race/analysis-scene';
import { bind, keyNames, minor, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import { Menu, type MenuItem } from '../widgets/menu';
import { openBoardForm } from './board-form';
import { describeCell, replaceable } from './cell-words';
import { openDecks } from './deck-list';
import { tryEdit, undoKey, type Command, type Workbench } from './editor-scene';
import { setWords, typedItem, type RaceDraft } from './fields';
import { askForNewTile, openTileForm } from './tile-form';
import { cellAcross, type TrackArt } from './track-art';
import { TrackPicture } from './track-picture';
import { TrackView } from './track-view';

/** The least height of the cell's pane and of the palette, with their frames. */
const LEAST_ROWS = 4;

/** Edits a race board: a cursor on the track, and a tile in hand to put down. */
export class TrackBench implements Workbench {
  private readonly palette: Menu;
  private view: TrackArt | undefined;
  private viewKey: readonly unknown[] = [];
  private position = 1;
  /** The first end of a link, and the tile for it if that was in hand. */
  private linking: { readonly from: number; readonly key?: string } | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly draft: RaceDraft,
  ) {
    this.palette = Menu.lazy(
      shell,
      () => this.definition.tiles.length,
      (index) => this.paletteItem(index),
    );
  }

  bindings(): Binding[] {
    const { editor, hints } = this.shell.messages;
    const { palette } = this;
    const along = (distance: number): void => {
      const { length, loop } = this.definition.shape;
      this.position = loop
        ? (((this.cell + distance) % length) + length) % length
        : this.cell + distance;
    };
    const across = (direction: number): void => {
      if (this.view) this.position = cellAcross(this.view, this.cell, direction);
    };
    const nextTile = (): void => {
      palette.index = (palette.index + 1) % Math.max(1, palette.length);
    };
    return [
      bind(['left', 'right'], editor.along, (intent) => along(intent === 'left' ? -1 : 1)),
      bind('confirm', this.linking ? editor.endHere : editor.place, () => this.confirm()),
      ...(this.linking ? [bind('back', hints.cancel, () => (this.linking = undefined))] : []),
      minor(bind('next', editor.nextTile, nextTile)),
      bind('digit', undefined, (_, key) => (palette.index = Number(key) - 1)),
      minor(bind('remove', editor.remove, () => this.clear())),
      minor(bind(['up', 'down'], editor.across, (intent) => across(intent === 'up' ? -1 : 1))),
      minor(
        bind(['pageUp', 'pageDown'], editor.tenCells, (intent) =>
          along(intent === 'pageUp' ? -10 : 10),
        ),
      ),
    ];
  }

  commands(): Command[] {
    const { shell, draft } = this;
    const { editor, picker } = shell.messages;
    const newTile = (): void => askForNewTile(shell, draft, (key) => this.take(key));
    return [
      ...this.tools(),
      { intent: 'newItem', label: editor.newTile, run: newTile },
      {
        intent: 'edit',
        label: editor.editTile,
        run: () => (this.brush ? openTileForm(shell, draft, this.brush.key) : newTile()),
      },
      {
        intent: 'analyze',
        label: picker.analyzeItem,
        run: () => shell.push(new AnalysisScene(shell, this.definition)),
      },
    ];
  }

  hintArea(area: Rect): Rect | undefined {
    return this.viewIn(area).layout.hints;
  }

  /** The board is where a game has it. The tools, the cell and the tiles take the other places. */
  panes(area: Rect): PaneContent[] {
    const { theme, messages } = this.shell;
    const { editor } = messages;
    const { palette, cell, anchor } = this;
    const view = this.viewIn(area);
    const { board, players, log, legend } = view.layout;
    const rows = log.height + legend.height;
    const tileRows = Math.min(Math.max(LEAST_ROWS, palette.length + 2), rows - LEAST_ROWS - 1);
    const [here, tiles] =
      log.x === legend.x ? splitTop({ ...log, height: rows }, rows - tileRows) : [log, legend];
    const title = `${editor.title}: ${inLanguage(this.definition.name, messages.language)}`;
    const onClick = (clicked: number): void => {
      this.position = clicked;
      if (clicked === cell || this.linking) this.confirm();
    };
    const write = (surface: Surface, paragraphs: Paragraph[]): void =>
      paintLines(surface, layOut(paragraphs, surface.width - 2, theme.ruler), 1);
    return [
      {
        area: board,
        paint: (surface) => view.paint(surface, { cell, anchor, onClick }),
      },
      {
        area: players,
        border: { title, style: theme.border },
        paint: (surface) => this.paintTools(surface),
      },
      {
        area: here,
        border: { title: editor.cell(cell), style: this.linking ? theme.accent : theme.border },
        paint: (surface) => write(surface, describeCell(this.shell, this.definition, cell, anchor)),
      },
      {
        area: tiles,
        border: {
          title: editor.tiles,
          note: palette.position(tiles.height - 2) ?? editor.tileKeys,
          style: theme.border,
        },
        paint: (surface) =>
          palette.length > 0
            ? palette.paint(surface, { selectFirst: true })
            : write(surface, [{ text: editor.noTiles, style: theme.dim }]),
      },
    ];
  }

  private get definition(): RaceDefinition {
    return this.draft.definition;
  }

  private get cell(): number {
    return clamp(this.position, 0, this.definition.shape.length - 1);
  }

  /** The track may have been shortened since the first end was picked. */
  private get anchor(): number | undefined {
    return this.linking && Math.min(this.linking.from, this.definition.shape.length - 1);
  }

  private get brush(): TileInfo | undefined {
    return this.definition.tiles.at(this.palette.index);
  }

  private viewIn(area: Rect): TrackArt {
    const { shell, definition } = this;
    const { theme, messages, easel } = shell;
    const key = [definition, area.width, area.height, theme, messages, easel];
    if (this.view && key.every((part, index) => part === this.viewKey[index])) return this.view;
    this.viewKey = key;
    return (this.view = easel
      ? new TrackPicture(shell, easel, definition, area)
      : new TrackView(shell, definition, area));
  }

  private tools(): Command[] {
    const { shell, draft } = this;
    const { editor } = shell.messages;
    const hand = { take: (key: string) => this.take(key) };
    return [
      { intent: 'note', label: editor.note, run: () => this.askForNote() },
      { intent: 'link', label: editor.link, run: () => this.link() },
      { intent: 'decks', label: editor.decks, run: () => openDecks(shell, draft, hand) },
      { intent: 'board', label: editor.board, run: () => openBoardForm(shell, draft) },
    ];
  }

  private paintTools(surface: Surface): void {
    const { theme, messages } = this.shell;
    const tools = this.tools();
    // Beside a wide board, the longest label needs the margin.
    const margin = Number(surface.width > theme.ruler.widest(tools.map(({ label }) => label)) + 2);
    tools.forEach(({ intent, label, run }, y) => {
      const [key] = keyNames([intent], messages);
      surface.spans(margin, y, [{ text: key, style: theme.accent }, { text: ` ${label}` }]);
      surface.clickable(rect(0, y, surface.width, 1), run);
    });
  }

  private paletteItem(index: number): MenuItem {
    const { shell } = this;
    const tile = this.definition.tiles[index];
    const { race, language } = shell.messages;
    return {
      label: race.legendEntry(
        inLanguage(tile.label, language),
        describeTile(tile, this.definition, shell.messages),
      ),
      badge: this.badgeOf(index),
      run: () => openTileForm(shell, this.draft, tile.key),
    };
  }

  /** A tile as the board shows it. */
  private badgeOf(index: number): Span {
    const { shell, definition } = this;
    const { easel } = shell;
    if (!easel) return tileToken(definition.tiles[index], shell);
    const board = boardView(definition, shell.messages);
    const figure = tileSample(easel.inks, board, board.tiles[index], board.starts[0]);
    return sampleSpan(() => easel, figure);
  }

  private take(key: string): void {
    this.palette.index = this.definition.tiles.findIndex((tile) => tile.key === key);
  }

  private clear(): void {
    tryEdit(this.shell, this.draft, (text) => clearCell(text, this.definition, this.cell));
  }

  private confirm(): void {
    const { shell, definition, cell, brush } = this;
    if (this.linking) return this.link();
    if (!brush) return shell.notify(shell.messages.editor.noTiles);
    const { at, links, notes } = definition.document.tiles?.[brush.key] ?? {};
    if (notes && !at && isOnlyWords(brush)) return this.askForNote(brush.key);
    if (tileOn(definition, cell)?.key === brush.key) return this.clear();
    if (links) return this.link(brush.key);
    this.putOn(cell, (text) => placeTile(text, definition, cell, brush.key));
  }

  /** Makes an edit that puts a tile on a cell, and says what had to give way. */
  private putOn(cell: number, change: (text: string) => string): boolean {
    const { shell, draft, definition: before } = this;
    const { editor, language } = shell.messages;
    if (!tryEdit(shell, draft, change)) return false;
    const tile = replaceable(shell, before, cell);
    const note = noteOn(this.definition, cell) === undefined ? noteOn(before, cell) : undefined;
    const lost = [tile, note && inLanguage(note, language)].filter(Boolean).join(' / ');
    if (lost) shell.notify(editor.replaced(cell, lost, undoKey(shell)));
    return true;
  }

  /** Says so at once on the start and the finish, before anything is typed or picked in vain. */
  private refusesTiles(): boolean {
    const { shell, cell } = this;
    const { length, loop } = this.definition.shape;
    const isEnd = !loop && (cell === 0 || cell === length - 1);
    if (isEnd) shell.notify(shell.messages.problems.tileOnEnd(cell, length - 2));
    return isEnd;
  }

  private askForNote(key?: string): void {
    if (this.refusesTiles()) return;
    const { shell, draft, cell } = this;
    const { editor, race, language } = shell.messages;
    const note = noteOn(this.definition, cell);
    const change = (text: string, answer: string): string => {
      const { definition } = this;
      if (answer === '') return removeNote(text, definition, cell);
      const holder = tileOn(definition, cell);
      return holder && note !== undefined
        ? setWords(text, ['tiles', holder.key, 'notes', String(cell)], note, language, answer)
        : setNote(text, definition, cell, answer, { key, label: editor.note });
    };
    const title = race.legendEntry(editor.cell(cell), editor.note);
    const prompt = note === undefined ? editor.notePrompt : editor.blankRemoves;
    typedItem(shell, draft, title, inLanguage(note ?? '', language), change, prompt).run?.();
  }

  /** Picks the first end of a ladder or a snake, and the next time its other end. */
  private link(key?: string): void {
    const { shell, definition, cell, anchor, linking } = this;
    const { editor, problems } = shell.messages;
    if (definition.shape.loop) return shell.notify(problems.linksOnLoop);
    if (anchor === undefined) {
      if (!this.refusesTiles()) this.linking = { from: cell, key };
      return;
    }
    const tile = { key: linking?.key, label: cell > anchor ? editor.ladder : editor.snake };
    const change = (text: string): string => addLink(text, definition, anchor, cell, tile);
    if (cell === anchor || this.putOn(anchor, change)) this.linking = undefined;
  }
}

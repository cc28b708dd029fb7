import type { RaceDefinition, TileInfo } from '../../boards/format/definition';
import { clearCell, placeTile } from '../../boards/race/placement-edits';
import { setValue } from '../../boards/source/edit';
import { clamp, indexOfMax } from '../../core/lists';
import { FINISH_RULES } from '../../race/board';
import type { BoardDraft } from '../../storage/board-draft';
import { inset, splitLeft, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import { describeEffect } from '../../text/describe-effect';
import { fits } from '../board/board-map';
import { BoardPainter, MINIATURE_CELL } from '../board/board-painter';
import type { Grid } from '../board/grid';
import { tileGlyph, tileToken } from '../board/tokens';
import { layOut, paintLines } from '../canvas/paragraphs';
import { brackets } from '../canvas/shapes';
import { AnalysisScene } from '../race/analysis-scene';
import { describeTile } from '../race/legend';
import { bind, minor, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import { isPortrait } from '../shell/sizes';
import { DialogScene } from '../widgets/dialogs';
import { choiceItem, Menu, type MenuItem } from '../widgets/menu';
import { paintEdgeArrows } from './edge-arrows';
import { tryEdit, type Command, type Workbench } from './editor-scene';
import { asNumber, namingItems, typedItem } from './fields';
import { askForNewTile, openTileForm } from './tile-form';

const LOWER_ROWS = 6;

/** Edits a race board: a cursor on the track, and a tile in hand to put down. */
export class TrackBench implements Workbench {
  private readonly palette: Menu;
  private shown: { painter: BoardPainter; grid?: Grid } | undefined;
  private position = 1;

  constructor(
    private readonly shell: Shell,
    private readonly draft: BoardDraft<RaceDefinition>,
  ) {
    this.palette = Menu.of(shell, () =>
      this.definition.tiles.map((tile) => this.paletteItem(tile)),
    );
  }

  bindings(): Binding[] {
    const { editor } = this.shell.messages;
    const { palette } = this;
    const along = (distance: number): void => {
      const { length, loop } = this.definition.shape;
      this.position = loop
        ? (((this.cell + distance) % length) + length) % length
        : this.cell + distance;
    };
    return [
      bind(['left', 'right'], editor.along, (intent) => along(intent === 'left' ? -1 : 1)),
      bind('confirm', editor.place, () => this.toggle()),
      minor(
        bind(
          'next',
          editor.nextTile,
          () => (palette.index = (palette.index + 1) % Math.max(1, palette.length)),
        ),
      ),
      bind('digit', undefined, (_, key) => (palette.index = Number(key) - 1)),
      minor(bind('remove', editor.remove, () => this.clear())),
      minor(
        bind(['up', 'down'], editor.across, (intent) => this.moveAcross(intent === 'up' ? -1 : 1)),
      ),
      minor(
        bind(['pageUp', 'pageDown'], editor.tenCells, (intent) =>
          along(intent === 'pageUp' ? -10 : 10),
        ),
      ),
    ];
  }

  commands(): Command[] {
    const { shell, draft, palette } = this;
    const { editor, picker } = shell.messages;
    const newTile = (): void =>
      askForNewTile(
        shell,
        draft,
        (key) => (palette.index = this.definition.tiles.findIndex((tile) => tile.key === key)),
      );
    return [
      { intent: 'newItem', label: editor.newTile, run: newTile },
      {
        intent: 'edit',
        label: editor.editTile,
        run: () => (this.brush ? openTileForm(shell, draft, this.brush.key) : newTile()),
      },
      {
        intent: 'board',
        label: editor.board,
        run: () => shell.push(new DialogScene(shell, editor.board, () => this.boardItems())),
      },
      {
        intent: 'analyze',
        label: picker.analyzeItem,
        run: () => shell.push(new AnalysisScene(shell, this.definition)),
      },
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { theme, messages } = this.shell;
    const { editor } = messages;
    const { palette } = this;
    const portrait = isPortrait(area);
    const rows = Math.max(LOWER_ROWS, Math.min(palette.length + 2, area.height >> 2));
    const [board, lower] = splitTop(area, area.height - (portrait ? 2 * LOWER_ROWS : rows));
    const [tiles, here] = portrait
      ? splitTop(lower, LOWER_ROWS + 2)
      : splitLeft(lower, Math.floor(area.width * 0.62));
    const title = `${editor.title}: ${inLanguage(this.definition.name, messages.language)}`;
    return [
      {
        area: board,
        border: { title, style: theme.border },
        paint: (surface) => this.paintBoard(surface),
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
            : surface.center(1, editor.noTiles, theme.dim),
      },
      {
        area: here,
        border: { title: editor.cell(this.cell), style: theme.border },
        paint: (surface) =>
          paintLines(
            surface,
            layOut([{ text: this.describeCell() }], surface.width - 2, theme.ruler),
            1,
          ),
      },
    ];
  }

  private get definition(): RaceDefinition {
    return this.draft.definition;
  }

  private get cell(): number {
    return clamp(this.position, 0, this.definition.shape.length - 1);
  }

  private get brush(): TileInfo | undefined {
    return this.definition.tiles.at(this.palette.index);
  }

  private get tileHere() {
    const tiles = this.definition.board.routes.map(({ cells, tiles }) =>
      tiles.find((tile, step) => tile && cells[step] === this.cell),
    );
    return tiles.find((tile) => tile !== undefined);
  }

  private paletteItem(tile: TileInfo): MenuItem {
    const { shell } = this;
    const label = shell.messages.race.legendEntry(
      inLanguage(tile.label, shell.messages.language),
      describeTile(tile, shell),
    );
    return {
      label,
      badge: tileToken(tile, shell),
      run: () => openTileForm(shell, this.draft, tile.key),
    };
  }

  private describeCell(): string {
    const { messages } = this.shell;
    const { editor, race } = messages;
    const { shape, tiles } = this.definition;
    const here = this.tileHere;
    if (!here)
      return shape.loop
        ? editor.plainCell
        : ({ 0: race.start, [shape.length - 1]: race.finish }[this.cell] ?? editor.plainCell);
    const label = inLanguage(
      tiles.find(({ key }) => key === here.key)?.label ?? here.key,
      messages.language,
    );
    return here.effect ? race.legendEntry(label, describeEffect(here.effect, messages)) : label;
  }

  private paintBoard(whole: Surface): void {
    const { shell, definition, cell } = this;
    if (this.shown?.painter.definition !== definition)
      this.shown = { painter: new BoardPainter(shell, definition) };
    const { painter } = this.shown;
    const roomy = painter.fit(whole, [MINIATURE_CELL]);
    const scrolls = !fits(roomy, whole);
    const surface = scrolls ? whole.sub(inset(whole.bounds, 2, 1)) : whole;
    const plan = scrolls ? painter.fit(surface) : roomy;
    const { points } = (this.shown.grid = plan.grid);
    const { tile } = plan.scenery.cells[cell];
    const glyph = tile ? tileGlyph(tile, shell).trim() : '';
    const map = painter.paint(surface, plan, points[cell], (over) => {
      const framed = shell.theme.ruler.width(glyph) + 2 <= plan.cell.width ? `[${glyph}]` : glyph;
      const sign = shell.theme.ruler.width(framed) <= plan.cell.width ? framed : '';
      if (!plan.pictured) return over.cover(points[cell], sign || '+', shell.theme.selected);
      brackets(
        over.canvas,
        over.middle(points[cell]),
        over.reach,
        shell.theme.shades('yellow').vivid,
      );
    });
    if (scrolls) paintEdgeArrows(whole, shell.theme, map);
    points.slice(0, definition.shape.length).forEach((point, index) => {
      if (!map.shows(point)) return;
      surface.clickable(map.area(point), () =>
        index === cell ? this.toggle() : (this.position = index),
      );
    });
  }

  /** To the nearest cell of the track above or below. */
  private moveAcross(direction: number): void {
    const points = this.shown?.grid?.points.slice(0, this.definition.shape.length);
    const here = points?.at(this.cell);
    if (!points || !here) return;
    const nearness = points.map(({ x, y }) =>
      (y - here.y) * direction > 0
        ? -Math.abs(y - here.y) - 1000 * Math.abs(x - here.x)
        : -Infinity,
    );
    const nearest = indexOfMax(nearness);
    if (nearness[nearest] > -Infinity) this.position = nearest;
  }

  private clear(): void {
    tryEdit(this.shell, this.draft, (text) => clearCell(text, this.definition, this.cell));
  }

  private toggle(): void {
    const { shell, draft, definition, cell, brush } = this;
    const { editor } = shell.messages;
    if (!brush) return shell.notify(editor.noTiles);
    if (this.tileHere?.key === brush.key) return this.clear();
    const { links, notes } = definition.document.tiles?.[brush.key] ?? {};
    if (!links && !notes)
      return void tryEdit(shell, draft, (text) => placeTile(text, definition, cell, brush.key));
    const field = links ? 'links' : 'notes';
    typedItem(shell, draft, links ? editor.linkTo : editor.message, '', (text, answer) =>
      placeTile(text, definition, cell, brush.key, {
        field,
        value: links ? asNumber(answer) : answer,
      }),
    ).run?.();
  }

  private boardItems(): MenuItem[] {
    const { shell, draft } = this;
    const { editor, houseRules } = shell.messages;
    const { shape, board } = this.definition;
    const setLength = (text: string, length: number | string): string =>
      setValue(text, ['track', 'length'], length);
    const setFinish = (finish: string): void =>
      void tryEdit(shell, draft, (text) => setValue(text, ['rules', 'finish'], finish));
    const length: MenuItem = {
      ...typedItem(shell, draft, editor.length, String(shape.length), (text, answer) =>
        setLength(text, asNumber(answer)),
      ),
      change: (distance) =>
        void tryEdit(shell, draft, (text) => setLength(text, shape.length + distance)),
    };
    return [
      ...namingItems(shell, draft),
      ...(shape.loop ? [] : [length]),
      choiceItem(
        houseRules.finish.label,
        FINISH_RULES,
        board.rules.finish,
        (rule) => houseRules.finish.values[rule].name,
        setFinish,
      ),
    ];
  }
}

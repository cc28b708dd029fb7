import { clamp } from '../../core/lists';
import { centered, splitTop, type Rect, type Size } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import type { Shot } from '../board/animation';
import { nameOf, seatColor, type Seating } from '../board/tokens';
import { letter, type Lettering } from '../canvas/lettering';
import { hasHalfBlocks, paintPoster, rowsOf } from '../canvas/poster';
import { mix } from '../look/color';
import { bind, type Binding } from '../shell/intents';
import type { Looks } from '../shell/scene';
import { nameplate, paintRibbon, type Nameplate } from './nameplate';

const PLAIN_COLUMNS = 72;
const PLATE_ROWS = 7;
/** The name gets large letters only while the message keeps this size, and this share of its best. */
const KEPT = { size: 12, share: 2 / 3 };
/** A card that would leave only so many rows of what lies beneath covers them too. */
const SLIVER_ROWS = 4;

/** From top to bottom: whose card it is, the text in large letters, and the text as text. */
interface Card {
  readonly height: number;
  readonly plate: Nameplate | undefined;
  readonly headRows: number;
  readonly lettering: Lettering | undefined;
  readonly lines: readonly string[];
  /** The rows that the lines have, of which they may need more. */
  readonly lineRows: number;
  readonly padding: number;
}

/** What a tile says, on a card that a room can read. A text too long for it scrolls. */
export class MessageBox {
  private shown: Shot | undefined;
  private scroll = 0;
  private page = 1;
  private hidden = 0;

  constructor(
    private readonly looks: Looks,
    private readonly seating: Seating,
  ) {}

  bindings(): Binding[] {
    if (this.hidden === 0) return [];
    const by = (lines: number): void =>
      void (this.scroll = clamp(this.scroll + lines, 0, this.hidden));
    return [
      bind(['up', 'down'], this.looks.messages.hints.scroll, (way) => by(way === 'up' ? -1 : 1)),
      bind(['pageUp', 'pageDown'], undefined, (way) =>
        by(way === 'pageUp' ? -this.page : this.page),
      ),
    ];
  }

  panes(room: Rect, shot: Shot): PaneContent[] {
    const { theme, messages } = this.looks;
    if (shot !== this.shown) this.scroll = 0;
    this.shown = shot;
    this.hidden = 0;
    if (shot.says === undefined) return [];
    const text = inLanguage(shot.says, messages.language);
    const inside = { width: room.width - 2, height: room.height - 2 };
    const card =
      this.letteredCard(text, shot.turn, inside) ?? this.plainCard(text, shot.turn, inside);
    this.page = card.lineRows;
    this.hidden = card.lines.length - this.page;
    this.scroll = Math.min(this.scroll, this.hidden);
    return [
      {
        // Any narrower, and halves of tiles and words would show beside it.
        area: centered(room, room.width, card.height + 2),
        border: {
          title: card.plate && nameOf(this.seating, shot.turn, this.looks),
          note: this.scroll < this.hidden ? `↓ ${messages.hints.more}` : undefined,
          style: theme.ink(seatColor(this.seating, shot.turn)),
        },
        paint: (surface) => this.paint(surface, card, shot.turn),
      },
    ];
  }

  private plateFor(seat: number, room: Size): Nameplate | undefined {
    const name = nameOf(this.seating, seat, this.looks);
    const pixels = { width: room.width - 4, height: PLATE_ROWS * 2 - 2 };
    return nameplate(this.looks, this.seating, seat, name, pixels);
  }

  private letteredCard(text: string, seat: number, room: Size): Card | undefined {
    const { theme } = this.looks;
    if (!hasHalfBlocks(theme)) return undefined;
    const lines = theme.ruler.wrap(text, room.width - 2);
    const beneath = (headRows: number): Lettering | undefined =>
      letter(text, {
        width: room.width - 2,
        height: (room.height - headRows - lines.length) * 2 - 2,
      });
    const [best, modest] = [beneath(1), beneath(PLATE_ROWS)];
    if (!best) return undefined;
    const canSpare = modest && modest.size >= Math.max(KEPT.size, best.size * KEPT.share);
    const plate = canSpare ? this.plateFor(seat, room) : undefined;
    const lettering = plate && modest ? modest : best;
    const headRows = plate ? PLATE_ROWS : 1;
    const needed = headRows + rowsOf(lettering.sprite) + 1 + lines.length;
    const padding = clamp(Math.floor((room.height - needed) / 3), 0, 1 + (lettering.size >> 4));
    const height = needed + 3 * padding;
    return {
      height: room.height - height <= SLIVER_ROWS ? room.height : height,
      plate,
      headRows,
      lettering,
      lines,
      lineRows: lines.length,
      padding,
    };
  }

  private plainCard(text: string, seat: number, room: Size): Card {
    const lines = this.looks.theme.ruler.wrap(text, Math.min(PLAIN_COLUMNS, room.width - 6));
    const hasRoom = (rows: number): boolean => rows + lines.length + 2 <= room.height;
    const plate = hasRoom(PLATE_ROWS) ? this.plateFor(seat, room) : undefined;
    const headRows = plate ? PLATE_ROWS : hasRoom(3) ? 3 : 1;
    const padding = hasRoom(headRows + 4) ? 3 : 1;
    const lineRows = clamp(room.height - headRows - 2 * padding, 1, lines.length);
    const height = headRows + lineRows + 2 * padding;
    return { height, plate, headRows, lettering: undefined, lines, lineRows, padding };
  }

  private paint(surface: Surface, card: Card, seat: number): void {
    const { looks, seating } = this;
    const { theme } = looks;
    const { plate, lettering, padding } = card;
    const [head, body] = splitTop(surface.bounds, card.headRows);
    const [art, words] = splitTop(body, body.height - card.lineRows - padding);
    if (plate) {
      const pixels = { ...head, height: head.height * 2 };
      const { page } = theme.palette;
      const { vivid } = theme.shades(seatColor(seating, seat));
      paintPoster(surface.sub(head), theme, plate.figures(pixels), (canvas) =>
        canvas.fill(pixels, mix(page, vivid, 0.16)),
      );
    } else paintRibbon(surface.sub(head), looks, seating, seat, nameOf(seating, seat, looks));
    if (lettering) {
      const middle = { x: art.width >> 1, y: art.height };
      const figure = { sprite: lettering.sprite, middle, color: theme.palette.text };
      paintPoster(surface.sub(art), theme, [figure]);
    }
    card.lines
      .slice(this.scroll, this.scroll + card.lineRows)
      .forEach((line, y) =>
        surface.center(words.y + y, line, lettering ? theme.dim : theme.strong),
      );
  }
}

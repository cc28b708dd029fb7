import type { PieceShape } from '../../boards/format/art';
import { clamp } from '../../core/lists';
import { HANGAR } from '../../race/board';
import { firstPiece, seatOf } from '../../race/game';
import { rect } from '../../terminal/geometry';
import type { Span } from '../../terminal/surface';
import { brackets } from '../canvas/shapes';
import { drawSprite } from '../canvas/sprite';
import type { Looks } from '../shell/scene';
import type { Shot } from './animation';
import { rowsWithin, type BoardMap } from './board-map';
import { pieceShapeOf, pieceSprite } from './piece-sprites';
import { movingStance, piecePoint, restingStance, type Stance } from './stances';
import { seatColor, startGlyph, togetherGlyph, type Seating } from './tokens';

const ARROWS = '↑→↓←';

/** Draws the pieces of one picture: as sprites where there are pixels for them, else as chips. */
export class PiecePainter {
  private readonly shape: PieceShape;

  constructor(
    private readonly map: BoardMap,
    private readonly looks: Looks,
    private readonly seating: Seating,
    /** The piece that a person is about to move. */
    private readonly selected?: number,
  ) {
    this.shape = pieceShapeOf(seating.definition);
  }

  /** Whose corner is whose, and who is on turn. */
  drawNames(turn: number | undefined): void {
    const { map, seating } = this;
    const { theme } = this.looks;
    seating.game.starts.forEach((start, seat) => {
      const corner = map.plan.grid.corners.at(start);
      if (!corner) return;
      const { x, y, width, height } = map.box(corner);
      const room = width - (map.plan.cell.width - map.tileSize.width);
      const color = seatColor(seating, seat);
      const name = (seat === turn ? theme.ruler.narrowed('▶') : '') + seating.seats[seat].name;
      const text = theme.ruler.truncate(name, room);
      const padded = seat === turn && theme.ruler.width(text) + 2 <= room ? ` ${text} ` : text;
      const row = (y + ((height - map.plan.cell.height + map.tileSize.height - 1) >> 1)) >> 1;
      const left = x + ((room - theme.ruler.width(padded)) >> 1);
      map.canvas.text(
        left,
        row,
        padded,
        seat === turn ? theme.piece(color) : { ...theme.ink(color), bold: true },
      );
    });
  }

  /** Those at rest, then whoever's turn it is, then those that move. */
  draw(shot: Shot, share: number): void {
    const { map, seating } = this;
    const { game } = seating;
    const motions = shot.motions ?? [];
    const places = new Map<string, { stances: Stance[]; pieces: number[] }>();
    shot.steps.forEach((step, piece) => {
      if (motions.some((motion) => motion.piece === piece)) return;
      const stance = restingStance(map, game, piece, step);
      const key = `${stance.spot.x} ${stance.spot.y}`;
      const { stances = [], pieces = [] } = places.get(key) ?? {};
      places.set(key, { stances: [...stances, stance], pieces: [...pieces, piece] });
    });
    // A sprite is hard to make out on a tile's colour or picture, and hides a small tile anyway.
    const { page, road } = this.looks.theme.palette;
    const bare = map.apart && map.tileSize.height < 7 ? page : road;
    if (map.plan.sprites && !map.plan.scenery.dense) {
      for (const { pieces } of places.values()) {
        const step = shot.steps[pieces[0]];
        if (step !== HANGAR) map.face(piecePoint(game, map.plan, pieces[0], step), bare);
      }
    }
    const rank = ({ pieces }: { pieces: number[] }): number =>
      pieces.includes(this.selected ?? -1)
        ? 2
        : Number(pieces.some((piece) => seatOf(game, piece) === shot.turn));
    for (const { stances, pieces } of [...places.values()].sort((a, b) => rank(a) - rank(b))) {
      const seats = [...new Set(pieces.map((piece) => seatOf(game, piece)))];
      const stacks = seats.map((seat) => pieces.filter((piece) => seatOf(game, piece) === seat));
      if (stacks.length === 1) this.drawStack(pieces, stances[0]);
      else if (map.plan.sprites)
        this.drawCrowd(
          stacks,
          stacks.map(([piece]) => stances[pieces.indexOf(piece)]),
        );
      else this.drawSharedChip(seats, stances[0]);
    }
    for (const motion of motions)
      this.drawStack([motion.piece], movingStance(map, game, motion, share));
  }

  private get size(): number {
    const { cell, scenery } = this.map.plan;
    const size = Math.min(cell.width, cell.height);
    // A small piece stands out over its tile, as on a real board.
    if (scenery.dense || size > 8) return Math.max(5, size);
    return size + (scenery.lone ? 2 : 1);
  }

  private token(seat: number): Required<Span> {
    const { looks, seating } = this;
    const text = startGlyph(seating.definition, seating.game.starts[seat], looks);
    return { text, style: looks.theme.piece(seatColor(seating, seat)) };
  }

  /** A piece's own number, where its seat has several. */
  private numberOf(piece: number): string {
    const { game } = this.seating;
    return game.rules.pieces === 1 ? '' : String(piece - firstPiece(game, seatOf(game, piece)) + 1);
  }

  private drawStack(pieces: readonly number[], stance: Stance): void {
    if (this.map.plan.sprites) this.drawSprites(pieces, stance, this.size, true);
    else this.drawChip(pieces, stance);
  }

  /** Several seats on one cell stand side by side, in two rows if there are many. */
  private drawCrowd(stacks: readonly number[][], stances: readonly Stance[]): void {
    const size = Math.max(5, this.size - 2 * Math.ceil(this.size / 8));
    const perRow = stacks.length > 2 ? Math.ceil(stacks.length / 2) : 2;
    const rows = Math.ceil(stacks.length / perRow);
    const pitch = size - (size % 2 === 0 ? 1 : 0) - (this.shape === 'pawn' && size > 6 ? 2 : 0);
    const { width, height } = this.map.canvas;
    const [reachX, reachY] = [perRow, rows].map((count) => ((count - 1) * pitch) / 2);
    const x =
      clamp(stances[0].spot.x, reachX + size / 2 - 0.5, width - reachX - size / 2 - 0.5) - reachX;
    const y =
      clamp(stances[0].spot.y, reachY + size / 2 - 0.5, height - reachY - size / 2 - 0.5) - reachY;
    stacks.forEach((pieces, index) => {
      const spot = { x: x + (index % perRow) * pitch, y: y + Math.floor(index / perRow) * pitch };
      this.drawSprites(pieces, { spot, facing: stances[index].facing }, size);
    });
  }

  private drawSprites(
    pieces: readonly number[],
    { spot, facing }: Stance,
    size: number,
    isAlone = false,
  ): void {
    const { canvas } = this.map;
    const { theme } = this.looks;
    const { page, text: bright } = theme.palette;
    const seat = seatOf(this.seating.game, pieces[0]);
    const { text: glyph, style } = this.token(seat);
    const color = theme.shades(seatColor(this.seating, seat)).vivid;
    const sprite = pieceSprite(this.shape, facing, size, isAlone && this.map.plan.cell.width >= 6);
    const half = sprite.length >> 1;
    const x = clamp(
      Math.round(spot.x),
      sprite[0].length >> 1,
      canvas.width - 1 - (sprite[0].length >> 1),
    );
    const y = clamp(Math.round(spot.y), half, canvas.height - 1 - half);
    const rim = this.map.plan.scenery.dense ? page : undefined;
    if (pieces.includes(this.selected ?? -1)) brackets(canvas, { x, y }, half + 1, bright);
    drawSprite(canvas, sprite, { x, y }, { color, rim });
    const number = this.numberOf(pieces[0]);
    const label = number === '' || theme.needsLetters ? glyph + number : number;
    canvas.text(
      x - (theme.ruler.width(label) >> 1),
      (this.shape === 'pawn' && half > 2 ? y + half - 1 : y) >> 1,
      label,
      style,
    );
    if (pieces.length === 1) return;
    const badge = theme.ruler.narrowed(`×${pieces.length}`);
    canvas.text(
      Math.min(x + 2, canvas.width - 2),
      Math.max(0, y - half) >> 1,
      badge,
      theme.piece('white'),
    );
  }

  private chipAt({ spot }: Stance): { box: ReturnType<typeof rect>; row: number } {
    const { theme } = this.looks;
    const { width, height } = this.map.tileSize;
    const top = spot.y - ((height - 1) >> 1);
    const y = theme.hasPixels && height % 2 === 1 ? Math.round(top) : 2 * Math.round(top / 2);
    const box = rect(Math.round(spot.x) - ((width - 1) >> 1), y, width, height);
    const rows = rowsWithin(box);
    return { box, row: rows.y + ((rows.height - 1) >> 1) };
  }

  private drawChip(pieces: readonly number[], stance: Stance): void {
    const { canvas } = this.map;
    const { theme } = this.looks;
    const { ruler } = theme;
    const token = this.token(seatOf(this.seating.game, pieces[0]));
    const style = pieces.includes(this.selected ?? -1)
      ? { ...theme.piece('white'), underline: true }
      : token.style;
    const { box, row } = this.chipAt(stance);
    const arrow = ruler.narrowed(ARROWS[stance.facing]);
    const plane = this.shape === 'plane' && theme.options.glyphs !== 'ascii' ? '✈' : '';
    const count = ruler.narrowed(`×${pieces.length}`);
    const detail = pieces.length > 1 ? count : this.numberOf(pieces[0]);
    const name = token.text + detail;
    const byColor = detail !== '' && plane !== '' && !theme.needsLetters;
    const fullest = [
      plane + name + arrow,
      ...(byColor ? [plane + detail + arrow, plane + detail] : []),
      name + arrow,
      name,
    ];
    const text = fullest.find((each) => ruler.width(each) <= box.width) ?? (detail || name);
    canvas.fill(box, style.bg ?? theme.palette.text);
    canvas.text(box.x + Math.max(0, (box.width - ruler.width(text)) >> 1), row, text, style);
  }

  /** The board's own sign for a meeting, and beside it who is there. */
  private drawSharedChip(seats: readonly number[], stance: Stance): void {
    const { canvas } = this.map;
    const { theme } = this.looks;
    const { box, row } = this.chipAt(stance);
    const tokens = seats.map((seat) => this.token(seat));
    const width = theme.ruler.width(tokens.map(({ text }) => text).join(''));
    const white = theme.piece('white');
    const fitsInside = box.width > 2 && width <= box.width;
    canvas.fill(box, white.bg ?? theme.palette.text);
    if (!fitsInside)
      canvas.text(box.x, row, togetherGlyph(this.seating.definition, this.looks), white);
    let x = clamp(box.x + ((box.width - width) >> 1), 0, canvas.width - width);
    const tagRow = fitsInside ? row : row > 0 ? row - 1 : row + 1;
    for (const { text, style } of tokens) x = canvas.text(x, tagRow, text, style);
  }
}

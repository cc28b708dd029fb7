import type { Point, RaceDefinition } from '../../boards/format/definition';
import { pointKey } from '../../boards/race/path';
import { HANGAR } from '../../race/board';
import { firstPiece, seatOf, type RaceGame } from '../../race/game';
import { rect } from '../../terminal/geometry';
import type { Span } from '../../terminal/surface';
import type { Looks } from '../shell/scene';
import type { Shot } from './animation';
import type { BoardCanvas } from './board-canvas';
import { hangarSpot, type Grid } from './grid';
import { seatColor, startGlyph, togetherGlyph, type Seating } from './tokens';

export function piecePoint(game: RaceGame, grid: Grid, piece: number, step: number): Point {
  const seat = seatOf(game, piece);
  if (step !== HANGAR) return grid.points[game.routes[seat].cells[step]];
  return hangarSpot(grid.corners[game.starts[seat]], piece - firstPiece(game, seat));
}

/** Where a piece is in a shot: on its step, or on its way there through the air. */
export function shownPoint(game: RaceGame, grid: Grid, shot: Shot, piece: number): Point {
  const to = piecePoint(game, grid, piece, shot.steps[piece]);
  const glide = shot.glides?.find((each) => each.piece === piece);
  if (!glide) return to;
  const from = piecePoint(game, grid, piece, glide.from);
  return { x: from.x + (to.x - from.x) * glide.share, y: from.y + (to.y - from.y) * glide.share };
}

/** Each start's corner: its hangar, and the name of whoever plays from it. */
export function paintCorners(
  canvas: BoardCanvas,
  looks: Looks,
  definition: RaceDefinition,
  playing?: { seating: Seating; turn: number | undefined },
): void {
  const { theme } = looks;
  const { rules } = definition.board;
  canvas.plan.grid.corners.forEach((corner, start) => {
    const { color } = definition.seats[start];
    const area = canvas.area(corner);
    const hasHangar = rules.launchOn.length > 0;
    if (hasHangar) area.fill(area.bounds, theme.cell(color));
    for (let index = 0; hasHangar && index < rules.pieces; index++) {
      canvas.put(hangarSpot(corner, index), [{ text: '○' }], theme.cell(color));
    }
    const seat = playing?.seating.game.starts.indexOf(start) ?? -1;
    if (!playing || seat < 0) return;
    const onTurn = seat === playing.turn;
    const { name } = playing.seating.seats[seat];
    if (hasHangar) {
      const style = { ...theme.cell(color), bold: onTurn, underline: onTurn };
      return area.center(
        (area.height - 1) >> 1,
        onTurn ? theme.ruler.narrowed('▶') + name : name,
        style,
      );
    }
    const lines = theme.ruler.wrap(name, area.width - 2).slice(0, 2);
    const style = onTurn ? theme.piece(color) : theme.ink(color);
    const top = (area.height - lines.length) >> 1;
    if (onTurn) area.fill(rect(1, top, area.width - 2, lines.length), style);
    lines.forEach((line, row) => area.center(top + row, line, style));
  });
}

export interface PieceMarks {
  /** The piece that a person is about to move. */
  readonly selected?: number;
  onClick?(piece: number): void;
}

export function paintPieces(
  canvas: BoardCanvas,
  looks: Looks,
  seating: Seating,
  shot: Shot,
  marks: PieceMarks = {},
): void {
  const { game } = seating;
  const groups = new Map<string, { point: Point; pieces: number[] }>();
  const gliding = (piece: number): boolean =>
    shot.glides?.some((glide) => glide.piece === piece) ?? false;
  const order = shot.steps
    .map((_, piece) => piece)
    .sort((a, b) => Number(gliding(a)) - Number(gliding(b)));
  for (const piece of order) {
    const point = shownPoint(game, canvas.plan.grid, shot, piece);
    const key = gliding(piece) ? String(piece) : pointKey(point);
    groups.set(key, { point, pieces: [...(groups.get(key)?.pieces ?? []), piece] });
  }
  for (const { point, pieces } of groups.values()) {
    paintGroup(canvas, looks, seating, point, pieces, pieces.includes(marks.selected ?? -1));
    const own = pieces.find((piece) => seatOf(game, piece) === shot.turn);
    const cell = canvas.cell(point);
    if (own !== undefined && marks.onClick) cell.clickable(cell.bounds, () => marks.onClick?.(own));
  }
}

function paintGroup(
  canvas: BoardCanvas,
  looks: Looks,
  seating: Seating,
  point: Point,
  pieces: readonly number[],
  selected: boolean,
): void {
  const { theme } = looks;
  const { game, definition } = seating;
  const { width, height } = canvas.plan.cell;
  const seats = [...new Set(pieces.map((piece) => seatOf(game, piece)))];
  const tokenOf = (seat: number): Span => ({
    text: startGlyph(definition, game.starts[seat], looks),
    style: theme.piece(seatColor(seating, seat)),
  });
  if (seats.length > 1) {
    const cell = canvas.put(
      point,
      [{ text: togetherGlyph(definition, looks) }],
      theme.piece('white'),
    );
    if (height > 1) cell.spans(Math.max(0, width - seats.length) >> 1, 0, seats.map(tokenOf));
    return;
  }
  const { text: glyph, style } = tokenOf(seats[0]);
  const number = pieces[0] - firstPiece(game, seats[0]) + 1;
  const detail =
    game.rules.pieces === 1
      ? ''
      : pieces.length > 1
        ? theme.ruler.narrowed(`×${pieces.length}`)
        : String(number);
  const whole = glyph + detail;
  const text = theme.ruler.width(whole) <= width || detail === '' ? whole : detail;
  const framed =
    selected && theme.ruler.width(text) < width ? theme.ruler.narrowed('▶') + text : text;
  canvas.put(
    point,
    [{ text: framed }],
    selected ? { ...theme.piece('white'), underline: true } : style,
  );
}

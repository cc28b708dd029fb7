import type { Point } from '../../boards/format/definition';
import { HANGAR } from '../../race/board';
import type { Span } from '../../terminal/surface';
import { cellOf, ownerOf, type Seating } from '../../view/board/seating';
import type { Marks, Track } from '../../view/board/shot';
import { brackets, ring } from '../canvas/shapes';
import type { Theme } from '../look/theme';
import type { Looks } from '../shell/scene';
import type { BoardMap } from './board-map';
import { piecePoint } from './stances';
import { startGlyph, tileGlyph } from './tokens';

/** A smaller tile has too few pixels for a ring. */
const LEAST_FOR_RING = 5;
/** Faint enough to be no piece, and to leave the tile's own text in place. */
const FAINT = 0.48;

const SIDES = [
  { x: 0, y: -1, arrow: '↓' },
  { x: 0, y: 1, arrow: '↑' },
  { x: -1, y: 0, arrow: '→' },
  { x: 1, y: 0, arrow: '←' },
];

export function ringGlyph({ ruler }: Theme): string {
  return ruler.ambiguousWide ? 'o' : '○';
}

export function lossToken(theme: Theme): Required<Span> {
  return { text: '!!', style: theme.piece('orange') };
}

/** A ring where a move began, and dots from there to the piece. They lie beneath the pieces. */
export function drawTracks(
  map: BoardMap,
  looks: Looks,
  seating: Seating,
  tracks: readonly Track[],
): void {
  const { theme } = looks;
  const { plan, tileSize, canvas } = map;
  const size = Math.min(tileSize.width, tileSize.height);
  const inPixels = theme.blends && plan.pictured && size >= LEAST_FOR_RING;
  const sceneryAt = (piece: number, step: number) =>
    plan.scenery.cells[cellOf(seating, piece, step)];
  const colorOf = (piece: number): string => ownerOf(seating, piece).color;
  const styleOf = (piece: number) => ({
    ...theme.ink(colorOf(piece)),
    bg: theme.palette.page,
    bold: true,
  });

  // Without tints, a loop's cells are their letters, which a dot would take away.
  for (const { piece, path } of theme.hasTints || !plan.board.shape.loop ? tracks : []) {
    for (const step of new Set(path)) {
      const { role, tile } = sceneryAt(piece, step);
      // What a tile does matters more than who passed it.
      if (role === 'finish' || tile?.glyph.trim()) continue;
      const dot = theme.ruler.narrowed(theme.hasTints && !theme.ruler.ambiguousWide ? '•' : '·');
      map.write(piecePoint(seating, plan, piece, step), dot, theme.ink(colorOf(piece)));
    }
  }
  for (const { piece, from, path } of tracks) {
    const { vivid } = theme.shades(colorOf(piece));
    if (inPixels) {
      const end = map.middle(piecePoint(seating, plan, piece, path[path.length - 1]));
      brackets(canvas, end, map.reach, theme.dimmed(vivid, FAINT));
    }
    const point = piecePoint(seating, plan, piece, from);
    if (inPixels) {
      ring(canvas, map.middle(point), (size - 1) / 2, vivid, FAINT);
      if (!theme.needsLetters) continue;
    }
    const tile = from === HANGAR ? undefined : sceneryAt(piece, from).tile;
    const letter = startGlyph(ownerOf(seating, piece), looks).toLowerCase();
    const beside = (tile && tileGlyph(tile, looks).trim()) || (theme.needsLetters ? letter : '');
    const labels = [beside + ringGlyph(theme), ringGlyph(theme)];
    const label = labels.find((text) => theme.ruler.width(text) <= tileSize.width) ?? labels[1];
    map.write(point, label, styleOf(piece));
  }
}

/** On the cell, or pointing at it from the side, since whoever did it usually still stands there. */
export function drawLosses(
  map: BoardMap,
  seating: Seating,
  steps: readonly number[],
  losses: Marks['losses'],
): void {
  const { plan, canvas, tileSize } = map;
  const { ruler } = canvas.theme;
  const { text, style } = lossToken(canvas.theme);
  const taken = steps.map((step, piece) => piecePoint(seating, plan, piece, step));
  const isEmpty = ({ x, y }: Point): boolean => !taken.some((at) => at.x === x && at.y === y);
  const isShown = (point: Point): boolean => {
    const { x, y } = map.middle(point);
    return x >= 0 && y >= 0 && x < canvas.width && y < canvas.height;
  };
  for (const { piece, step } of losses) {
    const point = piecePoint(seating, plan, piece, step);
    if (isEmpty(point)) {
      map.write(point, ruler.take(text, tileSize.width), style);
      continue;
    }
    const sides = SIDES.map(({ x, y, arrow }) => ({
      x: point.x + x,
      y: point.y + y,
      arrow,
    })).filter((side) => isShown(side) && isEmpty(side));
    const side = sides.find(({ x, y }) => plan.grid.isFree(x, y)) ?? sides.at(0);
    if (!side) map.write(point, text, style);
    else {
      const arrow = ruler.narrowed(side.arrow);
      // The arrow must stand over a cell that is one column wide.
      const isCentred = tileSize.width === 1 && side.x === point.x;
      const label = side.x > point.x ? arrow + text : text + arrow;
      map.write(side, isCentred ? [...text].join(arrow) : label, style);
    }
  }
}

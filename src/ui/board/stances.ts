import type { Point } from '../../boards/format/definition';
import { HANGAR } from '../../race/board';
import { hangarSpot } from '../../view/board/grid';
import { cellOf, ownerOf, type Seating } from '../../view/board/seating';
import type { Motion, Shot } from '../../view/board/shot';
import { arch, easeInOut } from '../../view/timeline';
import { between, type Spot } from '../canvas/shapes';
import type { Facing } from '../canvas/sprite';
import type { BoardMap, BoardPlan } from './board-map';
import { alongLadder, alongSnake, beside } from './link-art';

/** Where a piece is drawn, and which way it points. */
export interface Stance {
  readonly spot: Spot;
  readonly facing: Facing;
  readonly inHangar?: boolean;
}

/** One seat's pieces on one cell, or one piece on its way. */
export interface Stack {
  readonly stance: Stance;
  readonly seat: number;
  readonly color: string;
  readonly glyph: string;
  /** The first piece's own, where a seat has several. */
  readonly number: string;
  /** Its lap in a few columns, on a board of several. */
  readonly lap: string;
  count: number;
  readonly selected: boolean;
  /** Whether its seat's last move ended here. */
  arrived: boolean;
}

export function piecePoint(
  seating: Seating,
  { grid, pictured }: BoardPlan,
  piece: number,
  step: number,
): Point {
  if (step !== HANGAR) return grid.points[cellOf(seating, piece, step)];
  const corner = grid.corners[ownerOf(seating, piece).start];
  return hangarSpot(corner, piece % seating.board.pieces, pictured);
}

function facingOf(from: Point, to: Point): Facing {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 1 : 3;
  return dy > 0 ? 2 : 0;
}

/** At rest, a piece points to its next cell; round a corner, to the one after. */
export function restingStance(
  map: BoardMap,
  seating: Seating,
  piece: number,
  step: number,
): Stance {
  const { finish } = seating.board;
  const at = (each: number): Point => piecePoint(seating, map.plan, piece, Math.min(each, finish));
  const from = Math.min(Math.max(0, step), finish - 1);
  const isDiagonal = at(from).x !== at(from + 1).x && at(from).y !== at(from + 1).y;
  return {
    spot: map.middle(at(step)),
    facing: facingOf(at(from), at(from + (isDiagonal ? 2 : 1))),
    inHangar: step === HANGAR,
  };
}

/** The two steps of a motion that a piece is between, and how far it has come. */
function legOf({ steps }: Motion, share: number): { from: number; to: number; part: number } {
  const place = share * (steps.length - 1);
  const leg = Math.min(Math.floor(place), steps.length - 2);
  return { from: steps[leg], to: steps[leg + 1], part: place - leg };
}

export function movingStance(
  map: BoardMap,
  seating: Seating,
  motion: Motion,
  share: number,
): Stance {
  const { from, to, part } = legOf(motion, share);
  const [a, b] = [from, to].map((step) =>
    map.middle(piecePoint(seating, map.plan, motion.piece, step)),
  );
  const eased = easeInOut(part);
  const { pictured, cell, scenery } = map.plan;
  const facing = facingOf(a, b);
  const { x, y } = between(a, b, eased);
  const reach = Math.hypot(b.x - a.x, b.y - a.y);
  const cellAt = (step: number): number => cellOf(seating, motion.piece, step);
  if (motion.style === 'hop')
    return { spot: { x, y: y - (pictured ? arch(part) * cell.height * 0.3 : 0) }, facing };
  if (motion.style === 'fall')
    return {
      spot: { x, y: y - arch(eased) * reach * 0.15 },
      facing: (Math.floor(part * 8) % 4) as Facing,
    };
  if (from !== HANGAR && scenery.cells[cellAt(from)].linksTo === cellAt(to))
    return {
      spot: pictured ? (to < from ? alongSnake : alongLadder)(map, a, b, eased) : { x, y },
      facing,
    };
  return { spot: beside(a, b, eased, arch(eased) * reach * 0.16), facing };
}

/** The point of the grid that a scrolling board keeps in view. */
export function focusOf(seating: Seating, plan: BoardPlan, shot: Shot, share: number): Point {
  const at = (step: number): Point => piecePoint(seating, plan, shot.focus, step);
  const motion = shot.motions?.find(({ piece }) => piece === shot.focus);
  if (!motion) return at(shot.steps[shot.focus]);
  const { from, to, part } = legOf(motion, share);
  return between(at(from), at(to), easeInOut(part));
}

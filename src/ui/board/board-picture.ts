import { range } from '../../core/lists';
import { cellOf, ownerOf, routeOf, type Seating } from '../../view/board/seating';
import type { Intention, Marks, Shot } from '../../view/board/shot';
import type { Looks } from '../shell/scene';
import type { BoardMap } from './board-map';
import { drawFlourish } from './flourishes';
import { drawLosses, drawTracks } from './marks';
import { drawGhost } from './piece-figures';
import { drawNames, drawPieces } from './piece-painter';
import { movingStance, piecePoint, restingStance } from './stances';

const TRAIL = { dots: 10, share: 0.035 };

/** Everything of a game that lies over the board, at one moment of a shot. */
export function drawPosition(
  map: BoardMap,
  looks: Looks,
  seating: Seating,
  shot: Shot,
  share = 0,
  intention?: Intention,
  marks?: Marks,
): void {
  const { theme } = looks;
  const colorOf = (piece: number) => theme.shades(ownerOf(seating, piece).color).vivid;
  drawNames(map, seating, shot.ended ? undefined : shot.turn);
  if (!shot.ended) drawMilestones(map, seating, shot);
  if (marks) drawTracks(map, looks, seating, marks.tracks);
  if (intention) drawPath(map, seating, intention);
  for (const motion of shot.motions ?? []) {
    if (motion.style === 'hop' || !map.plan.pictured) continue;
    for (const dot of range(TRAIL.dots)) {
      const { spot } = movingStance(
        map,
        seating,
        motion,
        Math.max(0, share - (dot + 1) * TRAIL.share),
      );
      const color = motion.style === 'fall' ? theme.palette.dim : colorOf(motion.piece);
      map.canvas.dot(Math.round(spot.x), Math.round(spot.y), color, 1 - dot / TRAIL.dots);
    }
  }
  drawPieces(map, looks, seating, shot, share, intention?.piece, marks?.tracks);
  if (marks) drawLosses(map, seating, shot.steps, marks.losses);
  if (intention) drawOutcome(map, seating, shot, intention);
  if (shot.flourish) {
    const { kind, piece } = shot.flourish;
    drawFlourish(
      map,
      kind,
      map.middle(piecePoint(seating, map.plan, piece, shot.steps[piece])),
      colorOf(piece),
      share,
    );
  }
}

function drawPath(map: BoardMap, seating: Seating, { piece, path }: Intention): void {
  const { theme } = map.canvas;
  for (const step of path) {
    const point = piecePoint(seating, map.plan, piece, step);
    if (map.plan.scenery.cells[cellOf(seating, piece, step)].role !== 'finish')
      map.write(point, theme.ruler.narrowed(map.plan.pictured ? '●' : '•'), { bold: true });
  }
}

function drawOutcome(
  map: BoardMap,
  seating: Seating,
  shot: Shot,
  { piece, path, victims }: Intention,
): void {
  const { canvas, plan } = map;
  const { theme } = canvas;
  const end = path[path.length - 1];
  const target = piecePoint(seating, plan, piece, end);
  const struck = victims.map((victim) => piecePoint(seating, plan, victim, shot.steps[victim]));
  if (!plan.pictured) {
    map.cover(
      target,
      `[${' '.repeat(Math.max(0, Math.min(2, plan.cell.width - 2)))}]`,
      theme.piece('white'),
    );
    const cross = theme.ruler.narrowed(plan.cell.width > 2 ? '[×]' : '××');
    return struck.forEach((point) => map.cover(point, cross, theme.piece('orange')));
  }
  if (!shot.steps.some((step, other) => piecePoint(seating, plan, other, step) === target)) {
    map.face(target, theme.palette.page);
    const { color } = ownerOf(seating, piece);
    drawGhost(map, plan.board.pieceShape, restingStance(map, seating, piece, end), color);
  }
  for (const point of struck) map.write(point, ' × ', theme.piece('white'));
}

/** Each seat counts a loop from its own start, so every fifth step is numbered for the one on turn. */
function drawMilestones(map: BoardMap, seating: Seating, { turn, steps, focus }: Shot): void {
  const { board, seats } = seating;
  const { plan, tileSize } = map;
  const { theme } = map.canvas;
  const { length, loop } = board.shape;
  // Without tints, the number must leave room for the letter of the cell's colour.
  if (!loop || tileSize.width < (theme.hasTints ? 3 : 5)) return;
  const style = { ...theme.ink(seats[turn].color), bg: theme.palette.page };
  const first =
    board.finish > length * 1.5 ? Math.max(0, Math.floor(steps[focus] / length)) * length : 0;
  for (
    let step = Math.ceil((first + 1) / 5) * 5;
    step < Math.min(board.finish, first + length);
    step += 5
  ) {
    const cell = routeOf(board, seats[turn].start)[step];
    const { role, tile, goalOf, owner } = plan.scenery.cells[cell];
    const isBare =
      (role === 'plain' || role === 'lane') && goalOf === undefined && !tile?.glyph.trim();
    if (!isBare) continue;
    const point = plan.grid.points[cell];
    const letter = owner === undefined ? '' : theme.glyph(board.starts[owner].glyph, '');
    if (theme.hasTints) map.write(point, String(step), style);
    else map.write(point, `[${letter.toLowerCase()}${step}]`);
  }
}

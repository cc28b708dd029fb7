import { range } from '../../core/lists';
import { between, line, stroke, type Spot } from '../canvas/shapes';
import { mix } from '../look/color';
import type { BoardMap } from './board-map';

/** None is the colour of one of the first four pieces, and all are dimmer. */
const SNAKE_COLORS = ['red', 'purple', 'orange', 'blue'];

/** A spot that lies so far to the side of the line between two others. */
export function beside(from: Spot, to: Spot, share: number, distance: number): Spot {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const { x, y } = between(from, to, share);
  return {
    x: x + ((to.y - from.y) / length) * distance,
    y: y - ((to.x - from.x) / length) * distance,
  };
}

const sizeOf = ({ plan: { cell } }: BoardMap): number => Math.min(cell.width, cell.height);

/** Along a snake's back, from its head. A piece slides down the same way. */
export function alongSnake(map: BoardMap, head: Spot, tail: Spot, share: number): Spot {
  const size = sizeOf(map);
  const bends = Math.max(
    2,
    Math.round(Math.hypot(tail.x - head.x, tail.y - head.y) / (size * 1.3)),
  );
  return beside(head, tail, share, Math.sin(share * bends * Math.PI) * size * 0.28);
}

/** Ladders for the links that lead on, and over them snakes for those that lead back. */
export function drawLinks(map: BoardMap): void {
  const { grid, scenery } = map.plan;
  const links = scenery.cells.flatMap(({ linksTo }, cell) =>
    linksTo === undefined || linksTo === cell
      ? []
      : [
          {
            leadsOn: linksTo > cell,
            from: map.middle(grid.points[cell]),
            to: map.middle(grid.points[linksTo]),
          },
        ],
  );
  for (const { from, to } of links.filter(({ leadsOn }) => leadsOn)) drawLadder(map, from, to);
  links
    .filter(({ leadsOn }) => !leadsOn)
    .forEach(({ from, to }, index) =>
      drawSnake(map, from, to, SNAKE_COLORS[index % SNAKE_COLORS.length]),
    );
}

function drawLadder(map: BoardMap, foot: Spot, top: Spot): void {
  const { canvas } = map;
  const { page, named } = canvas.theme.palette;
  const size = sizeOf(map);
  const half = size < 6 ? 1 : size < 8 ? 1.5 : size < 12 ? 2 : 3;
  const [rail, rung] = (size < 6 ? [0.55, 0.36] : [0.72, 0.55]).map((share) =>
    mix(page, named.brown, share),
  );
  const rungs = Math.max(
    2,
    Math.round(Math.hypot(top.x - foot.x, top.y - foot.y) / Math.max(3, half + 1.5)),
  );
  // A shadow between the rails keeps a slanting ladder in one piece.
  stroke(canvas, foot, top, half * 2, mix(page, named.brown, 0.16));
  for (const share of range(rungs).map((index) => (index + 0.5) / rungs))
    line(canvas, beside(foot, top, share, -half), beside(foot, top, share, half), rung);
  for (const side of [-half, half])
    line(canvas, beside(foot, top, 0, side), beside(foot, top, 1, side), rail);
}

function drawSnake(map: BoardMap, head: Spot, tail: Spot, color: string): void {
  const { canvas } = map;
  const { theme } = canvas;
  const size = sizeOf(map);
  const { vivid } = theme.shades(color);
  const [skin, stripe] = [0.6, 0.44].map((share) => mix(theme.palette.page, vivid, share));
  const girth = Math.max(1.6, size * 0.36);
  const segments = Math.ceil(Math.hypot(tail.x - head.x, tail.y - head.y) / 1.5);
  const at = (segment: number): Spot => alongSnake(map, head, tail, segment / segments);
  for (let segment = segments; segment > 0; segment--) {
    const width = Math.max(1, girth * Math.min(1, 0.3 + (2 * (segments - segment)) / segments));
    stroke(canvas, at(segment), at(segment - 1), width, segment % 3 === 0 ? stripe : skin);
  }
  const wide = size >= 6 ? 1 : 0.5;
  stroke(canvas, { x: head.x - wide, y: head.y }, { x: head.x + wide, y: head.y }, girth + 1, skin);
  for (const side of [-1, 1]) canvas.dot(head.x + side, head.y, 0xffffff);
}

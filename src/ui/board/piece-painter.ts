import type { Point } from '../../boards/format/definition';
import { HANGAR } from '../../race/board';
import { firstPiece, seatOf } from '../../race/game';
import type { Shot, Track } from '../../view/board/shot';
import type { Looks } from '../shell/scene';
import type { BoardMap } from './board-map';
import { drawChips } from './piece-chips';
import { drawFigures } from './piece-figures';
import { movingStance, piecePoint, restingStance, type Stack } from './stances';
import { lapAt, nameOf, seatColor, startGlyph, type Seating } from './tokens';

/** Whose corner is whose, and who is on turn. */
export function drawNames(
  map: BoardMap,
  looks: Looks,
  seating: Seating,
  turn: number | undefined,
): void {
  const { canvas, plan, tileSize } = map;
  const { theme } = canvas;
  seating.game.starts.forEach((start, seat) => {
    const corner = plan.grid.corners.at(start);
    if (!corner) return;
    const { x, y, width, height } = map.box(corner);
    const room = width - plan.cell.width + tileSize.width;
    const color = seatColor(seating, seat);
    const name = (seat === turn ? theme.ruler.narrowed('▶') : '') + nameOf(seating, seat, looks);
    const text = theme.ruler.truncate(name, room);
    const padded = seat === turn && theme.ruler.width(text) + 2 <= room ? ` ${text} ` : text;
    const row = (y + ((height - plan.cell.height + tileSize.height - 1) >> 1)) >> 1;
    const style = seat === turn ? theme.piece(color) : { ...theme.ink(color), bold: true };
    canvas.text(x + ((room - theme.ruler.width(padded)) >> 1), row, padded, style);
  });
}

/** Those at rest, then whoever's turn it is, then those that move. `selected` is about to. */
export function drawPieces(
  map: BoardMap,
  looks: Looks,
  seating: Seating,
  shot: Shot,
  share: number,
  selected?: number,
  tracks: readonly Track[] = [],
): void {
  const { theme } = looks;
  const { game, definition } = seating;
  const { motions = [], steps } = shot;
  const laps = lapAt(seating, game.finish);
  const stackOf = (piece: number, stance: Stack['stance']): Stack => {
    const seat = seatOf(game, piece);
    return {
      stance,
      seat,
      color: seatColor(seating, seat),
      glyph: startGlyph(definition, game.starts[seat], looks),
      number: game.rules.pieces === 1 ? '' : String(piece - firstPiece(game, seat) + 1),
      lap: laps > 1 ? looks.messages.race.lapBadge(lapAt(seating, steps[piece])) : '',
      count: 1,
      selected: piece === selected,
      arrived: tracks.some((track) => track.piece === piece && track.path.at(-1) === steps[piece]),
    };
  };

  const cells = new Map<string, Stack[]>();
  steps.forEach((step, piece) => {
    if (motions.some((motion) => motion.piece === piece)) return;
    // As on a real board, a piece that is home goes back to its hangar, to be out of the way.
    if (step === game.finish && game.base === HANGAR && shot.flourish?.piece !== piece) {
      const star = theme.glyph('★', '*');
      return map.write(
        piecePoint(game, map.plan, piece, HANGAR),
        theme.ruler.width(star) > 1 ? star : ` ${star} `,
        theme.piece('white'),
      );
    }
    if (step !== HANGAR) clearCell(map, piecePoint(game, map.plan, piece, step));
    const stack = stackOf(piece, restingStance(map, game, piece, step));
    const key = `${stack.stance.spot.x} ${stack.stance.spot.y}`;
    const stacks = cells.get(key) ?? [];
    const own = stacks.find(({ seat }) => seat === stack.seat);
    if (!own) return void cells.set(key, [...stacks, stack]);
    own.count++;
    own.arrived ||= stack.arrived;
  });
  const rank = (stacks: Stack[]): number =>
    Math.max(...stacks.map((stack) => (stack.selected ? 2 : Number(stack.seat === shot.turn))));
  const groups = [
    ...[...cells.values()].sort((a, b) => rank(a) - rank(b)),
    ...motions.map((motion) => [stackOf(motion.piece, movingStance(map, game, motion, share))]),
  ];
  (map.plan.sprites ? drawFigures : drawChips)(map, looks, definition, groups);
}

/** A sprite is hard to make out on a tile's colour or picture, and hides a small tile anyway. */
function clearCell(map: BoardMap, point: Point): void {
  const { page, road } = map.canvas.theme.palette;
  if (map.plan.sprites && !map.plan.scenery.dense)
    map.face(point, map.apart && map.tileSize.height < 7 ? page : road);
}

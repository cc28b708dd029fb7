import type { Point } from '../../boards/format/definition';
import { HANGAR } from '../../race/board';
import { lapAt, seatOfPiece, type Seating } from '../../view/board/seating';
import type { Shot, Track } from '../../view/board/shot';
import type { Looks } from '../shell/scene';
import type { BoardMap } from './board-map';
import { drawChips } from './piece-chips';
import { drawFigures } from './piece-figures';
import { movingStance, piecePoint, restingStance, type Stack } from './stances';
import { startGlyph } from './tokens';

/** Whose corner is whose, and who is on turn. */
export function drawNames(map: BoardMap, seating: Seating, turn: number | undefined): void {
  const { canvas, plan, tileSize } = map;
  const { theme } = canvas;
  seating.seats.forEach(({ start, color, name }, seat) => {
    const corner = plan.grid.corners.at(start);
    if (!corner) return;
    const { x, y, width, height } = map.box(corner);
    const room = width - plan.cell.width + tileSize.width;
    const pointer = seat === turn ? theme.ruler.narrowed('▶') : '';
    const text = theme.ruler.truncate(pointer + name, room);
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
  const { board, seats } = seating;
  const { motions = [], steps } = shot;
  const stackOf = (piece: number, stance: Stack['stance']): Stack => {
    const seat = seatOfPiece(seating, piece);
    return {
      stance,
      seat,
      color: seats[seat].color,
      glyph: startGlyph(seats[seat], looks),
      number: board.pieces === 1 ? '' : String((piece % board.pieces) + 1),
      lap: board.signs.laps.at(lapAt(board, steps[piece]) - 1) ?? '',
      count: 1,
      selected: piece === selected,
      arrived: tracks.some((track) => track.piece === piece && track.path.at(-1) === steps[piece]),
    };
  };

  const cells = new Map<string, Stack[]>();
  steps.forEach((step, piece) => {
    if (motions.some((motion) => motion.piece === piece)) return;
    // As on a real board, a piece that is home goes back to its hangar, to be out of the way.
    if (step === board.finish && board.hasHangars && shot.flourish?.piece !== piece) {
      const star = theme.glyph('★', '*');
      return map.write(
        piecePoint(seating, map.plan, piece, HANGAR),
        theme.ruler.width(star) > 1 ? star : ` ${star} `,
        theme.piece('white'),
      );
    }
    if (step !== HANGAR) clearCell(map, piecePoint(seating, map.plan, piece, step));
    const stack = stackOf(piece, restingStance(map, seating, piece, step));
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
    ...motions.map((motion) => [stackOf(motion.piece, movingStance(map, seating, motion, share))]),
  ];
  (map.plan.sprites ? drawFigures : drawChips)(map, looks, groups);
}

/** A sprite is hard to make out on a tile's colour or picture, and hides a small tile anyway. */
function clearCell(map: BoardMap, point: Point): void {
  const { page, road } = map.canvas.theme.palette;
  if (map.plan.sprites && !map.plan.scenery.dense)
    map.face(point, map.apart && map.tileSize.height < 7 ? page : road);
}

import type { PieceShape } from '../../boards/format/art';
import type { RaceDefinition } from '../../boards/format/definition';
import { sprites, fitting, turned, type Facing, type Sprite } from '../canvas/sprite';

// Each faces up, and is solid in its middle, where its number goes.

const PLANES = sprites(`
..#..  ...#...  ....+....  .....+.....  ......+......
..#..  ...#...  ...#+#...  ....#+#....  .....#+#.....
#####  .#####.  ...###...  ....#x#....  .....#x#.....
..#..  #######  .#######.  ....###....  .....###.....
.###.  ...#...  #########  ..#######..  ....#####....
       ...#...  --.###.--  ###########  ..#########..
       ..###..  ....#....  ---.###.---  #############
                ...###...  ....###....  ####-###-####
                ..##.##..  .....#.....  --...###...--
                           ...#####...  .....###.....
                           ..---.---..  ......#......
                                        ....#####....
                                        ...---.---...`);

const PAWNS = sprites(`
.+##.  ..+##..  ...+##...  ....+##....  .....+##.....
+####  ..###..  ..+####..  ...+####...  ....+####....
#####  ...#...  ..#####..  ...#####...  ...+#####-...
####-  ..###..  ...##-...  ...####-...  ...######-...
.##-.  .#####.  ....#....  ....##-....  ....####-....
       .#####.  ...###...  .....#.....  .....##-.....
       .####-.  ..#####..  ....###....  ....#####....
                .#######.  ...#####...  .....###.....
                .#####--.  ..#######..  ....#####....
                           ..#######..  ...#######...
                           ..#####--..  ..#########..
                                        ..#########..
                                        ..######---..`);

const CARS = sprites(`
.+#+.  ..+#+..  ...+#+...  ....+#+....
-###-  .-###-.  .--###--.  ..--###--..
.###.  ..+++..  .--###--.  ..--###--..
-###-  ..###..  ...+++...  ....+++....
-###-  .-###-.  ..#####..  ...#+++#...
       .-###-.  ..#####..  ...#####...
       ..---..  .--###--.  ...#####...
                .--###--.  .---###---.
                ..-----..  .---###---.
                           ....###....
                           ..-------..`);

/** Smallest first. */
export const PIECE_SPRITES: Readonly<Record<PieceShape, readonly Sprite[]>> = {
  plane: PLANES,
  pawn: PAWNS,
  car: CARS,
};

/** For cells four pixels high and wider than that, where these do not reach the next one. */
const [LOW_PLANE, SHORT_PLANE] = sprites(`
...#...  ...#..
#######  #..#..
...#...  ######
..###..  #..#..
         ...#..`);

/** A piece as large as fits, facing its way. A pawn always stands upright. */
export function pieceSprite(
  shape: PieceShape,
  facing: Facing,
  size: number,
  isWide: boolean,
): Sprite {
  const sprite = fitting(PIECE_SPRITES[shape], size);
  if (isWide && sprite === PLANES[0])
    return turned(facing % 2 === 0 ? LOW_PLANE : SHORT_PLANE, facing - (facing % 2));
  return turned(sprite, shape === 'pawn' ? 0 : facing);
}

/** Planes, unless the board asks for something else or has ladders to climb. */
export function pieceShapeOf({ document, tiles }: RaceDefinition): PieceShape {
  return document.look?.piece ?? (tiles.some(({ links }) => links.length > 0) ? 'pawn' : 'plane');
}

// Terminals draw blocks, lines and braille themselves, since a font leaves gaps between them.
import { CELL } from './glyph-outlines';

export type Box = [left: number, top: number, width: number, height: number];

/** By the bits top left, top right, bottom left and bottom right. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const RISING = ' ▁▂▃▄▅▆▇';
const WIDENING = ' ▏▎▍▌▋▊▉';
/** By the bits left, right, up and down. */
const LINES = [
  { chars: ' ╴╶─╵┘└┴╷┐┌┬│┤├┼', thickness: 1 },
  { chars: ' ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋', thickness: 3 },
];
const CORNERS = '╯╰╮╭';
const CORNER_RADIUS = 3.5;
/** The column and row of each bit's dot. */
const BRAILLE = ['00', '01', '02', '10', '11', '12', '03', '13'];

const byBits = (bits: number, boxes: Box[]) => boxes.filter((_, bit) => (bits >> bit) & 1);

function blockBoxes(char: string, width: number): Box[] | undefined {
  const { height } = CELL;
  const [x, y] = [width >> 1, height >> 1];
  const [quadrants, rise, reach] = [QUADRANTS, RISING, WIDENING].map((set) => set.indexOf(char));
  if (quadrants > 0) {
    return [0, y].flatMap((top, row): Box[] => {
      const bits = (quadrants >> (2 * row)) & 3;
      if (bits === 3) return [[0, top, width, y]];
      return byBits(bits, [
        [0, top, x, y],
        [x, top, width - x, y],
      ]);
    });
  }
  const tall = Math.round((height * rise) / 8);
  if (rise > 0) return [[0, height - tall, width, tall]];
  return reach > 0 ? [[0, 0, Math.round((width * reach) / 8), height]] : undefined;
}

function lineBoxes(char: string, width: number): Box[] | undefined {
  const line = LINES.find(({ chars }) => chars.indexOf(char) > 0);
  if (!line) return undefined;
  const { chars, thickness } = line;
  const [x, y] = [width, CELL.height].map((side) => (side >> 1) - (thickness >> 1));
  return byBits(chars.indexOf(char), [
    [0, y, x + thickness, thickness],
    [x, y, width - x, thickness],
    [x, 0, thickness, y + thickness],
    [x, y, thickness, CELL.height - y],
  ]);
}

function brailleBoxes(char: string): Box[] | undefined {
  const bits = char.charCodeAt(0) - 0x2800;
  if (bits >> 8 !== 0) return undefined;
  return byBits(
    bits,
    BRAILLE.map(([column, row]) => [1 + 4 * +column, 1 + Math.floor(4.5 * +row), 2, 2]),
  );
}

/** The whole pixels that a character fills in a cell so wide, unless it is left to a font. */
export function boxesOf(char: string, width: number) {
  return blockBoxes(char, width) ?? lineBoxes(char, width) ?? brailleBoxes(char);
}

/** A rounded corner as an SVG path to stroke, which ends where the straight lines do. */
export function cornerOf(char: string, width: number) {
  const corner = CORNERS.indexOf(char);
  if (corner < 0) return undefined;
  const [x, y] = [width, CELL.height].map((side) => (side >> 1) + 0.5);
  const [edgeX, edgeY] = [corner & 1 ? width : 0, corner & 2 ? CELL.height : 0];
  const [bendX, bendY] = [edgeX - x, edgeY - y].map((way) => Math.sign(way) * CORNER_RADIUS);
  return `M${edgeX} ${y}H${x + bendX}Q${x} ${y} ${x} ${y + bendY}V${edgeY}`;
}

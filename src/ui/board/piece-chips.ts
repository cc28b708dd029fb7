import { clamp } from '../../core/lists';
import { rect } from '../../terminal/geometry';
import type { Style } from '../../terminal/surface';
import type { Looks } from '../shell/scene';
import { rowsWithin, type BoardMap } from './board-map';
import { drawMeeting } from './meetings';
import type { Stack } from './stances';
import { togetherGlyph } from './tokens';

const ARROWS = '↑→↓←';

/** Pieces as bright cells with a few characters. Each group is what stands on one cell. */
export function drawChips(map: BoardMap, looks: Looks, groups: readonly Stack[][]): void {
  const { theme } = looks;
  const { board } = map.plan;
  const sign = board.pieceShape === 'plane' && theme.options.glyphs !== 'ascii' ? '✈' : '';
  // Without colours, the underline is all that shows which piece is selected.
  const isPicking = !theme.hasTints && groups.flat().some(({ selected }) => selected);
  for (const [stack, ...others] of groups) {
    const style = stack.selected
      ? { ...theme.piece('white'), underline: true }
      : { ...theme.piece(stack.color), underline: stack.arrived && !isPicking };
    if (others.length === 0) drawChip(map, stack, labelOf(map, stack, sign), style);
  }
  for (const stacks of groups)
    if (stacks.length > 1) drawMeeting(map, stacks, togetherGlyph(board.togetherGlyph, looks));
}

/** As much as fits of: that it is a plane, whose it is, which or how many, and its way. */
function labelOf({ canvas: { theme }, tileSize }: BoardMap, stack: Stack, sign: string): string {
  const { ruler } = theme;
  const arrow = stack.stance.inHangar ? '' : ruler.narrowed(ARROWS[stack.stance.facing]);
  const detail = stack.count > 1 ? ruler.narrowed(`×${stack.count}`) : stack.number;
  const name = detail === '' || theme.needsLetters ? stack.glyph + detail : detail;
  const labels = [
    sign + name + arrow + stack.lap,
    sign + name + arrow,
    ...(name === detail ? [sign + name] : []),
    name + arrow,
    name,
  ];
  return labels.find((label) => ruler.width(label) <= tileSize.width) ?? (detail || name);
}

function drawChip(
  { canvas, tileSize }: BoardMap,
  { stance }: Stack,
  label: string,
  style: Style,
): void {
  const { theme } = canvas;
  // Without tints, only a gap parts two pieces.
  const gap = theme.hasTints ? 0 : 1;
  const width = clamp(theme.ruler.width(label) || Infinity, tileSize.width - gap, tileSize.width);
  const height = Math.max(2, tileSize.height - 2 * gap);
  const top = stance.spot.y - ((height - 1) >> 1);
  const y = height % 2 === 1 ? Math.round(top) : 2 * (gap ? Math.floor : Math.round)(top / 2);
  const box = rect(Math.round(stance.spot.x) - ((tileSize.width - 1) >> 1), y, width, height);
  const rows = rowsWithin(box);
  const row = rows.y + ((rows.height - 1) >> 1);
  canvas.fill(box, style.bg ?? theme.palette.text);
  canvas.text(
    box.x + Math.max(0, (width - theme.ruler.width(label)) >> 1),
    row,
    theme.ruler.take(label, width),
    style,
  );
}

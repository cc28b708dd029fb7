import { rect, type Size } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import { placeOf, type FieldPicture } from '../../view/snake/field';
import { Camera } from '../canvas/camera';
import { LayeredCanvas } from '../canvas/canvas';
import type { Theme } from '../look/theme';
import { blockArt } from './field/block-art';
import { dotArt } from './field/dot-art';
import { letterArt } from './field/letter-art';
import { pixelArt } from './field/pixel-art';
import {
  fitField,
  hasSprites,
  scrollingPlan,
  PlacedField,
  type FieldArt,
  type FieldPlan,
} from './field/plan';
import { settingOf } from './field/sceneries';

/** The editor's cells can be clicked. */
type Clickable = FieldPicture & { onClick?(cell: number): void };

/** The sides on which a scrolled field goes on. */
export type Beyond = Readonly<Record<'left' | 'right' | 'up' | 'down', boolean>>;

export function artFor(cell: Size, theme: Theme): FieldArt {
  if (!theme.hasPixels) return letterArt;
  return hasSprites(cell, theme) ? pixelArt : cell.width === 2 ? blockArt : dotArt;
}

/** Paints a snake's field, by default as large as it fits, and keeps the picture of its ground. */
export class FieldPainter {
  private readonly cameras = { x: new Camera(), y: new Camera() };
  private drawn: { key: unknown[]; canvas: LayeredCanvas; placed: PlacedField } | undefined;

  paint(surface: Surface, theme: Theme, picture: Clickable, chosen?: FieldPlan): Beyond {
    const { field, state, scenery, cursor } = picture;
    const { level } = field;
    const plan = chosen ?? fitField(level, surface, theme) ?? scrollingPlan(level, theme);
    const { cell, frame, size } = plan;
    const focus = placeOf(field, cursor ?? state.snakes[0].body[0]);
    const left = this.cameras.x.place(size.width, surface.width, (focus.x + 1) * cell.width);
    const row = ((focus.y + 1) * cell.height) >> 1;
    const top = this.cameras.y.place(size.height, surface.height, row);
    const key = [
      ...[level, field.wrap, scenery, theme, left, top, surface.width, surface.height],
      ...[cell.width, frame.width, frame.height],
    ];
    if (!this.drawn?.key.every((part, at) => part === key[at])) {
      const canvas = new LayeredCanvas(theme, surface);
      const origin = { x: left + frame.width, y: top * 2 + frame.height };
      const placed = new PlacedField(canvas, level, plan, origin, settingOf(scenery, theme));
      artFor(cell, theme).ground(placed, picture);
      this.drawn = { key, canvas, placed };
    }
    const { canvas, placed } = this.drawn;
    canvas.lift();
    artFor(cell, theme).figures(placed, picture);
    canvas.paint(surface);
    if (picture.onClick) offerClicks(surface, placed, picture);
    return {
      left: left < 0,
      right: left + size.width > surface.width,
      up: top < 0,
      down: top + size.height > surface.height,
    };
  }

  /** The same field a moment later, at the cost of only what moves. */
  repaint(surface: Surface, picture: FieldPicture): void {
    if (!this.drawn) return;
    const { canvas, placed } = this.drawn;
    canvas.lift();
    artFor(placed.plan.cell, placed.theme).figures(placed, picture);
    canvas.paintChanges(surface);
  }
}

/** A character that two cells share belongs to the lower. One pixel is too small to aim at. */
function offerClicks(surface: Surface, placed: PlacedField, picture: Clickable): void {
  const { width, height } = placed.level;
  if (placed.plan.cell.height < 2) return;
  for (const { x, y } of placed.places()) {
    if (x < 0 || y < 0 || x === width || y === height) continue;
    const box = placed.boxAt({ x, y });
    const area = rect(box.x, box.y >> 1, box.width, Math.ceil(box.height / 2));
    surface.clickable(area, () => picture.onClick?.(y * width + x));
  }
}

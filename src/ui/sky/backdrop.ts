import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Looks } from '../shell/scene';
import { drawCloud, drawCloudBank, drawSky } from './sky';
import { StillPicture } from './still-picture';
import { drawFlights, PLANE_COLORS } from './toys';

const [backdrop, view] = [new StillPicture(), new StillPicture()];

/** The title's sky, for behind panes that are smaller than the screen. Text has none behind it. */
export function backdropPane(looks: Looks, area: Rect): PaneContent {
  return backdrop.pane(looks, area, (canvas) => {
    const { width, height } = canvas;
    if (!looks.theme.hasPixels) return;
    drawSky(canvas);
    drawCloud(canvas, { x: width * 0.12, y: height * 0.3 }, height / 3);
    drawCloud(canvas, { x: width * 0.88, y: height * 0.5 }, height / 4);
    drawCloudBank(canvas, Math.min(width, height) / 4);
  });
}

/** Planes above the clouds, for room that the panes beside a board do not need. */
export function skyViewPane(looks: Looks, area: Rect): PaneContent {
  return view.pane(looks, area, (canvas) => {
    const { width, height } = canvas;
    const count = Math.max(1, Math.min(PLANE_COLORS.length, Math.floor((height - 4) / 11)));
    // In a wide view the planes leave the middle free.
    const spread = width > 64 ? 0.35 : 0.17;
    const flights = PLANE_COLORS.slice(0, count).map((color, index) => ({
      at: {
        x: width * (index % 2 ? 0.5 - spread : 0.5 + spread),
        y: ((height - 4) * (index + 0.55)) / count,
      },
      color,
      length: width * 0.8,
      climb: 6,
    }));
    drawSky(canvas);
    drawCloudBank(canvas, Math.min(12, height / 3));
    drawFlights(canvas, flights, 0);
  });
}

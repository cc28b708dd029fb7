import { ARROWS, type Way } from './keyboard';
import type { Screen } from './screen';

/** In CSS pixels: a finger that moves less has tapped. */
const SWIPE = 22;
const WHEEL_STEP = 40;
/** A touchpad fires far more often than the host takes input. */
const WHEEL_GAP_MS = 60;
const BUTTON = { left: 0, wheelUp: 64, wheelDown: 65 };

function wayOf(x: number, y: number): Way {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** Taps and clicks become mouse reports. A swipe steers if it can, and else turns the wheel. */
export function listenToPointer(
  screen: Screen,
  steers: () => boolean,
  send: (data: string) => void,
): void {
  const { canvas } = screen;
  let stroke: { from: PointerEvent; way?: Way } | undefined;
  const wheel = { distance: 0, at: 0 };
  const report = (button: number, event: MouseEvent, end = 'M'): string =>
    `\x1b[<${button};${screen.cellAt(event).join(';')}${end}`;

  function scroll(isUp: boolean, event: MouseEvent): void {
    if (event.timeStamp - wheel.at < WHEEL_GAP_MS) return;
    Object.assign(wheel, { distance: 0, at: event.timeStamp });
    send(report(isUp ? BUTTON.wheelUp : BUTTON.wheelDown, event));
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== BUTTON.left) return;
    stroke = { from: event };
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointermove', (event) => {
    if (stroke?.from.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - stroke.from.clientX, event.clientY - stroke.from.clientY];
    if (Math.hypot(x, y) < SWIPE) return;
    const way = wayOf(x, y);
    // One stroke may turn several corners.
    if (steers() && way !== stroke.way) send(ARROWS[way]);
    if (!steers() && (way === 'up' || way === 'down')) scroll(way === 'down', event);
    stroke = { from: event, way };
  });
  canvas.addEventListener('pointerup', ({ pointerId }) => {
    if (stroke?.from.pointerId !== pointerId) return;
    const { from, way } = stroke;
    stroke = undefined;
    if (!way) send(report(BUTTON.left, from) + report(BUTTON.left, from, 'm'));
  });
  canvas.addEventListener('pointercancel', () => (stroke = undefined));
  // The click that follows a tap would land on whatever the tap has brought up there.
  canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey || steers()) return;
      const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      wheel.distance += event.deltaY * (inPixels ? 1 : WHEEL_STEP);
      if (Math.abs(wheel.distance) >= WHEEL_STEP) scroll(wheel.distance < 0, event);
    },
    { passive: true },
  );
}

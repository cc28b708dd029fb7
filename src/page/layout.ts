import { isTyping, part } from './dom';
import { fit, type Fit } from './fit';

/** How long a soft keyboard takes to slide away. */
const KEYBOARD_MS = 600;
const SETTLE_MS = 80;

const setLength = (name: string, pixels: number): void =>
  document.documentElement.style.setProperty(name, `${pixels}px`);

/** Sheets stay within what a soft keyboard leaves of the window. */
function followVisualViewport(): void {
  const view = window.visualViewport;
  if (!view) return;
  const follow = (): void => {
    setLength('--view-top', view.offsetTop);
    setLength('--view-height', view.height);
  };
  view.addEventListener('resize', () => {
    follow();
    if (isTyping()) document.activeElement?.scrollIntoView({ block: 'nearest' });
  });
  view.addEventListener('scroll', follow);
}

/** Fits the page to its window, now and whenever that changes by anything but a soft keyboard. */
export function keepFitted(touch: boolean, apply: (fitted: Fit) => void): void {
  let last = { width: 0, fitted: '' };
  let timer: number | undefined;
  let keyboardGoneAt = 0;

  function measure(): void {
    const { clientWidth: width, clientHeight: height } = part('safe-area');
    if (touch && width === last.width && isTyping()) return;
    const fitted = fit({ width, height }, devicePixelRatio, touch);
    setLength('--height', height);
    setLength('--bar', fitted.bar.size);
    document.body.dataset.bar = fitted.bar.at;
    const previous = last.fitted;
    last = { width, fitted: JSON.stringify([fitted, devicePixelRatio]) };
    if (last.fitted !== previous) apply(fitted);
  }

  function measureSoon(): void {
    clearTimeout(timer);
    timer = window.setTimeout(measure, Math.max(SETTLE_MS, keyboardGoneAt - Date.now()));
  }

  addEventListener('resize', measureSoon);
  addEventListener('focusout', ({ target }) => {
    if (!touch || !(target instanceof HTMLInputElement)) return;
    keyboardGoneAt = Date.now() + KEYBOARD_MS;
    measureSoon();
  });
  followVisualViewport();
  measure();
}

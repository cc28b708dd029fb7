import { sum } from '../core/lists';
import { centered, rect, type Rect, type Size } from '../terminal/geometry';
import type { PaneContent } from '../terminal/pane';
import type { Span } from '../terminal/surface';
import { keyNames, keysOf, type Binding } from './shell/intents';
import type { Looks } from './shell/scene';

/** The last line: what is going on, then the keys, as many as fit. Each can be clicked. */
export function hintLine(
  { messages, theme }: Looks,
  area: Rect,
  status: readonly Span[],
  bindings: readonly Binding[],
): PaneContent {
  const { ruler } = theme;
  const hints = bindings.flatMap((binding) => {
    const [keys] = keyNames(binding.intents, messages);
    return binding.label
      ? [{ binding, keys, width: ruler.width(`${keys} ${binding.label}  `) }]
      : [];
  });
  const room = area.width + 1 - sum(status.map(({ text }) => ruler.width(text)));
  while (hints.length > 0 && sum(hints.map(({ width }) => width)) > room) {
    const lastMinor = hints.findLastIndex(({ binding }) => binding.minor);
    // Help and Esc come last, and go last.
    hints.splice(lastMinor >= 0 ? lastMinor : Math.max(0, hints.length - 3), 1);
  }
  return {
    area,
    paint(surface) {
      let x = surface.spans(1, 0, status);
      for (const { binding, keys, width } of hints) {
        surface.text(surface.text(x, 0, keys, theme.accent) + 1, 0, binding.label ?? '', theme.dim);
        const [intent] = binding.intents;
        if (binding.intents.length === 1 || binding.intents[1] === 'any') {
          surface.clickable(rect(x, 0, width - 2, 1), () => binding.run(intent, keysOf(intent)[0]));
        }
        x += width;
      }
    },
  };
}

export function noticePane({ theme }: Looks, area: Rect, message: string): PaneContent {
  const lines = theme.ruler.wrap(message, area.width - 4).slice(0, 8);
  const box = centered(area, theme.ruler.widest(lines) + 4, lines.length + 2);
  return {
    area: { ...box, y: area.y + area.height - box.height },
    border: { style: theme.accent },
    paint: (surface) => lines.forEach((line, y) => surface.text(1, y, line)),
  };
}

export function tooSmallPane({ messages, theme }: Looks, area: Rect, needed: Size): PaneContent {
  const words = messages.hints.tooSmall(needed.width, needed.height, area.width, area.height);
  const lines = theme.ruler.wrap(words, area.width);
  return {
    area: centered(area, area.width, lines.length),
    paint: (surface) => lines.forEach((line, y) => surface.center(y, line)),
  };
}

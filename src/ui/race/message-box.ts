import { clamp } from '../../core/lists';
import { centered, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { inLanguage } from '../../text/common/language';
import { bind, type Binding } from '../shell/intents';
import type { Looks } from '../shell/scene';
import type { Shot } from './animation';
import { seatColor, type Seating } from './tokens';

const WIDEST = 56;

/** What a tile says, over the board. A text too long for it scrolls. */
export class MessageBox {
  private shown: Shot | undefined;
  private scroll = 0;
  private page = 1;
  private hidden = 0;

  constructor(
    private readonly looks: Looks,
    private readonly seating: Seating,
  ) {}

  bindings(): Binding[] {
    if (this.hidden === 0) return [];
    const by = (lines: number): void =>
      void (this.scroll = clamp(this.scroll + lines, 0, this.hidden));
    return [
      bind(['up', 'down'], this.looks.messages.hints.scroll, (way) => by(way === 'up' ? -1 : 1)),
      bind(['pageUp', 'pageDown'], undefined, (way) =>
        by(way === 'pageUp' ? -this.page : this.page),
      ),
    ];
  }

  panes(room: Rect, shot: Shot): PaneContent[] {
    const { theme, messages } = this.looks;
    if (shot !== this.shown) this.scroll = 0;
    this.shown = shot;
    this.hidden = 0;
    if (shot.says === undefined) return [];
    const lines = theme.ruler.wrap(
      inLanguage(shot.says, messages.language),
      Math.min(WIDEST, room.width - 6),
    );
    const title = this.seating.seats[shot.turn].name;
    const area = centered(room, theme.ruler.widest([...lines, title]) + 6, lines.length + 4);
    this.page = area.height - 4;
    this.hidden = lines.length - this.page;
    this.scroll = Math.min(this.scroll, this.hidden);
    const note = this.scroll < this.hidden ? `↓ ${messages.hints.more}` : undefined;
    return [
      {
        area,
        border: { title, note, style: theme.ink(seatColor(this.seating, shot.turn)) },
        paint: (surface) =>
          lines
            .slice(this.scroll, this.scroll + this.page)
            .forEach((line, y) => surface.center(y + 1, line, theme.strong)),
      },
    ];
  }
}

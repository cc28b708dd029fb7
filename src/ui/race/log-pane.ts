import type { Played } from '../../match/race-match';
import type { Surface } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import { describeRules } from '../../text/describe-rules';
import { narrate } from '../../text/narrate';
import { castOf, seatColor, type Seating } from '../board/tokens';
import { layOut, paintLines, type Line } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';

/** The event log. It words only the lines in view, so its cost does not grow with the game. */
export class LogPane {
  /** Lines between the bottom of the view and the end of the log. */
  private scroll = 0;
  private page = 1;
  private readonly continuations = new WeakSet<Line>();

  constructor(
    private readonly looks: Looks,
    private readonly seating: Seating,
  ) {}

  get scrolled(): boolean {
    return this.scroll > 0;
  }

  scrollBy(lines: number): void {
    this.scroll = Math.max(0, this.scroll + lines);
  }

  scrollPages(pages: number): void {
    this.scrollBy(pages * Math.max(1, this.page - 1));
  }

  toEnd(): void {
    this.scroll = 0;
  }

  /** Shows the first `count` actions, and of the last of them the first `told` events. */
  paint(surface: Surface, history: readonly Played[], count: number, told: number): void {
    const { height } = surface;
    const last = history[count - 1] as Played | undefined;
    let lines = last?.cutOff && told >= last.events.length ? this.cutOffLines(surface) : [];
    for (let index = count - 1; index >= 0 && lines.length < this.scroll + height; index--) {
      const { events, before } = history[index];
      lines = [
        ...this.linesOf(index === count - 1 ? events.slice(0, told) : events, before.turn, surface),
        ...lines,
      ];
    }
    if (lines.length < this.scroll + height)
      lines = [...this.opening(surface, height - lines.length), ...lines];
    this.page = height;
    this.scroll = Math.min(this.scroll, Math.max(0, lines.length - height));
    const end = lines.length - this.scroll;
    const shown = lines.slice(Math.max(0, end - height), end);
    // The end of a sentence says nothing without its beginning.
    const whole = this.scrolled
      ? 0
      : Math.max(
          0,
          shown.findIndex((line) => !this.continuations.has(line)),
        );
    paintLines(surface, shown.slice(whole), 1, whole);
  }

  private cutOffLines({ ruler, width }: Surface): Line[] {
    return ruler.wrap(this.looks.messages.storage.cutOff, width - 1).map((text) => [{ text }]);
  }

  /** The board's rules, as many as fit, stand where the game has not written yet. */
  private opening({ ruler, width }: Surface, room: number): Line[] {
    const { messages, theme } = this.looks;
    const lines: Line[] = [];
    for (const text of describeRules(this.seating.definition.board, messages)) {
      const rule = layOut(
        [{ lead: [{ text: '- ', style: theme.border }], text, style: theme.dim }],
        width - 2,
        ruler,
      );
      if (lines.length + rule.length >= room) break;
      lines.push(...rule);
    }
    return lines.length > 0 ? [...lines, []] : [];
  }

  private linesOf(events: Played['events'], mover: number, { ruler, width }: Surface): Line[] {
    const { seating, looks } = this;
    const { messages, theme } = looks;
    const labelOf = (key: string): string =>
      inLanguage(
        seating.definition.tiles.find((tile) => tile.key === key)?.label ?? key,
        messages.language,
      );

    return narrate(events, mover, { ...castOf(seating, looks), labelOf }, messages).flatMap(
      ({ seat, text, follows }) => {
        const style = theme.ink(seatColor(seating, seat));
        const fitsUnindented = !follows && ruler.width(text) < width;
        const lines = (fitsUnindented ? [text] : ruler.wrap(text, width - 3)).map((line, row) => [
          { text: (follows || row > 0 ? '  ' : '') + line, style },
        ]);
        for (const line of lines.slice(1)) this.continuations.add(line);
        return lines;
      },
    );
  }
}

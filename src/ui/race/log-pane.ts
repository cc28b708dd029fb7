import { sum } from '../../core/lists';
import type { Played, RaceMatch } from '../../match/race-match';
import { splitTop } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import { describeRules } from '../../text/describe-rules';
import { narrate, WEIGHT, type TurnStory } from '../../text/narrate';
import { turnHeadline, turnLines, weightOf } from '../../text/turn-lines';
import { recentTurns, type Seen } from '../../view/race/recent-turns';
import { castOf, nameOf, seatColor } from '../board/tokens';
import { layOut, paintLines, type Line } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';

/** A turn as it is shown, and on one line for when rows are short. */
interface Entry {
  readonly lines: readonly Line[];
  headline(): Line;
}

/** One line for each turn. It words only the lines in view, so its cost does not grow with the game. */
export class LogPane {
  /** Lines between the bottom of the view and the end of the log. */
  private scroll = 0;
  private page = 1;

  constructor(
    private readonly looks: Looks,
    private readonly seating: RaceMatch,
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

  /** Advice stays at the bottom, on a band, since every colour of ink may be a player's. */
  paint(surface: Surface, seen: Seen, advice?: string): void {
    const { theme } = this.looks;
    const style = theme.hasTints ? { bg: theme.palette.road } : { inverse: true };
    const tip = layOut(advice ? [{ text: advice, style }] : [], surface.width - 2, theme.ruler);
    const rows = tip.length <= surface.height ? tip.length : 0;
    const [above, below] = splitTop(surface.bounds, surface.height - rows);
    this.paintTurns(surface.sub(above), seen);
    surface.fill(below, style);
    paintLines(surface.sub(below), tip, 1);
  }

  private paintTurns(surface: Surface, seen: Seen): void {
    const { history, count, told } = seen;
    const { height } = surface;
    const last = history[count - 1] as Played | undefined;
    const end =
      last?.cutOff && (told ?? Infinity) >= last.events.length ? this.cutOffLines(surface) : [];
    const entries = this.latestEntries(surface, seen);
    const turns = this.scrolled
      ? entries.map(({ lines }) => lines)
      : this.squeezed(entries, height - end.length);
    let lines = [...turns.toReversed().flat(), ...end];
    if (lines.length < this.scroll + height) lines = [...this.lotLines(surface), ...lines];
    if (lines.length < this.scroll + height)
      lines = [...this.opening(surface, height - lines.length), ...lines];
    this.page = height;
    this.scroll = Math.min(this.scroll, Math.max(0, lines.length - height));
    const bottom = lines.length - this.scroll;
    paintLines(surface, lines.slice(Math.max(0, bottom - height), bottom), 1);
  }

  /** The latest first, and enough to fill the view even at one line each. */
  private latestEntries(surface: Surface, seen: Seen): Entry[] {
    const cast = castOf(this.seating, this.looks);
    const entries: Entry[] = [];
    for (const { seat, events, hadStandIn } of recentTurns(seen)) {
      if (entries.length >= this.scroll + surface.height) break;
      const stories = narrate(events, seat, cast, this.looks.messages, hadStandIn);
      entries.push(...stories.map((story) => this.entryOf(story, surface)).reverse());
    }
    return entries;
  }

  /** Earlier turns are cut to a line, so that a whole round shows and none shows only its end. */
  private squeezed(entries: readonly Entry[], rows: number): (readonly Line[])[] {
    const turns: (readonly Line[])[] = [];
    const round = Math.min(entries.length, this.seating.game.players);
    entries.forEach((entry, index) => {
      const left = rows - sum(turns.map(({ length }) => length)) - Math.max(0, round - index - 1);
      const fits = index === 0 || entry.lines.length <= Math.max(1, left);
      turns.push(fits ? entry.lines : [entry.headline()]);
    });
    return turns;
  }

  private cutOffLines({ ruler, width }: Surface): Line[] {
    return ruler.wrap(this.looks.messages.storage.cutOff, width - 1).map((text) => [{ text }]);
  }

  private lotLines({ ruler, width }: Surface): Line[] {
    const { looks, seating } = this;
    const { starter } = seating.header;
    if (starter === undefined || seating.game.players === 1) return [];
    const words = looks.messages.log.starts(nameOf(seating, starter - 1, looks));
    const style = { ...looks.theme.ink(seatColor(seating, starter - 1)), bold: true };
    return ruler.wrap(words, width - 1).map((text) => [{ text, style }]);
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

  private entryOf(story: TurnStory, { ruler, width }: Surface): Entry {
    const { messages, theme } = this.looks;
    const weight = weightOf(story.legs);
    const style =
      weight === WEIGHT.idle
        ? theme.dim
        : { ...theme.ink(seatColor(this.seating, story.seat)), bold: weight === WEIGHT.grave };
    return {
      lines: turnLines(story, width - 1, ruler, messages).map((text) => [{ text, style }]),
      headline: () => [{ text: turnHeadline(story, width - 1, ruler, messages), style }],
    };
  }
}

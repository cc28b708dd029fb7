import { seatName } from '../../match/seats';
import type { SnakeMatch } from '../../match/snake-match';
import { rect, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import type { Messages } from '../../text/messages';
import { layOut, paintLines, spansWidth } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { FieldPainter, type FieldPicture } from './field-painter';
import { Motion } from './field/motion';
import { hasSprites } from './field/plan';
import { Legend } from './legend';
import { duelFacts, factLines, factSpans, goalFacts, runFacts, type Fact } from './scoreboard';
import { layOutSnake } from './snake-layout';
import { SnakeLog } from './snake-log';

/** The field with its score, legend and log, for playing and for replaying. */
export class SnakeView {
  /** Says which moment of the match is shown. */
  readonly motion: Motion;
  private readonly painter = new FieldPainter();
  private readonly log: SnakeLog;
  private worded: { messages: Messages; legend: Legend } | undefined;

  /** `own` are the seats of the people at this screen. */
  constructor(
    private readonly looks: Looks,
    private readonly match: SnakeMatch,
    private readonly own: readonly number[] = [],
  ) {
    this.motion = new Motion(match.state, (state) => match.starsAt(state));
    this.log = new SnakeLog(looks, match);
  }

  /** The field's pane comes first. */
  panes(area: Rect, best?: number): PaneContent[] {
    const { looks, match, motion, painter, legend, names } = this;
    const { theme, messages } = looks;
    const { state } = motion;
    const groups = [
      names.length > 1
        ? duelFacts(looks, match, state, names)
        : runFacts(looks, match, state, best),
      goalFacts(looks, match, state),
    ].filter((facts) => facts.length > 0);
    const needs = { facts: groups.map((facts) => facts.length), legend };
    const { field, plan, around } = layOutSnake(area, match.definition.level, theme, needs);
    motion.mostFrames = plan && hasSprites(plan.cell, theme) ? plan.cell.width : 1;
    const fieldPane: PaneContent = {
      area: field,
      paint: (surface) => void painter.paint(surface, theme, this.picture, plan),
      animate: (surface) => painter.repaint(surface, this.picture),
    };
    const title = inLanguage(match.definition.name, messages.language);
    if (!('legend' in around)) return [fieldPane, this.headline(around, title, groups.flat())];
    const titles = [title, messages.snakeField.goals];
    return [
      fieldPane,
      ...around.facts.map((box, at) =>
        this.framed(box, titles[at], (surface) =>
          paintLines(surface, factLines(groups[at], surface.width, looks)),
        ),
      ),
      this.framed(around.legend, messages.race.legend, (surface) =>
        legend.paint(surface, around.sample),
      ),
      ...(around.log ? [this.logPane(around.log)] : []),
    ];
  }

  private get picture(): FieldPicture {
    const { game, definition } = this.match;
    return { field: game.field, scenery: definition.scenery, ...this.motion.moment };
  }

  private get names(): string[] {
    const { own } = this;
    const { messages } = this.looks;
    const { seats } = this.match;
    if (seats.length === 1) return [messages.snakeField.snake];
    return seats.map((seat, at) =>
      own.length === 1 && own[0] === at ? messages.snakeField.you : seatName(seat, messages),
    );
  }

  private get legend(): Legend {
    const { messages } = this.looks;
    if (this.worded?.messages !== messages)
      this.worded = { messages, legend: new Legend(this.looks, this.match, this.names) };
    return this.worded.legend;
  }

  private framed(area: Rect, title: string, paint: (surface: Surface) => void): PaneContent {
    return {
      area,
      border: { title, style: this.looks.theme.border },
      paint: (surface) => paint(surface.sub(rect(1, 0, surface.width - 2, surface.height))),
    };
  }

  /** It grows with its entries, of which it shows the latest that fit whole. */
  private logPane(room: Rect): PaneContent {
    const { theme, messages } = this.looks;
    const entries = this.log
      .entries(this.motion.state, this.names)
      .map((entry) => layOut([entry], room.width - 4, theme.ruler));
    while (entries.length > 1 && entries.flat().length > room.height - 2) entries.shift();
    const lines = entries.flat();
    const area = { ...room, height: Math.min(room.height, lines.length + 2) };
    return this.framed(area, messages.snakeField.log.title, (surface) =>
      paintLines(surface, lines),
    );
  }

  /** The title gives way to the facts. */
  private headline(area: Rect, title: string, facts: readonly Fact[]): PaneContent {
    const { theme } = this.looks;
    const spans = factSpans(facts, this.looks);
    const room = area.width - spansWidth(spans, theme.ruler);
    const name = theme.ruler.width(title) < room ? title : '';
    const x = Math.max(0, (room - theme.ruler.width(name)) >> 1);
    return {
      area,
      paint: (surface) => void surface.spans(x, 0, [{ text: name, style: theme.accent }, ...spans]),
    };
  }
}

import { rect, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import type { Messages } from '../../text/messages';
import type { Fact } from '../../view/snake/facts';
import type { FieldPicture, FieldState } from '../../view/snake/field';
import type { LogEntry } from '../../view/snake/log';
import { Motion } from '../../view/snake/motion';
import type { SnakeView } from '../../view/snake/snake-view';
import { layOut, paintLines, spansWidth, type Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { FieldPainter } from './field-painter';
import { hasSprites } from './field/plan';
import { Legend } from './legend';
import { factLines, factSpans } from './scoreboard';
import { layOutSnake } from './snake-layout';
import { textOf } from './snake-words';

function logParagraph({ text, stars, tone, color }: LogEntry, looks: Looks): Paragraph {
  const { theme } = looks;
  const tones = { quiet: theme.dim, good: theme.accent, bad: theme.error };
  return {
    text: stars ? `${text} ${textOf(stars, looks)}` : text,
    style: color ? theme.ink(color) : tone && tones[tone],
  };
}

/** Draws one game's views: the field with its score, legend and log. */
export class SnakePanes {
  /** Says what is seen of the snakes between two views. */
  readonly motion: Motion;
  private readonly painter = new FieldPainter();
  private worded: { messages: Messages; legend: Legend } | undefined;

  constructor(
    private readonly looks: Looks,
    first: FieldState,
  ) {
    this.motion = new Motion(first);
  }

  /** The field's pane comes first. */
  panes(area: Rect, view: SnakeView): PaneContent[] {
    const { looks, motion, painter } = this;
    const { theme } = looks;
    const { facts } = view;
    const legend = this.legendOf(view);
    const needs = { facts: facts.map(({ entries }) => entries.length), legend };
    const { field, plan, around } = layOutSnake(area, view.picture.field.level, theme, needs);
    motion.mostFrames = plan && hasSprites(plan.cell, theme) ? plan.cell.width : 1;
    const picture = (): FieldPicture => ({ ...view.picture, ...motion.moment });
    const fieldPane: PaneContent = {
      area: field,
      paint: (surface) => void painter.paint(surface, theme, picture(), plan),
      animate: (surface) => painter.repaint(surface, picture()),
    };
    if (!('legend' in around)) {
      const all = facts.flatMap(({ entries }) => entries);
      return [fieldPane, this.headline(around, facts[0].title, all)];
    }
    return [
      fieldPane,
      ...around.facts.map((box, at) =>
        this.framed(box, facts[at].title, (surface) =>
          paintLines(surface, factLines(facts[at].entries, surface.width, looks)),
        ),
      ),
      this.framed(around.legend, view.legend.title, (surface) =>
        legend.paint(surface, around.sample),
      ),
      ...(around.log ? [this.logPane(around.log, view.log)] : []),
    ];
  }

  /** Within a game, only its language changes. */
  private legendOf({ legend, picture }: SnakeView): Legend {
    const { messages } = this.looks;
    if (this.worded?.messages !== messages)
      this.worded = { messages, legend: new Legend(this.looks, legend.entries, picture) };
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
  private logPane(room: Rect, log: SnakeView['log']): PaneContent {
    const { looks } = this;
    const entries = log.entries.map((entry) =>
      layOut([logParagraph(entry, looks)], room.width - 4, looks.theme.ruler),
    );
    while (entries.length > 1 && entries.flat().length > room.height - 2) entries.shift();
    const lines = entries.flat();
    const area = { ...room, height: Math.min(room.height, lines.length + 2) };
    return this.framed(area, log.title, (surface) => paintLines(surface, lines));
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

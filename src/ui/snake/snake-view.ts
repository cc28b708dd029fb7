import type { SnakeMatch } from '../../match/snake-match';
import type { SnakeState } from '../../snake/state';
import { centered, splitLeft, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import { paintLines, type Line } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import {
  FieldPainter,
  fieldSize,
  fitField,
  SNAKE_COLORS,
  pictureOf,
  thingToken,
  type Thing,
} from './field-painter';

const SIDE = { narrowest: 20, widest: 32 };

/** A fact about the game, such as the score. */
type Fact = readonly [label: string, value: string, color?: string];

/** The field with its score and legend, for playing and for replaying. */
export class SnakeView {
  private readonly painter = new FieldPainter();

  constructor(
    private readonly looks: Looks,
    private readonly match: SnakeMatch,
  ) {}

  /** The field's pane comes first. */
  panes(area: Rect, state: SnakeState, more: readonly Fact[] = []): PaneContent[] {
    const { theme, messages } = this.looks;
    const { level, name } = this.match.definition;
    const picture = pictureOf(this.match.game.field, state);
    const field = (where: Rect): PaneContent => ({
      area: where,
      paint: (surface) => this.painter.paint(surface, theme, picture),
    });
    const facts = [...this.facts(state), ...more];
    const title = inLanguage(name, messages.language);

    const [headline, below] = splitTop(area, 1);
    const beside = fitField(level, { ...area, width: area.width - SIDE.narrowest }, theme);
    const alone = fitField(level, below, theme);
    if (!beside || (alone && alone.width > beside.width)) {
      const spans = facts.flatMap(([label, value, color]): Span[] => [
        { text: `   ${label} `, style: color ? theme.ink(color) : theme.dim },
        { text: value, style: theme.strong },
      ]);
      const size = alone ? fieldSize(level, alone) : below;
      const [line, rest] = alone
        ? splitTop(centered(area, area.width, size.height + 1), 1)
        : [headline, below];
      const x = Math.max(1, (area.width - Math.max(78, size.width)) >> 1);
      return [
        field(rest),
        {
          area: line,
          paint: (surface) => surface.spans(x, 0, [{ text: title, style: theme.accent }, ...spans]),
        },
      ];
    }

    const size = fieldSize(level, beside);
    const legend = this.legend();
    const side = Math.min(SIDE.widest, area.width - size.width);
    const block = centered(
      area,
      size.width + side,
      Math.max(size.height, facts.length + legend.length + 4),
    );
    const [left, right] = splitLeft(block, size.width);
    const [top, rest] = splitTop(right, facts.length + 2);
    const [bottom] = splitTop(rest, legend.length + 2);
    const lines = facts.map(([label, value, color]): Line => {
      const room = side - 4 - theme.ruler.width(value);
      return [
        {
          text: theme.ruler.padEnd(theme.ruler.truncate(label, room - 1), room),
          style: color ? theme.ink(color) : theme.dim,
        },
        { text: value, style: theme.strong },
      ];
    });
    return [
      field(left),
      {
        area: top,
        border: { title, style: theme.border },
        paint: (surface) => paintLines(surface, lines, 1),
      },
      {
        area: bottom,
        border: { title: messages.race.legend, style: theme.border },
        paint: (surface) => paintLines(surface, legend, 1),
      },
    ];
  }

  private facts(state: SnakeState): Fact[] {
    const { snake: words } = this.looks.messages;
    const { match } = this;
    const speed: Fact = [words.speed, words.ms(match.stepMs(state))];
    if (state.snakes.length > 1) {
      return [
        ...state.snakes.map(({ eaten }, seat): Fact => [
          match.seats[seat].name,
          String(eaten),
          SNAKE_COLORS[seat],
        ]),
        speed,
      ];
    }
    const [{ eaten, body }] = state.snakes;
    return [
      [words.score, String(eaten)],
      [words.length, `${body.length}/${match.game.field.floor.length}`],
      speed,
    ];
  }

  private legend(): Line[] {
    const { theme, messages } = this.looks;
    const { snake: words } = messages;
    const { seats, definition } = this.match;
    const entry = (things: readonly Thing[], text: string): Line => [
      ...things.map((thing) => thingToken(thing, theme)),
      { text: ` ${text}` },
    ];
    const snakes =
      seats.length > 1
        ? [entry(['body', 'head'], seats[0].name), entry(['rivalBody', 'rivalHead'], seats[1].name)]
        : [entry(['head'], words.head), entry(['body'], words.body)];
    const edge = definition.rules.wrap ? [entry(['openEdge'], words.openEdge)] : [];
    return [...snakes, entry(['food'], words.food), entry(['wall'], words.wall), ...edge];
  }
}

import { SNAKE_COLORS } from '../../match/seats';
import type { SnakeMatch } from '../../match/snake-match';
import type { SnakeState } from '../../snake/state';
import { centered, splitLeft, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import { paintLines, type Line } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { isPortrait } from '../shell/sizes';
import {
  FieldPainter,
  fieldSize,
  fitField,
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
    if (isPortrait(area)) {
      const [where, panes] = this.stacked(area, facts);
      return [field(where), ...panes];
    }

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
    return [field(left), this.factsPane(top, facts), this.legendPane(bottom, legend)];
  }

  /** The facts and the legend side by side, under the field. */
  private stacked(area: Rect, facts: readonly Fact[]): [field: Rect, panes: PaneContent[]] {
    const { level } = this.match.definition;
    const legend = this.legend();
    const rows = Math.max(facts.length, legend.length) + 2;
    const room = { ...area, height: area.height - rows };
    const cell = fitField(level, room, this.looks.theme);
    const { height } = cell ? fieldSize(level, cell) : room;
    const [field, below] = splitTop(centered(area, area.width, height + rows), height);
    const [left, right] = splitLeft(below, area.width >> 1);
    return [field, [this.factsPane(left, facts), this.legendPane(right, legend)]];
  }

  private factsPane(area: Rect, facts: readonly Fact[]): PaneContent {
    const { theme, messages } = this.looks;
    const lines = facts.map(([label, value, color]): Line => {
      const room = area.width - 4 - theme.ruler.width(value);
      return [
        {
          text: theme.ruler.padEnd(theme.ruler.truncate(label, room - 1), room),
          style: color ? theme.ink(color) : theme.dim,
        },
        { text: value, style: theme.strong },
      ];
    });
    const title = inLanguage(this.match.definition.name, messages.language);
    return {
      area,
      border: { title, style: theme.border },
      paint: (surface) => paintLines(surface, lines, 1),
    };
  }

  private legendPane(area: Rect, legend: readonly Line[]): PaneContent {
    const { theme, messages } = this.looks;
    return {
      area,
      border: { title: messages.race.legend, style: theme.border },
      paint: (surface) => paintLines(surface, legend, 1),
    };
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

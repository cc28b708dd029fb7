import { range } from '../../core/lists';
import type { SnakeMatch } from '../../match/snake-match';
import { BONUS } from '../../snake/bonus';
import { crashOf } from '../../snake/crash';
import type { SnakeState } from '../../snake/state';
import { SNAKE_COLORS } from '../../match/seats';
import type { Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { starsText } from './snake-words';

const MILESTONE = 10;
/** No pane shows more. */
const MOST_ENTRIES = 12;

/** What has happened up to a state, worked out from the match, so that a replay has it too. */
export class SnakeLog {
  /** For each bonus fruit caught, the foods eaten by then. */
  private readonly catches = new Map<number, number>();

  constructor(
    private readonly looks: Looks,
    private readonly match: SnakeMatch,
  ) {}

  /** The latest entries, oldest first. */
  entries(state: SnakeState, names: readonly string[]): Paragraph[] {
    const { theme, messages } = this.looks;
    const start = { text: messages.snakeField.log.start, style: theme.dim };
    const events = names.length > 1 ? this.rounds(state, names) : this.run(state);
    return [start, ...events].slice(-MOST_ENTRIES);
  }

  private rounds({ rounds, waiting }: SnakeState, names: readonly string[]): Paragraph[] {
    const { theme, messages } = this.looks;
    const { log } = messages.snakeField;
    const standIns = (round: number): Paragraph[] =>
      names
        .filter((_, seat) => this.match.hadStandIn(seat, round))
        .map((name) => ({ text: log.standIn(round + 1, name), style: theme.dim }));
    const ended = rounds.flatMap((seat, index) => [
      ...standIns(index),
      {
        text: log.round(index + 1, seat === undefined ? log.draw : names[seat]),
        style: seat === undefined ? undefined : theme.ink(SNAKE_COLORS[seat]),
      },
    ]);
    return waiting === 'steer' ? [...ended, ...standIns(rounds.length)] : ended;
  }

  private run(state: SnakeState): Paragraph[] {
    const { theme, messages } = this.looks;
    const { log } = messages.snakeField;
    const { goals, game } = this.match;
    const [{ eaten, caught }] = state.snakes;
    const latest = (count: number): number[] =>
      range(Math.min(count, MOST_ENTRIES)).map((back) => count - back);
    const stars = goals.slice(0, this.match.starsAt(state)).map((goal, index) => ({
      at: goal,
      text: `${log.eaten(goal)} ${starsText(index + 1, index + 1, this.looks)}`,
      style: theme.accent,
    }));
    const milestones = latest(Math.floor(eaten / MILESTONE))
      .map((count) => ({ at: count * MILESTONE, text: log.eaten(count * MILESTONE) }))
      .filter(({ at }) => !stars.some((star) => star.at === at));
    const bonuses = latest(caught).map((count) => ({
      at: this.eatenAtCatch(count, state),
      text: log.bonus(BONUS.points),
      style: theme.ink('purple'),
    }));
    const crash = crashOf(game, state, 0);
    return [
      ...[...stars, ...milestones, ...bonuses].sort((a, b) => a.at - b.at),
      ...(crash ? [{ text: messages.snake.crashes[crash], style: theme.error }] : []),
    ];
  }

  /** Found by halving, since a long game has too many steps to go through. */
  private eatenAtCatch(count: number, state: SnakeState): number {
    let eaten = this.catches.get(count);
    if (eaten !== undefined) return eaten;
    let [before, after] = [0, state];
    while (after.steps - before > 1) {
      const middle = this.match.stateAt((before + after.steps) >> 1);
      if (middle.snakes[0].caught >= count) after = middle;
      else before = middle.steps;
    }
    this.catches.set(count, (eaten = after.snakes[0].eaten));
    return eaten;
  }
}

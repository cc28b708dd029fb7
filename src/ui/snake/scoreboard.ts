import { SNAKE_COLORS } from '../../match/seats';
import type { SnakeMatch } from '../../match/snake-match';
import { BONUS, scoreOf } from '../../snake/bonus';
import { starsFor } from '../../snake/goals';
import { bonusOf, roundsWon, type SnakeState } from '../../snake/state';
import type { Span, Style } from '../../terminal/surface';
import type { Line } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { speedName, starsText } from './snake-words';

/** A fact about the game, such as the score. */
export interface Fact {
  readonly label: string;
  readonly value: string;
  readonly style?: Style;
  /** A bar between the two, filled from 0 to 1. */
  readonly bar?: { readonly share: number; readonly color: string };
  /** Whether it is left out where all facts share one line. */
  readonly minor?: boolean;
}

export function runFacts(
  looks: Looks,
  match: SnakeMatch,
  state: SnakeState,
  best?: number,
): Fact[] {
  const { snakeField: words } = looks.messages;
  const [snake] = state.snakes;
  const length = `${snake.body.length}/${match.game.field.floor.length}`;
  return [
    { label: words.score, value: String(scoreOf(snake)) },
    ...(best === undefined ? [] : [{ label: words.best, value: String(best) }]),
    // The size of the field matters only where filling it is the goal.
    {
      label: words.length,
      value: match.goals.length > 0 ? String(snake.body.length) : length,
      minor: true,
    },
    speedFact(looks, match, state),
    ...(match.game.bonus ? [bonusFact(looks, match, state)] : []),
  ];
}

export function duelFacts(
  looks: Looks,
  match: SnakeMatch,
  state: SnakeState,
  names: readonly string[],
): Fact[] {
  const { theme, messages } = looks;
  const { duel } = match.game;
  const sides = state.snakes.flatMap(({ eaten }, seat): Fact[] => {
    const color = SNAKE_COLORS[seat];
    const side = { label: names[seat], style: { ...theme.ink(color), bold: true } };
    if (!duel) return [{ ...side, value: String(eaten) }];
    const won = roundsWon(state.rounds, seat);
    const tally = starsText(won, duel.rounds, looks);
    const foods = `${eaten}/${duel.foods}`;
    return [
      { ...side, value: duel.rounds > 5 ? `${won}/${duel.rounds}` : tally },
      { label: messages.snakeField.food, value: foods, bar: { share: eaten / duel.foods, color } },
    ];
  });
  return [...sides, speedFact(looks, match, state)];
}

/** The three goals, with the way to the next one. */
export function goalFacts(looks: Looks, match: SnakeMatch, state: SnakeState): Fact[] {
  const { goals } = match;
  const [{ eaten }] = state.snakes;
  const [reached, stars] = [starsFor(goals, eaten), match.starsAt(state)];
  return goals.map((goal, index) => {
    const from = goals[index - 1] ?? 0;
    return {
      label: starsText(index < stars ? index + 1 : 0, index + 1, looks),
      value: index === reached ? `${eaten}/${goal}` : String(goal),
      style: index < stars ? looks.theme.accent : undefined,
      bar: { share: (eaten - from) / (goal - from), color: 'yellow' },
      minor: index !== Math.min(reached, goals.length - 1),
    };
  });
}

function speedFact(looks: Looks, match: SnakeMatch, state: SnakeState): Fact {
  return { label: looks.messages.snakeField.speed, value: speedName(match.stepMs(state), looks) };
}

function bonusFact({ messages, theme }: Looks, match: SnakeMatch, state: SnakeState): Fact {
  const { snakeField: words } = messages;
  const bonus = bonusOf(state);
  const due = BONUS.every - (state.snakes[0].eaten % BONUS.every);
  if (!bonus) return { label: words.bonus, value: words.bonusIn(due) };
  const seconds = Math.ceil(((bonus.until - state.steps) * match.stepMs(state)) / 1000);
  return { label: words.bonus, value: words.seconds(seconds), style: theme.accent };
}

/** Labels to the left and values to the right, with all bars of one length. */
export function factLines(facts: readonly Fact[], width: number, { theme }: Looks): Line[] {
  const { ruler } = theme;
  const barred = facts.filter(({ bar }) => bar);
  const indent = ruler.widest(barred.map(({ label }) => label)) + 1;
  const length = width - indent - Math.max(5, ruler.widest(barred.map(({ value }) => value))) - 1;
  return facts.map(({ label, value, style = theme.dim, bar }): Line => {
    const room = width - ruler.width(value);
    const figure = { text: value, style: theme.strong };
    if (!bar || length < 2)
      return [{ text: ruler.padEnd(ruler.truncate(label, room - 1), room), style }, figure];
    const full = Math.round(Math.max(0, Math.min(1, bar.share)) * length);
    const rest = theme.hasPixels ? '━' : '·';
    return [
      { text: ruler.padEnd(label, indent), style },
      { text: ruler.narrowed('━').repeat(full), style: theme.ink(bar.color) },
      {
        text: ruler.narrowed(rest).repeat(length - full),
        style: theme.hasPixels ? { fg: theme.palette.plain[1] } : theme.dim,
      },
      { text: ' '.repeat(room - indent - length) },
      figure,
    ];
  });
}

/** The facts in one line, for a field that leaves room for no more. */
export function factSpans(facts: readonly Fact[], { theme }: Looks): Span[] {
  return facts
    .filter(({ minor }) => !minor)
    .flatMap(({ label, value, style = theme.dim }) => [
      { text: `  ${label} `, style },
      { text: value, style: theme.strong },
    ]);
}

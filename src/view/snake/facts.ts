import { clamp } from '../../core/lists';
import { SNAKE_COLORS } from '../../match/seats';
import type { SnakeMatch } from '../../match/snake-match';
import { BONUS, scoreOf } from '../../snake/bonus';
import { starsFor } from '../../snake/goals';
import { bonusOf, roundsWon, type SnakeState } from '../../snake/state';
import type { Messages } from '../../text/messages';
import { speedName } from '../menus/snake-options';

/** Such as ★★☆. */
export interface Stars {
  readonly earned: number;
  readonly of: number;
}

/** A fact about the game, such as the score. */
export interface Fact {
  readonly label: string | Stars;
  readonly value: string | Stars;
  /** Of the snake that it names. */
  readonly color?: string;
  /** Whether it is good news. */
  readonly isLit?: boolean;
  /** A bar between the two, filled from 0 to 1. */
  readonly bar?: { readonly share: number; readonly color: string };
  /** Whether it is left out where there is little room. */
  readonly minor?: boolean;
}

export function runFacts(
  messages: Messages,
  match: SnakeMatch,
  state: SnakeState,
  best?: number,
): Fact[] {
  const { snakeField: words } = messages;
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
    speedFact(messages, match, state),
    ...(match.game.bonus ? [bonusFact(messages, match, state)] : []),
  ];
}

export function duelFacts(
  messages: Messages,
  match: SnakeMatch,
  state: SnakeState,
  names: readonly string[],
): Fact[] {
  const { duel } = match.game;
  const sides = state.snakes.flatMap(({ eaten }, seat): Fact[] => {
    const color = SNAKE_COLORS[seat];
    const side = { label: names[seat], color };
    if (!duel) return [{ ...side, value: String(eaten) }];
    const won = roundsWon(state.rounds, seat);
    const tally = { earned: won, of: duel.rounds };
    const foods = `${eaten}/${duel.foods}`;
    return [
      { ...side, value: duel.rounds > 5 ? `${won}/${duel.rounds}` : tally },
      { label: messages.snakeField.food, value: foods, bar: { share: eaten / duel.foods, color } },
    ];
  });
  return [...sides, speedFact(messages, match, state)];
}

/** The three goals, with the way to the next one. */
export function goalFacts(match: SnakeMatch, state: SnakeState): Fact[] {
  const { goals } = match;
  const [{ eaten }] = state.snakes;
  const [reached, stars] = [starsFor(goals, eaten), match.starsAt(state)];
  return goals.map((goal, index) => {
    const from = goals[index - 1] ?? 0;
    return {
      label: { earned: index < stars ? index + 1 : 0, of: index + 1 },
      value: index === reached ? `${eaten}/${goal}` : String(goal),
      isLit: index < stars,
      bar: { share: clamp((eaten - from) / (goal - from), 0, 1), color: 'yellow' },
      minor: index !== Math.min(reached, goals.length - 1),
    };
  });
}

function speedFact(messages: Messages, match: SnakeMatch, state: SnakeState): Fact {
  return { label: messages.snakeField.speed, value: speedName(match.stepMs(state), messages) };
}

function bonusFact({ snakeField: words }: Messages, match: SnakeMatch, state: SnakeState): Fact {
  const bonus = bonusOf(state);
  const due = BONUS.every - (state.snakes[0].eaten % BONUS.every);
  if (!bonus) return { label: words.bonus, value: words.bonusIn(due) };
  const seconds = Math.ceil(((bonus.until - state.steps) * match.stepMs(state)) / 1000);
  return { label: words.bonus, value: words.seconds(seconds), isLit: true };
}

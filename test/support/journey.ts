import { readdirSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import type { SnakeDefinition } from '../../src/boards/format/definition';
import { TailFollower } from '../../src/bots/snake/tail-follower';
import { range, sum } from '../../src/core/lists';
import { randomStream } from '../../src/core/random';
import { startSnake } from '../../src/match/start-match';
import { directionTo } from '../../src/snake/field';
import { builtInDocument, builtInPath, snakeLevel } from './boards';

/** A person takes more steps than the fewest, and loses time in spotting each food and lining up. */
const DETOURS = 1.25;
const SECONDS_A_FOOD = 1;
/** Rounds of the field after which a game counts as stuck. */
const MOST_ROUNDS = 20;

/** The built-in levels that have goals, in order. */
export function journeyLevels(): [id: string, definition: SnakeDefinition][] {
  return readdirSync(dirname(builtInPath('snake')))
    .map((file) => parse(file).name)
    .filter((id) => builtInDocument(id).goals)
    .sort((a, b) => builtInDocument(a).order - builtInDocument(b).order)
    .map((id) => [id, snakeLevel(id)]);
}

/** The autopilot's game, stopped at the last goal. */
export function playToLastGoal(definition: SnakeDefinition, seed: string) {
  const match = startSnake(definition, 'level', [{ name: 'Ann', player: 'human' }], seed);
  match.toggleAutopilot(0);
  const mostSteps = MOST_ROUNDS * match.game.field.floor.length;
  while (!match.over && !match.isCleared && match.state.steps < mostSteps) match.advance();
  return match;
}

/** The mean time to each goal for a player who takes the shortest safe way to the nearest food. */
export function secondsToGoals(definition: SnakeDefinition, games: number): number[] {
  const played = range(games).map((seed) => secondsToFoods(definition, `pace ${seed}`));
  return definition.goals.map((goal) => sum(played.map((times) => times[goal])) / games);
}

function secondsToFoods(definition: SnakeDefinition, seed: string): number[] {
  const match = startSnake(definition, 'level', [{ name: 'Ann', player: 'human' }], seed);
  const { field } = match.game;
  const follower = new TailFollower(field, randomStream(seed, 'bots'));
  const times = [0];
  let seconds = 0;
  while (!match.over && !match.isCleared) {
    const [{ body, heading }] = match.state.snakes;
    seconds += (DETOURS * match.stepMs()) / 1000;
    match.play([directionTo(field, body[0], follower.next(match.state)) ?? heading]);
    const [{ eaten }] = match.state.snakes;
    times[eaten] ??= seconds + eaten * SECONDS_A_FOOD;
  }
  return times;
}

import { Autopilot } from '../bots/snake/autopilot';
import { pick, randomStream } from '../core/random';
import { createField, type SnakeLevel } from '../snake/field';
import { freeCells, placeFood, step } from '../snake/rules';
import { initialSnakeState } from '../snake/start';
import { winner, type SnakeGame } from '../snake/state';
import { countLength, type BatchPlayer } from './tally';

export interface SnakeSimulation {
  readonly game: 'snake';
  readonly level: SnakeLevel;
  readonly wrap: boolean;
  readonly foods: number;
  /** The foods of the level's last goal, if it has goals. A game goes on past it. */
  readonly lastGoal?: number;
}

/** Rounds of the field without food after which a game is abandoned. */
const STARVATION = 12;

export function snakeBatchPlayer({ level, wrap, foods, lastGoal }: SnakeSimulation): BatchPlayer {
  const game: SnakeGame = { field: createField(level, wrap), foods, players: 1 };
  return (seed, games, tally) => {
    const foodLuck = randomStream(seed, 'food');
    const botLuck = randomStream(seed, 'bots');
    for (let played = 0; played < games; played++) {
      const autopilot = new Autopilot(game, botLuck);
      let state = initialSnakeState(game);
      let deadline = 0;
      let eaten = -1;
      while (state.waiting !== 'over') {
        if (state.snakes[0].eaten > eaten) {
          eaten = state.snakes[0].eaten;
          deadline = state.steps + STARVATION * game.field.floor.length;
        }
        if (state.steps > deadline) break;
        state =
          state.waiting === 'food'
            ? placeFood(game, state, pick(foodLuck, freeCells(game, state)))
            : step(game, state, [autopilot.steer(state)]);
      }
      tally.games++;
      tally.cells += state.snakes[0].body.length;
      if (lastGoal !== undefined && state.snakes[0].eaten >= lastGoal) tally.reachedGoal++;
      if (state.waiting !== 'over') tally.unfinished++;
      else countLength(tally, state.steps);
      if (state.waiting === 'over' && winner(state) === 0) tally.wins[0]++;
    }
  };
}

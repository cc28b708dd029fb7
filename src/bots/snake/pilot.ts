import type { Random } from '../../core/random';
import type { Direction } from '../../snake/field';
import type { SnakeGame, SnakeState } from '../../snake/state';
import type { BotLevel } from '../levels';
import { Autopilot } from './autopilot';

/** Steers one snake. It is asked once a step, while the state waits for steering. */
export interface Pilot {
  steer(state: SnakeState): Direction;
}

export function pilotFor(game: SnakeGame, seat: number, _level: BotLevel, random: Random): Pilot {
  return new Autopilot(game, seat, random);
}

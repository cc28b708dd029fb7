import type { Random } from '../../core/random';
import type { Direction } from '../../snake/field';
import type { SnakeGame, SnakeState } from '../../snake/state';
import { Autopilot } from './autopilot';
import { ExpertRival } from './expert-rival';
import { easyRival, normalRival } from './plain-rivals';
import { Rival, type Duellist } from './rival';

/** Steers one snake. It is asked once a step, while the state waits for steering. */
export interface Pilot {
  steer(state: SnakeState): Direction;
}

const STRATEGIES = {
  easy: easyRival,
  normal: normalRival,
  expert: (self: Duellist) => new ExpertRival(self),
};
type Level = keyof typeof STRATEGIES;

/** The level counts only in a duel. */
export function pilotFor(game: SnakeGame, seat: number, level: Level, random: Random): Pilot {
  return game.players === 1
    ? new Autopilot(game, random)
    : new Rival(game, seat, random, STRATEGIES[level]);
}

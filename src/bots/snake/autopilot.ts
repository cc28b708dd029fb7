import type { Random } from '../../core/random';
import { directionTo, WALL, type Direction } from '../../snake/field';
import type { SnakeGame, SnakeState } from '../../snake/state';
import { LanePlanner } from './lane-planner';
import { lanesOf, type Lanes } from './lanes';
import { TailFollower } from './tail-follower';

/**
 * Steers a lone snake. On a floor made of 2×2 blocks it keeps to lanes and always fills the
 * field; anywhere else, and until a snake taken over mid-game lies in lane, it follows its tail.
 */
export class Autopilot {
  private readonly lanes: readonly Lanes[];
  private readonly planners: readonly LanePlanner[];
  private readonly follower: TailFollower;
  /** The rest of the plan, last cell first, and the step at which it applies. */
  private plan: number[] = [];
  private planStep = -1;
  private stepsOutOfLane = 0;

  constructor(
    private readonly game: SnakeGame,
    random: Random,
  ) {
    this.lanes = lanesOf(game.field);
    this.planners = this.lanes.map((lanes) => new LanePlanner(lanes));
    this.follower = new TailFollower(game.field, random);
  }

  steer(state: SnakeState): Direction {
    const snake = state.snakes[0];
    if (this.plan.length === 0 || this.planStep !== state.steps)
      this.plan = this.replan(state).reverse();
    this.planStep = state.steps + 1;
    const next = this.plan.pop() ?? this.follower.next(state, this.towardsLanes(state));
    return (next !== WALL && directionTo(this.game.field, snake.body[0], next)) || snake.heading;
  }

  /** The moves that bring the snake into lane, while that has not taken too long. */
  private towardsLanes(state: SnakeState): number[] {
    const [lanes] = this.lanes;
    const [head] = state.snakes[0].body;
    const attempt = Math.floor(this.stepsOutOfLane++ / (this.game.field.floor.length * 4));
    if (!lanes || attempt % 3 !== 0) return [];
    const untouched = !state.snakes[0].body.some(
      (cell) => lanes.block[cell] === lanes.block[lanes.leave[head]],
    );
    const moves = [lanes.round[head], lanes.leave[head]];
    return untouched ? moves.reverse() : moves;
  }

  private replan(state: SnakeState): number[] {
    const snake = state.snakes[0];
    // A snake of one cell lies in every lane, also those that would have it reverse.
    if (snake.body.length < 2) return [];
    for (const planner of this.planners) {
      const path = planner.plan(snake, state.foods);
      if (path) return path;
    }
    return [];
  }
}

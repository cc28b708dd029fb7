import type { Random } from '../../core/random';
import { WALL, type Field } from '../../snake/field';
import { bonusOf, type Snake, type SnakeState } from '../../snake/state';
import { Lookout } from './lookout';

/**
 * Steers on any field: to the nearest food from which a free way leads to the tail, and otherwise
 * the long way round to the tail. It cannot crash once it has such a way. It cannot promise
 * to fill the field: it circles for ever rather than take food that would be its last.
 */
export class TailFollower {
  private readonly lookout: Lookout;
  /** The rest of the way to a fruit, last cell first, and the step at which it applies. */
  private plan: number[] = [];
  private planStep = -1;
  private hungry = 0;
  private eaten = 0;

  constructor(
    private readonly field: Field,
    private readonly random: Random,
  ) {
    this.lookout = new Lookout(field);
  }

  /** The next cell for a snake; `preferred` if that is safe. WALL if there is no way out. */
  next(state: SnakeState, preferred: readonly number[] = []): number {
    const { lookout } = this;
    const [snake] = state.snakes;
    this.hungry = snake.eaten === this.eaten ? this.hungry + 1 : 0;
    this.eaten = snake.eaten;
    const exits = lookout.exits(snake);
    const isSafe = (path: readonly number[]): boolean => {
      const moved = lookout.after(snake, path, state.foods);
      return moved.body.length === this.field.floor.length || lookout.stepsToTail(moved) > 0;
    };

    const wanted = preferred.find((cell) => exits.includes(cell) && isSafe([cell]));
    if (wanted !== undefined) return wanted;
    // Nothing can get in the way before the next meal, so only a plan's end has to be safe.
    if (this.plan.length === 0 || this.planStep !== state.steps) {
      const ways = this.waysToFruit(state, snake).filter(([first]) => exits.includes(first));
      this.plan = ways.find(isSafe)?.reverse() ?? [];
    }
    this.planStep = state.steps + 1;
    return this.plan.pop() ?? this.passTime(exits, snake, state.foods);
  }

  /** To the bonus if it will still be there, then to each food, the nearest first. */
  private waysToFruit(state: SnakeState, snake: Snake): number[][] {
    const wayTo = (cell: number): number[] => this.lookout.wayTo(cell, snake, state.foods);
    const ways = state.foods.map(wayTo).sort((a, b) => a.length - b.length);
    const bonus = bonusOf(state);
    if (!bonus) return ways;
    const toBonus = wayTo(bonus.cell);
    return state.steps + toBonus.length <= bonus.until ? [toBonus, ...ways] : ways;
  }

  /** The exit furthest from the tail. If none leads there, the one with the best hope. */
  private passTime(exits: readonly number[], snake: Snake, foods: readonly number[]): number {
    const cells = this.field.floor.length;
    // Some chance in the choice keeps the snake out of loops that never pass the food.
    const noise = this.hungry > cells ? cells : 1;
    const scores = exits.map((cell) => {
      const moved = this.lookout.after(snake, [cell], foods);
      const steps = this.lookout.stepsToTail(moved);
      if (steps > 0) return cells + steps + this.random() * noise;
      return this.lookout.stepsToTrail(moved);
    });
    return exits[scores.indexOf(Math.max(...scores))] ?? WALL;
  }
}

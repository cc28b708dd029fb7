import { indexOfMax } from '../../core/lists';
import type { SnakeState } from '../../snake/state';
import { winsHeadOn } from './caution';
import type { Ways } from './flood';
import { Landmarks } from './landmarks';
import type { Clock, Duellist, Strategy } from './rival';
import { Skirmish } from './skirmish';

/** Steps in which the other snake comes no nearer to its food, before that is contested after all. */
const DAWDLING = 3;
/** How many of the nearest cells are compared as places to wait in. */
const POSTS = 400;
const STEPS_AHEAD = 4;
/** How many of the nearest foods it chooses from. */
const CHOICES = 5;
/** From this many steps on, the next food is no nearer than a new one is likely to be. */
const FAR_ONWARD = 10;

interface Food {
  readonly cell: number;
  readonly steps: number;
  readonly ways: Ways;
}

/**
 * Goes for the food that it can reach first. When there is none, it moves to where it will be
 * nearer to most of the floor once the other snake has eaten.
 */
export class ExpertRival implements Strategy {
  private readonly landmarks: Landmarks;
  private readonly skirmish: Skirmish;
  private otherDistance = Infinity;
  private dawdled = 0;

  constructor(private readonly self: Duellist) {
    this.landmarks = new Landmarks(self.game.field, self.random);
    this.skirmish = new Skirmish(self.game, self.seat, STEPS_AHEAD);
  }

  wish(state: SnakeState, { hunger }: Clock): Ways {
    const { game, seat } = this.self;
    const other = 1 - seat;
    this.landmarks.survey();
    if (hunger === 0) [this.otherDistance, this.dawdled] = [Infinity, 0];

    const [target] = this.nearestFoods(state, other, 1);
    const leadNeeded = +winsHeadOn(game, state, other);
    const foods = this.nearestFoods(state, seat, CHOICES);
    if (!target) return foods.at(0)?.ways ?? 0;
    // The other snake is expected to eat its nearest food first, and to go on from there.
    const winnable = foods.filter(
      ({ cell, steps }) =>
        steps + leadNeeded <= target.steps + this.landmarks.between(target.cell, cell),
    );
    if (winnable.length > 0) {
      const worth = winnable.map((food) => this.worth(food, foods, target));
      return winnable[indexOfMax(worth)].ways;
    }

    if (target.steps >= this.otherDistance) this.dawdled++;
    this.otherDistance = target.steps;
    const isLastFood = state.snakes[other].eaten + 1 === game.duel?.foods;
    return isLastFood || this.dawdled >= DAWDLING
      ? (foods.at(0)?.ways ?? 0)
      : this.waysToPost(target.cell, target.steps);
  }

  safety(state: SnakeState, exits: readonly number[]): number[] {
    return this.skirmish.judge(state, exits);
  }

  private nearestFoods({ foods }: SnakeState, seat: number, most: number): Food[] {
    const { flood } = this.self;
    const found: Food[] = [];
    flood.spread([seat], (cell) => {
      if (!foods.includes(cell)) return false;
      found.push({ cell, steps: flood.distance[cell], ways: flood.ways[cell] });
      return found.length === Math.min(most, foods.length);
    });
    return found;
  }

  /** In steps saved: it pays to be near, to have more food close by, and to rob the other snake. */
  private worth(food: Food, foods: readonly Food[], target: Food): number {
    const onward = foods
      .filter(({ cell }) => cell !== food.cell && cell !== target.cell)
      .map(({ cell }) => this.landmarks.between(food.cell, cell));
    const robbed = food.cell === target.cell ? food.steps : 0;
    return robbed - food.steps - Math.min(FAR_ONWARD, ...onward) / 2;
  }

  /** Towards the best cell that it can reach in the steps until the other snake is on the food. */
  private waysToPost(food: number, steps: number): Ways {
    const { seat, flood } = this.self;
    let best = -Infinity;
    let ways = 0;
    let compared = 0;
    flood.spread([seat], (cell) => {
      if (flood.distance[cell] > steps) return true;
      const advantage = this.landmarks.advantage(cell, food);
      if (advantage > best) [best, ways] = [advantage, flood.ways[cell]];
      return ++compared === POSTS;
    });
    return ways;
  }
}

import { pick, randomStream, type Random } from '../core/random';
import { rollOf, type ChanceAction } from '../race/action';
import { starters, type RaceGame } from '../race/game';
import { drawOdds } from '../race/odds';
import { currentFork, type RaceState } from '../race/state';

/**
 * A seed's dice and tile draws. Every seat has its own dice, so a seat's nth roll is the same
 * whatever anybody chooses.
 */
export class ChanceSource {
  private readonly dice: Random[];
  private readonly effects: Random;
  private readonly lots: Random;

  constructor(seed: string, players: number) {
    this.dice = Array.from({ length: players }, (_, seat) => randomStream(seed, `dice ${seat}`));
    this.effects = randomStream(seed, 'effects');
    this.lots = randomStream(seed, 'starter');
  }

  /** Who has the first turn of the next game. */
  starter(game: RaceGame): number {
    return pick(this.lots, starters(game));
  }

  next({ die, rules }: RaceGame, state: RaceState): ChanceAction {
    if (state.waiting !== 'roll') return drawOdds(currentFork(state).effect).at(this.effects());
    const random = this.dice[state.turn];
    let roll = die.at(random());
    for (let thrown = 1; thrown < rules.dice; thrown++)
      roll = rollOf([...roll.dice, die.at(random()).total]);
    return roll;
  }
}

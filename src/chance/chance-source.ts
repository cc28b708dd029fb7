import { randomIndex, randomStream, type Random } from '../core/random';
import { rollOf, type ChanceAction } from '../race/action';
import type { RaceGame } from '../race/game';
import { currentFork, type RaceState } from '../race/state';

/**
 * A seed's dice and tile draws. Every seat has its own dice, so a seat's nth roll is the same
 * whatever anybody chooses.
 */
export class ChanceSource {
  private readonly dice: Random[];
  private readonly effects: Random;

  constructor(seed: string, players: number) {
    this.dice = Array.from({ length: players }, (_, seat) => randomStream(seed, `dice ${seat}`));
    this.effects = randomStream(seed, 'effects');
  }

  next(game: RaceGame, state: RaceState): ChanceAction {
    if (state.waiting !== 'roll') return this.draw(state);
    const random = this.dice[state.turn];
    const { dice, dieSides } = game.rules;
    return dice === 1
      ? game.rolls[randomIndex(random, dieSides)].action
      : throwDice(random, dice, dieSides);
  }

  private draw(state: RaceState): ChanceAction {
    const { options } = currentFork(state).effect;
    return { type: 'draw', option: randomIndex(this.effects, options.length) };
  }
}

function throwDice(random: Random, dice: number, sides: number): ChanceAction {
  const faces: number[] = [];
  while (faces.length < dice) faces.push(1 + randomIndex(random, sides));
  return rollOf(faces);
}

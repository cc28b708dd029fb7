import { range } from '../core/lists';
import { randomStream, shuffled } from '../core/random';

/** The order of a deck's cards for a seed. No card comes again before all have come. */
export class DeckOrder {
  private readonly order: number[] = [];
  private readonly random;

  constructor(
    seed: string,
    deck: string,
    private readonly size: number,
  ) {
    this.random = randomStream(seed, `deck ${deck}`);
  }

  /** The card of the nth draw, from 0. */
  at(draw: number): number {
    const { order } = this;
    while (order.length <= draw) {
      const round = shuffled(this.random, range(this.size));
      // Nor does the last of one round begin the next.
      if (round[0] === order.at(-1)) round.reverse();
      for (const card of round) order.push(card);
    }
    return order[draw];
  }
}

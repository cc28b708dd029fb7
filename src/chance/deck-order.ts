import { range } from '../core/lists';
import { randomStream, shuffled } from '../core/random';

export interface Dealt {
  readonly card: number;
  readonly seat: number;
}

/** The order of a deck's cards for a seed. No card comes again before all have come. */
export class DeckOrder {
  private readonly rounds: number[][] = [];
  private readonly random;

  constructor(
    seed: string,
    deck: string,
    private readonly size: number,
  ) {
    this.random = randomStream(seed, `deck ${deck}`);
  }

  /** If it can be helped, not the card before it, nor one that this seat had in the round before. */
  next(dealt: readonly Dealt[], seat: number): number {
    const { size } = this;
    const index = Math.floor(dealt.length / size);
    const used = new Set(dealt.slice(index * size).map(({ card }) => card));
    const before = dealt.slice(Math.max(0, index - 1) * size, index * size);
    const known = new Set(before.flatMap((each) => (each.seat === seat ? each.card : [])));
    const isFresh = (card: number): boolean => !used.has(card) && card !== dealt.at(-1)?.card;
    const round = this.round(index);
    return (
      round.find((card) => isFresh(card) && !known.has(card)) ?? round.find(isFresh) ?? round[0]
    );
  }

  private round(index: number): readonly number[] {
    while (this.rounds.length <= index) this.rounds.push(shuffled(this.random, range(this.size)));
    return this.rounds[index];
  }
}

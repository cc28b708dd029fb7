import type { RaceDefinition } from '../boards/format/definition';
import { DeckOrder, type Dealt } from '../chance/deck-order';
import type { Drew, RaceEvent } from '../race/events';
import type { RaceRecord } from './record';

type Drawn = NonNullable<RaceRecord['cards']>;

/** Says which card each draw of a match brings: the recorded one, or else the seed's. */
export class CardDealer {
  /** From all decks, in order. */
  readonly draws: Drew[] = [];
  private readonly decks = new Map<string, { order: DeckOrder; drawn: Dealt[] }>();
  private readonly recorded: Map<string, readonly number[]>;
  private readonly places = new WeakMap<RaceEvent, number>();

  constructor({ decks }: RaceDefinition, seed: string, recorded: Drawn = []) {
    this.recorded = new Map(recorded.map(({ deck, drawn }) => [deck, drawn]));
    for (const [deck, { length }] of decks)
      this.decks.set(deck, { order: new DeckOrder(seed, deck, length), drawn: [] });
  }

  /** The same events, with the cards named. */
  deal(events: readonly RaceEvent[]): readonly RaceEvent[] {
    if (this.decks.size === 0) return events;
    return events.map((event) => {
      const deck = event.type === 'drew' && this.decks.get(event.deck);
      if (!deck) return event;
      const recorded = this.recorded.get(event.deck)?.at(deck.drawn.length);
      const card = recorded ? recorded - 1 : deck.order.next(deck.drawn, event.seat);
      const dealt = { ...event, card };
      this.places.set(dealt, this.draws.push(dealt) - 1);
      deck.drawn.push(dealt);
      return dealt;
    });
  }

  /** From all decks together. */
  drawsBefore(dealt: Drew): number {
    return this.places.get(dealt) ?? 0;
  }

  takeBack(events: readonly RaceEvent[]): void {
    for (const event of events) {
      if (event.type !== 'drew') continue;
      this.decks.get(event.deck)?.drawn.pop();
      this.draws.pop();
    }
  }

  /** As a record writes them. */
  get drawn(): Drawn | undefined {
    const used = [...this.decks].filter(([, { drawn }]) => drawn.length > 0);
    if (used.length === 0) return undefined;
    return used.map(([deck, { drawn }]) => ({ deck, drawn: drawn.map(({ card }) => card + 1) }));
  }
}

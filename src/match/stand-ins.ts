import type { RaceRecord } from './record';

type Stretches = NonNullable<RaceRecord['standIns']>;

/**
 * Where a computer acted for people, as a record writes it: stretches of the history in which it
 * made all of one seat's actions. A seat that is handed over for a whole game is one of them.
 */
export class StandIns {
  private readonly stretches: Stretches = [];
  /** By seat, the stretch that its person has not ended yet. */
  private readonly open = new Map<number, Stretches[number]>();

  get written(): Stretches | undefined {
    return this.stretches.length > 0 ? this.stretches.map((each) => ({ ...each })) : undefined;
  }

  /** Call it for each action that is a person's to make, in order. */
  note(index: number, seat: number, byStandIn: boolean): void {
    const stretch = this.open.get(seat);
    if (!byStandIn) this.open.delete(seat);
    else if (stretch) stretch.to = index + 1;
    else {
      const begun = { seat: seat + 1, from: index + 1, to: index + 1 };
      this.stretches.push(begun);
      this.open.set(seat, begun);
    }
  }
}

/** Tells whether a computer made an action. Ask it about every action of the record, in order. */
export function readStandIns(written: Stretches = []): (index: number, seat: number) => boolean {
  const ends = new Map<number, number>();
  let next = 0;
  return (index, seat) => {
    if (written.at(next)?.from === index + 1) ends.set(seat, written[next++].to);
    return index < (ends.get(seat) ?? 0);
  };
}

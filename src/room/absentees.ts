import type { Presence } from './attendance';

/** Long enough to notice, unlock a phone and let its page find the room again. */
export const WAIT_SECONDS = 60;

/** Which of a table's absent people are waited for, and for which a computer plays. */
export class Absentees {
  /** They are not waited for a second time until they have been back. */
  private readonly givenUp = new Set<number>();

  constructor(private readonly room: { presenceAt(seat: number): Presence | 'left' }) {}

  isCovered(seat: number): boolean {
    return this.givenUp.has(seat) || this.room.presenceAt(seat) === 'left';
  }

  isExpected(seat: number): boolean {
    return this.room.presenceAt(seat) !== 'here' && !this.isCovered(seat);
  }

  giveUpOn(seat: number): void {
    this.givenUp.add(seat);
  }

  /** Call it whenever somebody may have come back. */
  review(): void {
    for (const seat of this.givenUp)
      if (this.room.presenceAt(seat) === 'here') this.givenUp.delete(seat);
  }
}

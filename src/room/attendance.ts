import type { Clock } from '../core/tick-loop';
import { ROOM_LIMITS } from './limits';
import type { Person } from './person';

/** `dropped` may be a reload, and `missed` has lasted. */
export const PRESENCES = ['here', 'dropped', 'missed'] as const;
export type Presence = (typeof PRESENCES)[number];

interface Absence {
  presence: Presence;
  stop(): void;
}

/** Who of a room is away, and for how long. */
export class Attendance {
  private readonly absences = new Map<Person, Absence>();

  constructor(
    private readonly clock: Clock,
    private readonly on: { missed(person: Person): void; longGone(person: Person): void },
  ) {}

  /** Whoever went first comes first. */
  get away(): Person[] {
    return [...this.absences.keys()];
  }

  of(person: Person): Presence {
    return this.absences.get(person)?.presence ?? 'here';
  }

  markAway(person: Person): void {
    const { clock, on } = this;
    // It is told again and again, since a reason to keep their place may end.
    const awaitLongGone = (): void => {
      absence.stop = clock.after(ROOM_LIMITS.forgetMs, () => {
        awaitLongGone();
        on.longGone(person);
      });
    };
    const absence: Absence = {
      presence: 'dropped',
      stop: clock.after(ROOM_LIMITS.graceMs, () => {
        absence.presence = 'missed';
        awaitLongGone();
        on.missed(person);
      }),
    };
    this.clear(person);
    this.absences.set(person, absence);
  }

  clear(person: Person): void {
    this.absences.get(person)?.stop();
    this.absences.delete(person);
  }
}

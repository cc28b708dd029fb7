import type { RaceTable } from '../../match/race-table';
import type { Viewer } from '../../match/table';
import { loneSeat, type OwnSeats } from '../own-seats';

/** The people at one screen, and who plays for them at the moment. */
export class OwnPeople {
  constructor(
    private readonly table: RaceTable,
    readonly seats: OwnSeats,
    /** Of a room's screen, which may be a teacher's. */
    private readonly viewer?: Viewer,
  ) {}

  get lone(): number | undefined {
    return loneSeat(this.seats);
  }

  get handedOver(): number[] {
    return this.seats.filter((seat) => !this.plays(seat));
  }

  /** The people, at any screen, for whom a computer plays now. */
  get standIns(): number[] {
    const { table } = this;
    return table.match.seats.flatMap(({ player }, seat) =>
      table.playerOf(seat) === player ? [] : [seat],
    );
  }

  /** Whether the table waits for a roll from this screen. */
  get mayRoll(): boolean {
    const { table, viewer } = this;
    const { turn, waiting } = table.match.state;
    const rollsForTeam = !!viewer && table.teaches(viewer) && table.playerOf(turn) === 'human';
    return waiting === 'roll' && !table.awaitsTeacher && (this.plays(turn) || rollsForTeam);
  }

  /** Whether somebody at this screen plays a seat now. */
  plays(seat: number): boolean {
    return this.seats.includes(seat) && this.table.playerOf(seat) === 'human';
  }
}

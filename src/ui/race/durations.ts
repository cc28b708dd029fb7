import type { Seat } from '../../match/seats';
import type { RaceBoard } from '../../race/board';
import { minutesOf, type Workload } from '../../simulation/minutes';
import { TEMPO } from '../../view/race/reel';
import type { Shell } from '../shell/scene';

/** How long games would take, from trial games that are played once for each set of rules. */
export class Durations {
  private readonly known = new Map<string, Workload>();
  private readonly owner = new AbortController();
  private busy = false;

  constructor(private readonly shell: Shell) {}

  /** In words, once it is known. */
  of(board: RaceBoard, seats: readonly Seat[]): string | undefined {
    const minutes = this.minutesOn(board, seats);
    return minutes === undefined ? undefined : this.shell.messages.setup.minutes(minutes);
  }

  /** One job runs at a time, so rules that were only passed cost none. */
  minutesOn(board: RaceBoard, seats: readonly Seat[]): number | undefined {
    const { shell, known } = this;
    const { preferences } = shell;
    const players = seats.length;
    const key = JSON.stringify([{ ...board.rules, landOnOpponent: undefined }, players]);
    const workload = known.get(key);
    if (!workload && !this.busy) {
      this.busy = true;
      shell.when(shell.jobs.run('workload', { board, players }, this.owner.signal), (found) => {
        this.busy = false;
        known.set(key, found);
      });
    }
    if (!workload) return undefined;
    const minutes = minutesOf(workload, {
      people: seats.filter(({ player }) => player === 'human').length / players,
      tempo: TEMPO[preferences.get('pace')],
      autoRoll: preferences.get('autoRoll'),
    });
    return Math.max(1, Math.round(minutes));
  }

  close(): void {
    this.owner.abort();
  }
}

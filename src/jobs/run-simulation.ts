import { freshSeed } from '../core/random';
import type { Clock } from '../core/tick-loop';
import { batchSize, seatCount, type Simulation } from '../simulation/batches';
import { addTally, emptyTally, type Tally } from '../simulation/tally';
import type { JobRunner } from './jobs';
import { ignoreAbandoned } from './owner';

export interface SimulationControls {
  /** One for each core. All but the first join in only once the run proves long. */
  readonly runners: readonly JobRunner[];
  readonly clock: Clock;
  readonly signal: AbortSignal;
  onProgress(tally: Tally): void;
}

/** A runner's share is sized to take about this long, which paces the progress reports. */
const SHARE_MS = 150;

/** Plays a simulation on several threads. If aborted, it returns the games played so far. */
export async function runSimulation(
  simulation: Simulation,
  controls: SimulationControls,
): Promise<Tally> {
  const { runners, clock, signal } = controls;
  const id = freshSeed();
  const batches = Math.ceil(simulation.games / batchSize(simulation));
  const total = emptyTally(seatCount(simulation));
  let next = 0;

  const work = async (runner: JobRunner): Promise<void> => {
    for (let share = 1; next < batches && !signal.aborted;) {
      const from = next;
      const to = (next = Math.min(batches, from + share));
      const started = clock.now();
      addTally(total, await runner.run('batches', { id, simulation, from, to }, signal));
      controls.onProgress(total);
      const fitting = Math.floor((share * SHARE_MS) / Math.max(1, clock.now() - started));
      share = Math.max(1, Math.min(share * 4, fitting));
    }
  };

  const first = work(runners[0]);
  let cancelWait = (): void => undefined;
  const provedLong = new Promise<void>((resolve) => (cancelWait = clock.after(SHARE_MS, resolve)));
  const others = Promise.race([provedLong, first]).then(() =>
    Promise.all(runners.slice(1).map(work)),
  );
  await Promise.all([first, others]).catch(ignoreAbandoned).finally(cancelWait);
  return total;
}

import { raceBatchPlayer, type RaceSimulation } from './simulate-race';
import { snakeBatchPlayer, type SnakeSimulation } from './simulate-snake';
import { emptyTally, type Tally } from './tally';

export type Simulation = (RaceSimulation | SnakeSimulation) & {
  readonly games: number;
  readonly seed: string;
};

/**
 * Games are played in batches with a seed each. The size depends on the simulation alone, so the
 * result is the same however the batches are shared out among threads.
 */
export function batchSize(simulation: Simulation): number {
  return simulation.game === 'snake' || simulation.seats.includes('expert') ? 1 : 50;
}

export function seatCount(simulation: Simulation): number {
  return simulation.game === 'snake' ? 1 : simulation.seats.length;
}

/** Plays the batches from `from` up to, but not including, `to`. */
export type BatchRange = (from: number, to: number) => Tally;

export function batchRange(simulation: Simulation): BatchRange {
  const play =
    simulation.game === 'snake' ? snakeBatchPlayer(simulation) : raceBatchPlayer(simulation);
  const size = batchSize(simulation);
  return (from, to) => {
    const tally = emptyTally(seatCount(simulation));
    for (let batch = from; batch < to; batch++) {
      play(`${simulation.seed}/${batch}`, Math.min(size, simulation.games - batch * size), tally);
    }
    return tally;
  };
}

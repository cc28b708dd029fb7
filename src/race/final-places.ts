import type { RaceGame } from './game';
import { hasFinished, outcome } from './outcome';
import { progress, standings, type Position } from './position';

/** The seats in each place if the game ended here. The first to finish may be of a team that lost. */
export function finalPlaces(game: RaceGame, position: Position): readonly (readonly number[])[] {
  return outcome(game, { places: standings(game, position) })?.places ?? [];
}

/** The same with ties: each place has all the sides that have come equally far. */
export function placesWithTies(game: RaceGame, position: Position): number[][][] {
  const way = (side: readonly number[]): number =>
    side.every((seat) => hasFinished(position, seat))
      ? NaN
      : side.reduce((total, seat) => total + progress(game, position.steps, seat), 0);
  const places: number[][][] = [];
  for (const side of finalPlaces(game, position)) {
    const last = places.at(-1);
    if (last && way(last[0]) === way(side)) last.push([...side]);
    else places.push([[...side]]);
  }
  return places;
}

/** By seat, from 1. After two who tie for first, the next is third. */
export function ranksWithTies(game: RaceGame, position: Position): number[] {
  const places = placesWithTies(game, position);
  return game.starts.map((_, seat) => {
    const place = places.findIndex((sides) => sides.flat().includes(seat));
    return places.slice(0, place).flat().length + 1;
  });
}

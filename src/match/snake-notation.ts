import { DIRECTIONS, type Direction } from '../snake/field';

const letterOf = (direction: Direction): string => direction[0].toUpperCase();

/** "D5 R3" for five steps down and three to the right. */
export function writeMoves(moves: readonly Direction[]): string {
  const runs: string[] = [];
  for (let start = 0, end = 1; start < moves.length; end++) {
    if (moves[end] === moves[start]) continue;
    runs.push(`${letterOf(moves[start])}${end - start}`);
    start = end;
  }
  return runs.join(' ');
}

const BY_LETTER = new Map(DIRECTIONS.map((direction) => [letterOf(direction), direction]));

/** Gives one move at a time, since a few letters can stand for millions. Undefined is a mistake. */
export function* readMoves(text: string): Generator<Direction | undefined, void> {
  for (const [run] of text.matchAll(/\S+/g)) {
    const direction = BY_LETTER.get(run[0]);
    if (!direction || !/^.\d{1,9}$/.test(run)) yield undefined;
    else for (let left = Number(run.slice(1)); left > 0; left--) yield direction;
  }
}

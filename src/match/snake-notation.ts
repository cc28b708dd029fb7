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

/** Undefined if the text is not moves, or more than `limit` of them. */
export function readMoves(text: string, limit: number): Direction[] | undefined {
  const moves: Direction[] = [];
  for (const [run] of text.matchAll(/\S+/g)) {
    const direction = DIRECTIONS.find((each) => letterOf(each) === run[0]);
    const count = /^.\d+$/.test(run) ? Number(run.slice(1)) : Infinity;
    if (!direction || moves.length + count > limit) return undefined;
    for (let left = count; left > 0; left--) moves.push(direction);
  }
  return moves;
}

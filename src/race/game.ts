import { rollOf, type Chance } from './action';
import { baseStep, finishStep, type RaceBoard, type RaceRules, type Route } from './board';

/**
 * A board with a number of players: what stays the same for a whole game. Pieces are numbered
 * through all seats, so with four pieces each, seat 1 owns pieces 4 to 7.
 */
export interface RaceGame {
  readonly board: RaceBoard;
  readonly rules: RaceRules;
  readonly players: number;
  /** The start that each seat plays from, which also decides its colour. */
  readonly starts: readonly number[];
  readonly routes: readonly Route[];
  /** For each piece, the cell at each step. */
  readonly pieceCells: readonly (readonly number[])[];
  /** Whether opponents can stop a move or turn it back. */
  readonly stacksHinder: boolean;
  readonly base: number;
  readonly finish: number;
  /** One roll for each total that the dice can show. */
  readonly rolls: readonly Chance[];
}

/** Two players on four starts sit opposite each other. */
export function startsFor(board: RaceBoard, players: number): number[] {
  const spacing = players === 2 && board.routes.length === 4 ? 2 : 1;
  return Array.from({ length: players }, (_, seat) => seat * spacing);
}

export function createGame(
  board: RaceBoard,
  players: number,
  starts: readonly number[] = startsFor(board, players),
): RaceGame {
  const routes = starts.map((start) => board.routes[start % board.routes.length]);
  return {
    board,
    // A copy, so that the rules have one shape in V8 wherever the board came from.
    rules: { ...board.rules },
    players,
    starts,
    routes,
    pieceCells: routes.flatMap(({ cells }) =>
      new Array<readonly number[]>(board.rules.pieces).fill(cells),
    ),
    stacksHinder: board.rules.passStack !== 'free' || board.rules.landOnStack === 'blocked',
    base: baseStep(board.rules),
    finish: finishStep(board),
    rolls: rollsByTotal(board.rules),
  };
}

export function seatOf(game: RaceGame, piece: number): number {
  return (piece / game.rules.pieces) | 0;
}

export function firstPiece(game: RaceGame, seat: number): number {
  return seat * game.rules.pieces;
}

function rollsByTotal({ dice, dieSides }: RaceRules): Chance[] {
  let totals = [{ faces: [] as number[], probability: 1 }];
  for (let die = 0; die < dice; die++) {
    const next: typeof totals = [];
    totals.forEach(({ faces, probability }, index) => {
      for (let side = 0; side < dieSides; side++) {
        next[index + side] ??= { faces: [...faces, side + 1], probability: 0 };
        next[index + side].probability += probability / dieSides;
      }
    });
    totals = next;
  }
  return totals.map(({ faces, probability }) => ({ action: rollOf(faces), probability }));
}

/** One piece alone on a route: what the board does to a piece when nobody interferes. */
export function soloGame(board: RaceBoard, start: number): RaceGame {
  const rules: RaceRules = { ...board.rules, pieces: 1, thirdSix: 'none' };
  return createGame({ ...board, rules }, 1, [start]);
}

import { quickExpertBot } from '../bots/expert';
import { sum } from '../core/lists';
import { playersInteract, type RaceBoard } from '../race/board';
import { createGame, type RaceGame } from '../race/game';
import { initialState } from '../race/state';
import { ChanceSource } from './chance-source';
import { solveIndependent } from './independent';
import { summarizeLengths, type Lengths } from './lengths';
import { playOut, type Decide } from './play-out';
import { isSolvable, solve } from './solve';
import { landedCell, NO_CELL } from './transitions';
import { Table } from './table';
import { lengthShares, traffic } from './traffic';

interface Figures {
  readonly players: number;
  readonly winProbability: readonly number[];
  readonly expectedRolls: number;
  readonly lengths: Lengths;
  /** For each cell, how often a roll ends on it in a game. */
  readonly landings: readonly number[];
}

export interface ExactAnalysis extends Figures {
  readonly method: 'exact';
  readonly states: number;
}

export interface SimulatedAnalysis extends Figures {
  readonly method: 'simulated';
  /** Why it is not exact: tiles are dealt, many pieces interact, or solving took too much. */
  readonly reason: 'dealt' | 'interaction' | 'budget';
  readonly games: number;
  readonly unfinished: number;
  /** Half the width of the 95% interval; for the seats, the widest. */
  readonly marginOfError: { readonly winProbability: number; readonly expectedRolls: number };
}

export type Analysis = ExactAnalysis | SimulatedAnalysis;

export interface AnalysisRequest {
  readonly board: RaceBoard;
  readonly players: number;
  readonly seed: string;
}

/** How a board plays under best play: exactly where that can be had, else by simulation. */
export function analyze(request: AnalysisRequest): Analysis {
  const game = createGame(request.board, request.players);
  if (game.board.chanceTiles.length > 0) return simulated(request, 'dealt', FULL_EFFORT);
  if (!isSolvable(game) && playersInteract(game.board))
    return simulated(request, 'interaction', FULL_EFFORT);
  const exact =
    game.players <= 2
      ? (jointly(game) ?? separately(game, request))
      : (separately(game, request) ?? jointly(game));
  return exact ?? simulated(request, 'budget', FULL_EFFORT);
}

function jointly(game: RaceGame): ExactAnalysis | undefined {
  const solution = isSolvable(game) ? solve(game) : undefined;
  const counted = solution && traffic(solution);
  const shares = solution && counted && lengthShares(solution);
  if (!solution || !counted || !shares) return undefined;
  return {
    method: 'exact',
    players: game.players,
    winProbability: solution.chancesFrom(initialState(game)) ?? [],
    expectedRolls: counted.expectedRolls,
    states: solution.graph.size,
    lengths: summarizeLengths(shares, 'exact'),
    landings: counted.landings,
  };
}

function separately(game: RaceGame, request: AnalysisRequest): ExactAnalysis | undefined {
  const result = game.players > 1 && !playersInteract(game.board) && solveIndependent(game);
  if (!result) return undefined;
  const { winProbability, expectedRolls, states, landings } = result;
  // Separate races give the length in rounds; only whole games give it in rolls.
  const { lengths } = simulated(request, 'budget', FULL_EFFORT / 8);
  return {
    method: 'exact',
    players: game.players,
    winProbability,
    expectedRolls,
    states,
    lengths,
    landings,
  };
}

/** A simulation's fixed amount of work, in rolls: a few seconds' worth. */
const FULL_EFFORT = 8_000_000;
const ROLLS_PER_DECISION = 30;
const ROLLS_PER_TABLE_ENTRY = 2;
const MAX_GAMES = 100_000;
const Z_95 = 1.96;

function simulated(
  { board, players, seed }: AnalysisRequest,
  reason: SimulatedAnalysis['reason'],
  effort: number,
): SimulatedAnalysis {
  const table = new Table(board, players);
  const nextGame = table.games(seed);
  const chance = new ChanceSource(seed, players);
  const wins = new Array<number>(players).fill(0);
  const landings = new Array<number>(board.cellCount).fill(0);
  const counts: number[] = [];
  let games = 0;
  for (let left = effort; left > 0 && games < MAX_GAMES; games++) {
    const game = nextGame();
    const bot = quickExpertBot(game);
    // On a new deal, the first decision has the bot work out its tables.
    let setUp =
      board.chanceTiles.length > 0 ? game.finish * game.rolls.length * ROLLS_PER_TABLE_ENTRY : 0;
    const decide: Decide = (state) => {
      left -= ROLLS_PER_DECISION + setUp;
      setUp = 0;
      return bot(state);
    };
    const { winner, rolls } = playOut(game, chance, decide, (_, events) => {
      const cell = landedCell(game, events);
      if (cell !== NO_CELL) landings[cell]++;
    });
    if (winner !== undefined) wins[winner]++;
    counts[rolls] = (counts[rolls] ?? 0) + 1;
    left -= rolls + table.workPerGame;
  }
  const shares = Array.from(counts, (count = 0) => count / games);
  const expectedRolls = sum(shares.map((share, rolls) => share * rolls));
  const variance = sum(shares.map((share, rolls) => share * (rolls - expectedRolls) ** 2));
  const winProbability = wins.map((count) => count / games);
  return {
    method: 'simulated',
    players,
    winProbability,
    expectedRolls,
    reason,
    games,
    unfinished: games - sum(wins),
    marginOfError: {
      winProbability: Math.max(...winProbability.map((share) => shareMargin(share, games))),
      expectedRolls: Z_95 * Math.sqrt(variance / games),
    },
    lengths: summarizeLengths(shares, 'simulated'),
    landings: landings.map((count) => count / games),
  };
}

/** Half the width of the 95% interval of a share measured over so many games. */
export function shareMargin(share: number, games: number): number {
  return Z_95 * Math.sqrt((share * (1 - share)) / games);
}

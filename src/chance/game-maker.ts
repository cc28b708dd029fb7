import { randomStream } from '../core/random';
import type { RaceBoard } from '../race/board';
import { createGame, type RaceGame } from '../race/game';
import { Dealer, withDeal } from './deal';

/** Sets up one game after another on a board: a new deal each time, if it has chance tiles. */
export class GameMaker {
  private readonly dealer: Dealer;
  private readonly fixed: RaceGame | undefined;

  constructor(
    private readonly board: RaceBoard,
    private readonly players: number,
  ) {
    this.dealer = new Dealer(board, players > 1);
    this.fixed = board.chanceTiles.length === 0 ? createGame(board, players) : undefined;
  }

  /** What setting up all its games has cost, roughly in rolls. */
  get work(): number {
    return this.dealer.work;
  }

  /** What sets up the games of one seed. */
  games(seed: string): () => RaceGame {
    const dealing = randomStream(seed, 'deal');
    return () =>
      this.fixed ?? createGame(withDeal(this.board, this.dealer.deal(dealing)), this.players);
  }
}

import type { Random } from '../core/random';
import type { RaceBoard, Tile } from '../race/board';
import { hasTraps, REACH_WORK } from '../race/reach';
import { EFFECTS_PER_ROLL, WorkBudget } from '../race/work-budget';

/** The tile that each lucky cell was dealt. */
export type Deal = ReadonlyMap<number, Tile>;

/** After this many walled deals the game is played without its chance tiles. */
export const MAX_DEALS = 50;

export function withDeal(board: RaceBoard, deal: Deal): RaceBoard {
  const routes = board.routes.map(({ cells, tiles }) => ({
    cells,
    tiles: cells.map((cell, step) => tiles[step] ?? deal.get(cell)),
  }));
  return { ...board, routes, chanceTiles: [], freeCells: [] };
}

/** Whether some deal might leave a piece with no way to the finish. */
export function dealCanWall(board: RaceBoard, crowded: boolean): boolean {
  const filled = board.chanceTiles.map(({ tile }) =>
    withDeal(board, new Map(board.freeCells.map((cell) => [cell, tile]))),
  );
  return filled.length > 0 && hasTraps([board, ...filled], crowded);
}

/** Deals a board's chance tiles, again if they wall the track. */
export class Dealer {
  readonly needsChecking: boolean;
  /** What all its deals have cost, roughly in rolls. */
  work = 0;

  constructor(
    private readonly board: RaceBoard,
    private readonly crowded: boolean,
  ) {
    // A chain can pass through several dealt tiles, which dealCanWall does not look at.
    this.needsChecking =
      board.chanceTiles.length > 0 && (board.rules.chain || dealCanWall(board, crowded));
  }

  deal(random: Random): Deal {
    if (this.board.chanceTiles.length === 0) return new Map();
    for (let attempt = 0; attempt < MAX_DEALS; attempt++) {
      const deal = this.scatter(random);
      this.work += this.board.cellCount / 4;
      if (!this.needsChecking || !this.walls(deal)) return deal;
    }
    return new Map();
  }

  private walls(deal: Deal): boolean {
    const budget = new WorkBudget(REACH_WORK);
    const isWalled = hasTraps([withDeal(this.board, deal)], this.crowded, budget);
    this.work += budget.used / EFFECTS_PER_ROLL;
    return isWalled;
  }

  private scatter(random: Random): Deal {
    const deal = new Map<number, Tile>();
    for (const cell of this.board.freeCells) {
      let draw = random();
      const dealt = this.board.chanceTiles.find(({ chance }) => (draw -= chance) < 0);
      if (dealt) deal.set(cell, dealt.tile);
    }
    return deal;
  }
}

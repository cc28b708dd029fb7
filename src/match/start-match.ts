import type {
  Definition,
  RaceDefinition,
  SnakeDefinition,
  SnakeRules,
} from '../boards/format/definition';
import { firstError, type Problem } from '../boards/format/problem';
import type { RaceDocument, SnakeDocument, TileDocument } from '../boards/format/schema';
import { loadBoardValue } from '../boards/load-text';
import { framedRows } from '../boards/snake/compile-snake';
import { ChanceSource } from '../chance/chance-source';
import { Dealer } from '../chance/deal';
import { freshSeed, randomStream } from '../core/random';
import type { HouseRules } from '../race/board';
import { createGame } from '../race/game';
import { resizeLevel } from '../snake/field';
import type { Messages } from '../text/messages';
import { withConsequences } from './house-rules';
import { RaceMatch } from './race-match';
import type { MatchHeader } from './record';
import { recoloredSeats } from './seat-colors';
import { fillRaceSeats, fillSnakeSeats, type Seat, type SeatWish } from './seats';
import { SnakeMatch } from './snake-match';

export type Match = RaceMatch | SnakeMatch;

function newHeader(boardId: string, seats: readonly Seat[], seed: string): MatchHeader {
  return { id: freshSeed(), boardId, seats: [...seats], seed };
}

/** A record has no file name to take a board's name from, so the name goes into the document. */
function withOwnName<D extends Definition>(definition: D): D {
  return { ...definition, document: { ...definition.document, name: definition.name } };
}

/** The board with other house rules, or the problem that they would give it. */
export function withHouseRules(
  definition: RaceDefinition,
  changed: Partial<HouseRules>,
): RaceDefinition | Problem {
  const { document, name, board } = definition;
  const rules = withConsequences(board.rules, changed);
  const loaded = loadBoardValue({ ...document, name, rules: { ...document.rules, ...rules } });
  return loaded.definition?.game === 'race' ? loaded.definition : firstError(loaded.problems);
}

export function withColors(
  definition: RaceDefinition,
  wishes: readonly SeatWish[],
): RaceDefinition {
  const { document, name } = definition;
  const seats = recoloredSeats(definition, wishes);
  const loaded = seats && loadBoardValue({ ...document, name, seats }).definition;
  return loaded?.game === 'race' ? loaded : definition;
}

/** The board with its chance tiles dealt and written down as ordinary ones. */
export function dealBoard(definition: RaceDefinition, seed: string): RaceDefinition {
  const { board, document, players } = definition;
  if (board.chanceTiles.length === 0) return definition;
  const dealt = [...new Dealer(board, players.max > 1).deal(randomStream(seed, 'deal'))];
  const tiles = Object.entries(document.tiles ?? {}).map(([key, tile]): [string, TileDocument] => {
    const cells = dealt.filter(([, lucky]) => lucky.key === key).map(([cell]) => cell);
    return [key, { ...tile, chance: undefined, at: [...(tile.at ?? []), ...cells] }];
  });
  const written: RaceDocument = { ...document, tiles: Object.fromEntries(tiles) };
  const loaded = loadBoardValue(written).definition;
  if (loaded?.game !== 'race') throw new Error('A checked deal gave a board that does not load');
  return loaded;
}

export function startRace(
  definition: RaceDefinition,
  boardId: string,
  seats: readonly Seat[],
  seed = freshSeed(),
): RaceMatch {
  const named = withOwnName(definition);
  const game = createGame(named.board, seats.length);
  const isDrawn = game.rules.whoStarts === 'drawn';
  const starter = isDrawn ? new ChanceSource(seed, game.players).starter(game) + 1 : undefined;
  const header = { ...newHeader(boardId, seats, seed), starter };
  return new RaceMatch(header, dealBoard(named, seed), named);
}

export interface SnakeOptions extends Partial<SnakeRules> {
  /** The inside of a level without walls. */
  readonly size?: readonly [width: number, height: number];
}

export function isOpenField({ level }: SnakeDefinition): boolean {
  return !level.walls.includes(true);
}

/** The level with other options, or the problem that they would give it. */
export function withSnakeOptions(
  definition: SnakeDefinition,
  { size, ...rules }: SnakeOptions,
): SnakeDefinition | Problem {
  const { document, level, name } = definition;
  const rows =
    size && isOpenField(definition) ? framedRows(resizeLevel(level, ...size)) : document.rows;
  const written: SnakeDocument = {
    ...document,
    name,
    rows,
    rules: { ...definition.rules, ...rules },
    // They were set for a field of another size.
    goals: rows === document.rows ? document.goals : undefined,
  };
  const loaded = loadBoardValue(written);
  return loaded.definition?.game === 'snake' ? loaded.definition : firstError(loaded.problems);
}

export const USUAL_DUEL = { foodsToWin: 8, roundsToWin: 3 } as const;

/** They go into the document, so that a record says what its duel was played by. */
function withDuelRules(definition: SnakeDefinition): SnakeDefinition {
  const { document, rules } = definition;
  const { foodsToWin = USUAL_DUEL.foodsToWin, roundsToWin = USUAL_DUEL.roundsToWin } = rules;
  return {
    ...definition,
    rules: { ...rules, foodsToWin, roundsToWin },
    document: { ...document, rules: { ...document.rules, foodsToWin, roundsToWin } },
  };
}

export function startSnake(
  definition: SnakeDefinition,
  boardId: string,
  seats: readonly Seat[],
  seed = freshSeed(),
): SnakeMatch {
  const named = withOwnName(seats.length > 1 ? withDuelRules(definition) : definition);
  return new SnakeMatch(newHeader(boardId, seats, seed), named);
}

/** A match of either game, with whatever the wishes leave open filled in. */
export function startMatch(
  definition: Definition,
  boardId: string,
  wishes: readonly SeatWish[],
  messages: Messages,
  seed?: string,
): Match {
  return definition.game === 'race'
    ? startRace(definition, boardId, fillRaceSeats(definition, wishes, messages), seed)
    : startSnake(definition, boardId, fillSnakeSeats(wishes, messages), seed);
}

/** The same board, rules, seats and limit, with new luck. */
export function rematch(match: Match): Match {
  const { boardId, seats } = match.header;
  const next =
    match.kind === 'race'
      ? startRace(match.undealt, boardId, seats)
      : startSnake(match.definition, boardId, seats);
  next.limit = match.limit.afresh();
  return next;
}

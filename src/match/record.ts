import * as v from 'valibot';
import { COLOR_WORDS } from '../boards/format/colors';
import { BOARD_FORMAT, LIMITS } from '../boards/format/limits';
import { whole } from '../boards/format/schema';
import { PLAYER_KINDS } from '../bots/levels';
import { VERDICTS } from '../race/effect';

/** The newest. */
export const RECORD_FORMAT = BOARD_FORMAT;

/** The oldest that holds a game, so that a release opens all that it can. Format 1 has no limits. */
export function formatFor({ format = 1 }: { format?: number }, isLimited: boolean): number {
  return Math.max(format, isLimited ? 2 : 1);
}

/** Marks that take no room can make a name of any length, so it is cut rather than refused. */
const seatName = v.pipe(
  v.string(),
  v.transform((name) => name.slice(0, 300)),
);
export const calledBy = v.optional(v.picklist(COLOR_WORDS));
const place = v.tuple([whole(0, LIMITS.levelSide), whole(0, LIMITS.levelSide)]);
const seatNumber = whole(1, LIMITS.players);
const ordinal = whole(1, Number.MAX_SAFE_INTEGER);
const picked = v.pipe(v.array(whole(1, LIMITS.options)), v.maxLength(LIMITS.options));
export const MOST_MINUTES = 1440;

const commonFields = {
  format: whole(1, RECORD_FORMAT),
  /** Stays the same from a game's first move to its last, through every resume. */
  id: v.string(),
  boardId: v.pipe(v.string(), v.normalize()),
  /** The board as dealt, in the board format. The board loader checks it. */
  board: v.unknown(),
  seats: v.pipe(
    v.array(
      v.object({
        name: seatName,
        player: v.picklist(PLAYER_KINDS),
        calledBy,
        isTeam: v.optional(v.literal(true)),
      }),
    ),
    v.minLength(1),
    v.maxLength(LIMITS.players),
  ),
  seed: v.string(),
  assisted: v.boolean(),
  /** What ends the game before its rules do. */
  limit: v.optional(
    v.object({
      minutes: v.optional(whole(1, MOST_MINUTES)),
      secondsLeft: v.optional(whole(0, MOST_MINUTES * 60)),
      cards: v.optional(ordinal),
      lastRound: v.optional(v.literal(true)),
    }),
  ),
  /** Whether it was stopped after its last action, with the players as they stood. */
  stopped: v.optional(v.literal(true)),
};

/** Seats and pieces count from 1, and an option is named by its effect. */
export const actionSchema = v.union([
  v.strictObject({ roll: v.array(whole(1, 20)) }),
  v.strictObject({ piece: whole(1, LIMITS.pieces) }),
  v.strictObject({ choose: v.unknown(), opponent: v.optional(seatNumber) }),
  v.strictObject({ random: v.unknown() }),
  v.strictObject({ card: v.picklist(VERDICTS) }),
]);

export const recordSchema = v.variant('game', [
  v.object({
    ...commonFields,
    game: v.literal('race'),
    /** The board before its chance tiles were dealt, if it had any, to play again on. */
    undealt: v.optional(v.unknown()),
    /** The seat that had the first turn, on a board where that is drawn. */
    starter: v.optional(seatNumber),
    actions: v.array(actionSchema),
    /** For each deck, the cards in the order in which they came, counted from 1. */
    cards: v.optional(
      v.array(v.object({ deck: v.string(), drawn: v.array(whole(1, LIMITS.fileBytes)) })),
    ),
    /** What was picked at a draw, counted over all decks, and by whom. Options are in the board's order. */
    answers: v.optional(
      v.array(
        v.object({
          draw: ordinal,
          picked,
          votes: v.optional(
            v.array(v.object({ name: seatName, seat: v.optional(seatNumber), picked })),
          ),
        }),
      ),
    ),
    /** From one action to another, a computer made those of a person's seat. */
    standIns: v.optional(v.array(v.object({ seat: seatNumber, from: ordinal, to: ordinal }))),
    /** Whether the game was ended after the last action because it could never end. */
    stalemate: v.optional(v.literal(true)),
    /** The seat that ended the game after the last action. */
    conceded: v.optional(seatNumber),
  }),
  v.object({
    ...commonFields,
    game: v.literal('snake'),
    /** Each snake's moves, written like a path: "D5 R3". */
    moves: v.array(v.string()),
    /** Where each food appeared, as column and row inside the frame, from 0. */
    foods: v.array(place),
    bonuses: v.optional(v.array(place)),
    /** The rounds of a duel in which a computer steered a person's snake. */
    standIns: v.optional(v.array(v.object({ seat: seatNumber, round: ordinal }))),
    /** Whether the player ended the game on reaching the last goal. */
    retired: v.optional(v.literal(true)),
  }),
]);

export type GameRecord = v.InferOutput<typeof recordSchema>;
export type RaceRecord = Extract<GameRecord, { game: 'race' }>;
export type SnakeRecord = Extract<GameRecord, { game: 'snake' }>;
export type RecordedAction = v.InferOutput<typeof actionSchema>;

/** What a match keeps from its first move to its last. */
export type MatchHeader = Pick<GameRecord, 'id' | 'boardId' | 'seats' | 'seed'> &
  Pick<RaceRecord, 'starter'>;

import * as v from 'valibot';
import { textSchema } from '../boards/format/schema';
import { PLAYER_KINDS } from '../bots/levels';
import { calledBy } from '../match/record';
import type { Match } from '../match/start-match';
import { teamOf } from '../match/teams';

export const RESULT_FORMAT = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** The few facts of one game that the records are made from. */
export const resultSchema = v.object({
  format: v.literal(RESULT_FORMAT),
  game: v.picklist(['race', 'snake']),
  gameId: v.string(),
  boardId: v.pipe(v.string(), v.normalize()),
  boardName: textSchema,
  time: v.pipe(v.string(), v.isoTimestamp()),
  /** False for a run of snake that was left midway. */
  finished: v.boolean(),
  assisted: v.boolean(),
  /** Why a race had no winner. */
  drawn: v.optional(v.picklist(['held', 'blocked', 'tied'])),
  seats: v.pipe(
    v.array(
      v.object({
        name: v.string(),
        player: v.picklist(PLAYER_KINDS),
        calledBy,
        won: v.boolean(),
        /** From 1, in a game of partners. */
        team: v.optional(count),
      }),
    ),
    v.minLength(1),
  ),
  snake: v.optional(
    v.object({
      score: count,
      stepMs: count,
      speedUp: v.boolean(),
      // Older results have none of the rest.
      stars: v.optional(count),
      wrap: v.optional(v.boolean()),
      foods: v.optional(count),
      bonus: v.optional(v.boolean()),
      size: v.optional(v.tuple([count, count])),
      layout: v.optional(v.string()),
    }),
  ),
});

export type GameResult = v.InferOutput<typeof resultSchema>;

export function resultOf(match: Match, time: Date): GameResult {
  const race = match.kind === 'race' ? match : undefined;
  return {
    format: RESULT_FORMAT,
    game: match.kind,
    gameId: match.header.id,
    boardId: match.header.boardId,
    boardName: match.definition.name,
    time: time.toISOString(),
    finished: match.over,
    assisted: match.assisted,
    drawn: race?.drawn,
    seats: match.seats.map((seat, index) => ({
      ...seat,
      won: match.over && match.winners.includes(index),
      team: race?.game.rules.partners ? teamOf(index, match.seats.length) + 1 : undefined,
    })),
    snake: match.run,
  };
}

import { mkdirSync } from 'node:fs';
import * as v from 'valibot';
import { LIMITS } from '../boards/format/limits';
import { whole } from '../boards/format/schema';
import { BOT_LEVELS } from '../bots/levels';
import { MOST_MINUTES } from '../match/record';
import { ROOM_LIMITS } from '../room/limits';
import { ROOM_PACES, TURN_SECONDS } from '../room/table-rules';

// What the files of a host's games and of a server's tables have in common.

export function upTo<S extends v.GenericSchema>(most: number, item: S) {
  return v.pipe(v.array(item), v.maxLength<v.InferOutput<S>[], number>(most));
}

export const portSchema = whole(0, 65_535);
export const codeSchema = v.pipe(v.string(), v.regex(/^[a-z\d]{12,64}$/));
export const holdersSchema = upTo(LIMITS.players, v.nullable(v.string()));

export const rulesSchema = v.object({
  pace: v.picklist(ROOM_PACES),
  turnSeconds: v.picklist(TURN_SECONDS),
  help: v.boolean(),
  minutes: v.optional(whole(0, MOST_MINUTES), 0),
  answerSeconds: v.optional(whole(0, 600), 0),
  teams: v.optional(whole(0, LIMITS.players), 0),
});

const person = v.object({
  key: v.string(),
  name: v.string(),
  watches: v.boolean(),
  team: v.optional(whole(0, LIMITS.players)),
});

export const gatheringSchema = v.object({
  computers: whole(0, LIMITS.players),
  level: v.picklist(BOT_LEVELS),
  rules: rulesSchema,
  isOpen: v.boolean(),
  // Those who hold a seat in a resumed game come back even to a full room.
  people: upTo(ROOM_LIMITS.people + ROOM_LIMITS.formerGuests, person),
  owner: v.optional(v.string()),
  expected: upTo(ROOM_LIMITS.formerGuests, person),
  removed: upTo(ROOM_LIMITS.formerGuests, v.object({ key: v.string(), isTold: v.boolean() })),
});

/** Makes a folder that only its owner can look into. */
export function makePrivateFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
  } catch {
    // The first write to it fails too, and says so.
  }
}

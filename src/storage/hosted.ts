import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { LIMITS } from '../boards/format/limits';
import { whole } from '../boards/format/schema';
import type { Match } from '../match/start-match';
import { parseStored, Refusal } from '../match/stored-json';
import { digestOf } from '../room/secrets';
import { ROOM_PACES, TURN_SECONDS } from '../room/table-rules';
import { printableJson } from '../text/json';
import type { Disk } from './disk';

export const HOSTED_FORMAT = 1;

const port = whole(0, 65_535);

const hostedSchema = v.object({
  format: v.literal(HOSTED_FORMAT),
  code: v.pipe(v.string(), v.regex(/^[a-z\d]{12,64}$/)),
  /** As they were asked for. */
  doors: v.object({
    listen: v.optional(v.string()),
    port: v.optional(port),
    ssh: v.optional(port),
    url: v.optional(v.pipe(v.string(), v.url())),
  }),
  /** The ports that were in use, to which the guests will come back. */
  port,
  sshPort: v.optional(port),
  rules: v.object({
    pace: v.picklist(ROOM_PACES),
    turnSeconds: v.picklist(TURN_SECONDS),
    help: v.boolean(),
  }),
  /** By seat. A guest has the digest of their token, and the host has no `key`. */
  holders: v.pipe(
    v.array(v.nullable(v.object({ name: v.string(), key: v.optional(v.string()) }))),
    v.maxLength(LIMITS.players),
  ),
});

/** How the guests of an unfinished game get back to it. */
export type Hosted = Omit<v.InferOutput<typeof hostedSchema>, 'format'>;

/** Kept apart from the saves, since a record may be passed on and a code must not be. */
export class HostedGames {
  constructor(
    private readonly folder: string,
    private readonly disk: Disk,
  ) {}

  /** Nothing for a game that was not hosted, or whose file cannot be used. */
  of(match: Match): Hosted | undefined {
    const text = this.disk.read(this.pathOf(match));
    const hosted = text instanceof Refusal ? text : parseStored(text, hostedSchema, HOSTED_FORMAT);
    return hosted instanceof Refusal ? undefined : hosted;
  }

  keep(match: Match, hosted: Hosted): void {
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    } catch {
      // The write below fails too, and says so.
    }
    const text = `${printableJson({ format: HOSTED_FORMAT, ...hosted })}\n`;
    this.disk.write(this.pathOf(match), () => text);
  }

  forget(match: Match): void {
    this.disk.remove(this.pathOf(match));
  }

  /** A record brings its id along, so the id is no safe name for a file. */
  private pathOf({ header }: Match): string {
    return join(this.folder, `${digestOf(header.id).slice(0, 24)}.json`);
  }
}

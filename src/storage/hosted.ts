import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { LIMITS } from '../boards/format/limits';
import { whole } from '../boards/format/schema';
import type { Match } from '../match/start-match';
import { parseStored, Refusal } from '../match/stored-json';
import { digestOf } from '../room/secrets';
import { ROOM_PACES, TURN_SECONDS } from '../room/table-rules';
import type { WayBack } from '../room/way-back';
import { printableJson } from '../text/json';
import type { Disk } from './disk';

export const HOSTED_FORMAT = 1;

const port = whole(0, 65_535);

const hostedSchema = v.object({
  format: v.literal(HOSTED_FORMAT),
  code: v.pipe(v.string(), v.regex(/^[a-z\d]{12,64}$/)),
  doors: v.object({
    listen: v.optional(v.string()),
    port: v.optional(port),
    ssh: v.optional(port),
    url: v.optional(v.pipe(v.string(), v.url())),
    proxy: v.optional(v.pipe(v.string(), v.ip())),
  }),
  port,
  sshPort: v.optional(port),
  rules: v.object({
    pace: v.picklist(ROOM_PACES),
    turnSeconds: v.picklist(TURN_SECONDS),
    help: v.boolean(),
  }),
  holders: v.pipe(
    v.array(v.nullable(v.object({ name: v.string(), key: v.optional(v.string()) }))),
    v.maxLength(LIMITS.players),
  ),
});

/** Kept apart from the saves, since a record may be passed on and a code must not be. */
export class HostedGames {
  constructor(
    private readonly folder: string,
    private readonly disk: Disk,
  ) {}

  /** Nothing for a game that was not hosted. */
  of(match: Match): WayBack | Refusal | undefined {
    const path = this.pathOf(match);
    if (!this.disk.list(this.folder).some((file) => file.path === path)) return undefined;
    const text = this.disk.read(path);
    return text instanceof Refusal ? text : parseStored(text, hostedSchema, HOSTED_FORMAT);
  }

  keep(match: Match, way: WayBack): void {
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    } catch {
      // The write below fails too, and says so.
    }
    const text = `${printableJson({ format: HOSTED_FORMAT, ...way })}\n`;
    this.disk.write(this.pathOf(match), () => text);
  }

  forget(match: Match): void {
    this.disk.remove(this.pathOf(match));
  }

  /** A record brings its id along, so the id is no safe name for a file. */
  pathOf({ header }: Match): string {
    return join(this.folder, `${digestOf(header.id).slice(0, 24)}.json`);
  }
}

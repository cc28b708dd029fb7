import { join } from 'node:path';
import * as v from 'valibot';
import { LIMITS } from '../boards/format/limits';
import type { Match } from '../match/start-match';
import { parseStored, Refusal } from '../match/stored-json';
import { HOST_KEY, type Gathering } from '../room/gathering';
import { digestOf } from '../room/secrets';
import type { WayBack } from '../room/way-back';
import { printableJson } from '../text/json';
import type { Disk } from './disk';
import {
  codeSchema,
  gatheringSchema,
  holdersSchema,
  makePrivateFolder,
  portSchema,
  rulesSchema,
  upTo,
} from './room-formats';

export const HOSTED_FORMAT = 2;

const linkEntries = {
  code: codeSchema,
  doors: v.object({
    listen: v.optional(v.string()),
    port: v.optional(portSchema),
    ssh: v.optional(portSchema),
    url: v.optional(v.pipe(v.string(), v.url())),
    proxy: v.optional(v.pipe(v.string(), v.ip())),
  }),
  port: portSchema,
  sshPort: v.optional(portSchema),
};

/** It knew only those who had a seat, and nothing of the door. */
const firstFormat = v.object({
  format: v.literal(1),
  ...linkEntries,
  rules: rulesSchema,
  holders: upTo(
    LIMITS.players,
    v.nullable(v.object({ name: v.string(), key: v.optional(v.string(), HOST_KEY) })),
  ),
});

const hostedSchema = v.variant('format', [
  firstFormat,
  v.object({
    format: v.literal(HOSTED_FORMAT),
    ...linkEntries,
    gathering: gatheringSchema,
    holders: holdersSchema,
  }),
]);

function wayOf(stored: v.InferOutput<typeof hostedSchema>): WayBack {
  const { code, doors, port, sshPort } = stored;
  const link = { code, doors, port, sshPort };
  if (stored.format !== 1) return { ...link, gathering: stored.gathering, holders: stored.holders };
  const holders = stored.holders.map((holder) => holder?.key ?? null);
  const seated = stored.holders.flatMap((holder) => (holder ? { ...holder, watches: false } : []));
  const watching = holders.includes(HOST_KEY) ? [] : [{ key: HOST_KEY, name: '', watches: true }];
  const people = [...watching, ...seated];
  const settled = { computers: 0, level: 'normal', rules: stored.rules, isOpen: true } as const;
  return { ...link, gathering: { ...settled, people, expected: [], removed: [] }, holders };
}

/** They keep their seats in that game, though they are not of the room as it is now. */
function playersUnknownTo(now: Gathering, { gathering, holders }: WayBack): Gathering['people'] {
  const known = [...now.people, ...now.expected, ...now.removed].map(({ key }) => key);
  return [...gathering.people, ...gathering.expected].filter(
    ({ key }) => holders.includes(key) && !known.includes(key),
  );
}

/** Kept apart from the saves, since a record may be passed on and a code must not be. */
export class HostedGames {
  constructor(
    private readonly folder: string,
    private readonly disk: Disk,
  ) {}

  /** Nothing for a game that was not hosted. */
  of(match: Match): WayBack | Refusal | undefined {
    const path = this.pathOf(match);
    return this.paths().includes(path) ? this.read(path) : undefined;
  }

  keep(match: Match, way: WayBack): void {
    makePrivateFolder(this.folder);
    this.write(this.pathOf(match), way);
  }

  /** Games that were put aside share the room's link, so its door and removals hold for them too. */
  keepRoom(room: Omit<WayBack, 'holders'>): void {
    for (const path of this.paths()) {
      const way = this.read(path);
      if (way instanceof Refusal || way.code !== room.code) continue;
      const people = [...room.gathering.people, ...playersUnknownTo(room.gathering, way)];
      this.write(path, { ...room, gathering: { ...room.gathering, people }, holders: way.holders });
    }
  }

  forget(match: Match): void {
    this.disk.remove(this.pathOf(match));
  }

  /** A record brings its id along, so the id is no safe name for a file. */
  pathOf({ header }: Match): string {
    return join(this.folder, `${digestOf(header.id).slice(0, 24)}.json`);
  }

  private paths(): string[] {
    return this.disk.list(this.folder).map(({ path }) => path);
  }

  private read(path: string): WayBack | Refusal {
    const text = this.disk.read(path);
    const stored = text instanceof Refusal ? text : parseStored(text, hostedSchema, HOSTED_FORMAT);
    return stored instanceof Refusal ? stored : wayOf(stored);
  }

  private write(path: string, way: WayBack): void {
    const text = `${printableJson({ format: HOSTED_FORMAT, ...way })}\n`;
    this.disk.write(path, () => text);
  }
}

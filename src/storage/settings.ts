import { existsSync, promises as fs } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { LIMITS } from '../boards/limits';
import { PLAYER_KINDS } from '../bots/levels';
import { parseStored, Refusal } from '../match/stored-json';
import {
  AFTER_WINNER_RULES,
  FINISH_RULES,
  LAND_ON_STACK_RULES,
  PASS_STACK_RULES,
  THIRD_SIX_RULES,
} from '../race/board';
import { LANGUAGES } from '../text/language';
import { readStoredFile, writeAtomically } from './disk';
import type { WriteQueue } from './write-queue';

export const PACES = ['manual', 'normal', 'fast', 'instant'] as const;
export const THEMES = ['auto', 'dark', 'light', 'colorblind'] as const;
export const GLYPH_MODES = ['auto', 'narrow', 'wide', 'ascii'] as const;
export type Pace = (typeof PACES)[number];

const SETTINGS_FORMAT = 1;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** What was last picked on a board's set-up screen, as far as it differs from the board's own. */
const setUpSchema = v.partial(
  v.object({
    seats: v.array(v.partial(v.object({ name: v.string(), player: v.picklist(PLAYER_KINDS) }))),
    houseRules: v.partial(
      v.object({
        launchOn: v.array(whole(1, 60)),
        thirdSix: v.picklist(THIRD_SIX_RULES),
        landOnStack: v.picklist(LAND_ON_STACK_RULES),
        passStack: v.picklist(PASS_STACK_RULES),
        finish: v.picklist(FINISH_RULES),
        afterWinner: v.picklist(AFTER_WINNER_RULES),
      }),
    ),
    snake: v.partial(
      v.object({
        wrap: v.boolean(),
        foods: whole(1, LIMITS.foods),
        stepMs: whole(50, 1000),
        speedUp: v.boolean(),
        size: v.pipe(
          v.tuple([whole(4, LIMITS.levelSide), whole(4, LIMITS.levelSide)]),
          v.readonly(),
        ),
      }),
    ),
  }),
);

// Loose, so that keys written by a later release survive a write by this one.
const settingsSchema = v.looseObject({
  format: v.optional(v.literal(SETTINGS_FORMAT), SETTINGS_FORMAT),
  language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  theme: v.optional(v.picklist(THEMES), 'auto'),
  glyphs: v.optional(v.picklist(GLYPH_MODES), 'auto'),
  pace: v.optional(v.picklist(PACES), 'normal'),
  odds: v.optional(v.boolean(), true),
  mouse: v.optional(v.boolean(), true),
  boards: v.optional(v.array(v.looseObject({ id: v.string(), ...setUpSchema.entries })), []),
});

type StoredSettings = v.InferOutput<typeof settingsSchema>;
export type Preferences = Pick<
  StoredSettings,
  'language' | 'theme' | 'glyphs' | 'pace' | 'odds' | 'mouse'
>;
export type SetUp = v.InferOutput<typeof setUpSchema>;

export class Settings {
  readonly path: string;
  /** Why the file was not used, if it was not. */
  readonly refusal: Refusal | undefined;
  private stored: StoredSettings;
  private overrides: Partial<Preferences> = {};

  constructor(
    folder: string,
    private readonly queue: WriteQueue,
  ) {
    this.path = join(folder, 'settings.json');
    const read = this.read();
    this.refusal = read instanceof Refusal ? read : undefined;
    this.stored = read instanceof Refusal ? defaults() : read;
  }

  get<K extends keyof Preferences>(key: K): Preferences[K] {
    return this.overrides[key] ?? this.stored[key];
  }

  /** For command-line flags: they hold for this run, or until the setting is changed. */
  override(overrides: Partial<Preferences>): void {
    this.overrides = overrides;
  }

  set<K extends keyof Preferences>(key: K, value: Preferences[K]): void {
    this.overrides = { ...this.overrides, [key]: undefined };
    this.update((settings) => ({ ...settings, [key]: value }));
  }

  setUpOf(boardId: string): SetUp {
    return this.stored.boards.find(({ id }) => id === boardId) ?? {};
  }

  rememberSetUp(id: string, setUp: SetUp): void {
    this.update((settings) => ({
      ...settings,
      boards: [...settings.boards.filter((board) => board.id !== id), { id, ...setUp }],
    }));
  }

  private read(): StoredSettings | Refusal {
    if (!existsSync(this.path)) return defaults();
    const text = readStoredFile(this.path);
    return text instanceof Refusal ? text : parseStored(text, settingsSchema, SETTINGS_FORMAT);
  }

  /** The change is made to the file as it is by then, which another copy may have changed. */
  private update(change: (settings: StoredSettings) => StoredSettings): void {
    this.stored = change(this.stored);
    const run = async (): Promise<void> => {
      const current = this.read();
      if (current instanceof Refusal) {
        if (current.cause === 'newer') return;
        await fs.rename(this.path, `${this.path}.damaged-${Date.now()}`);
      }
      const next = current instanceof Refusal ? this.stored : change(current);
      await writeAtomically(this.path, `${JSON.stringify(next, null, 2)}\n`);
    };
    this.queue.add({ saves: this.path, run });
  }
}

function defaults(): StoredSettings {
  return v.parse(settingsSchema, {});
}

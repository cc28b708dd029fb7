import { isDeepStrictEqual } from 'node:util';
import { removeValue, setValue } from '../boards/source/edit';
import type { Path } from '../boards/source/findings';
import { Refusal } from '../match/stored-json';
import {
  DEFAULTS,
  readSettings,
  SETTINGS_FORMAT,
  type SettingsFile,
  type StoredSettings,
} from './settings-format';

export function freshSettings(settings: StoredSettings): string {
  const all = { format: SETTINGS_FORMAT, ...DEFAULTS, boards: [], ...settings };
  return `${JSON.stringify(all, null, 2)}\n`;
}

/**
 * The file's text with only the values that differ changed, so that comments, unknown keys and
 * mistakes stay. Nothing, if the text is too muddled to be made to say what is wanted.
 */
export function editedSettings(file: SettingsFile, wanted: StoredSettings): string | undefined {
  if (file.text.trim() === '') return freshSettings(wanted);
  if (!file.sound) return undefined;
  const text = edits([], file.settings, wanted).reduce(
    (soFar, [path, value]) =>
      value === undefined ? removeValue(soFar, path) : setValue(soFar, path, value),
    file.text,
  );
  const result = readSettings(text);
  const worked =
    !(result instanceof Refusal) && result.sound && edits([], result.settings, wanted).length === 0;
  return worked ? text : undefined;
}

type Edit = [Path, unknown];

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function edits(path: Path, before: unknown, after: unknown): Edit[] {
  if (isGroup(before) && (isGroup(after) || after === undefined)) {
    const keys = Object.keys({ ...before, ...after });
    return keys.flatMap((key) => edits([...path, key], before[key], after?.[key]));
  }
  // The list of boards only grows. Any other list is one value.
  if (path.length === 1 && Array.isArray(before) && Array.isArray(after)) {
    return after.flatMap((board, index) => edits([...path, index], before[index], board));
  }
  return isDeepStrictEqual(asStored(before), asStored(after)) ? [] : [[path, after]];
}

/** Without the keys that have no value. */
const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

import { refusals } from './refusals';

export const storage = {
  refused: (path: string, reason: string) =>
    `${path} cannot be opened, and is left as it is. ${reason}`,
  ...refusals,
  cannotWrite: (path: string, code: string) => `Could not write to ${path} (${code}).`,
  cannotSave: (folder: string, code: string) =>
    `Could not save to ${folder} (${code}). You can play on, but what is not saved is lost when you quit.`,
};

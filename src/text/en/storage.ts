import { refusals } from './refusals';

export const storage = {
  refused: (path: string, reason: string) =>
    `${path} cannot be opened, and is left as it is. ${reason}`,
  ...refusals,
  cannotWrite: (path: string, code: string) => `Could not write to ${path} (${code}).`,
  cannotSave: (folder: string, code: string) =>
    `Could not save to ${folder} (${code}). You can play on: the game keeps trying, and says what is still unsaved when you quit.`,
  notSaved: 'The latest changes to these files could not be saved:',
  notSavedFile: (path: string, reason: string) => `${path} (${reason})`,
  noAnswer: 'the disk did not answer in time',
  moreFiles: (count: number) => `and ${count} more`,
  rescued: (folder: string, data: string) =>
    `Games and unsaved boards are kept in ${folder}. To have them back, copy what it holds into ${data}`,
  atLine: (line: number, problem: string) => `Line ${line}: ${problem}`,
  badSettings: (path: string, problems: readonly string[], more: number) =>
    `Part of ${path} is not used. ${problems.join(' ')}${more > 0 ? ` And ${more} more.` : ''}`,
  textAfterSettings: 'The settings have already ended. Remove this, or the extra } before it.',
};

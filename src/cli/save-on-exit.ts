import { NO_ANSWER, within } from '../storage/patience';
import type { Storage } from '../storage/storage';
import { printable } from '../text/common/ruler';
import type { Messages } from '../text/messages';
import type { App } from '../ui/app';

/** Leaves time to rescue and to report before the program is ended anyway. */
const LAST_TRY_MS = 2500;
const MOST_LISTED = 10;

/** Stores what is left when the game ends, and returns what to print on the restored terminal. */
export async function saveOnExit(app: App): Promise<string[]> {
  const reports = await Promise.all([app.rescue(), finishStorage(app.storage, app.messages)]);
  return reports.flat().map((line) => printable(line));
}

async function finishStorage(
  storage: Storage,
  { storage: words, editor }: Messages,
): Promise<string[]> {
  await within(LAST_TRY_MS, storage.finish()).catch(() => undefined);
  const unsaved = storage.unsaved();
  const drafts = [...storage.drafts.ofThisRun]
    .filter(([draft]) => !unsaved.some(({ path }) => path === draft))
    .map(([, board]) => editor.drafts.kept(board));
  if (unsaved.length === 0) return drafts;
  const files = unsaved
    .slice(0, MOST_LISTED)
    .map(({ path, code }) => words.notSavedFile(path, code === NO_ANSWER ? words.noAnswer : code));
  if (unsaved.length > MOST_LISTED) files.push(words.moreFiles(unsaved.length - MOST_LISTED));
  const folder = await storage.rescue().catch(() => undefined);
  return [
    ...drafts,
    words.notSaved,
    ...files.map((line) => `  ${line}`),
    ...(folder ? [words.rescued(folder, storage.places.data)] : []),
  ];
}

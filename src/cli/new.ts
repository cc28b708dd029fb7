import { listBoardText } from '../boards/lists/list-board';
import { readListFile } from '../boards/lists/read-list';
import { ListError, type Reading } from '../boards/lists/reading';
import { errorCode } from '../storage/disk';
import { createBoard, idProblem } from '../storage/new-board';
import { CommandError, EXIT, openBoard, print, warn, type Context } from './context';

export async function newBoard(
  context: Context,
  typedId: string,
  { from }: { from?: string },
): Promise<void> {
  const { messages } = context;
  const { shelf } = context.storage;
  const id = typedId.replace(/\.json$/i, '');
  const problem = idProblem(id, shelf, messages);
  if (problem)
    throw new CommandError(problem, problem === messages.shelf.badId ? EXIT.usage : EXIT.failed);
  const list = from === undefined ? undefined : listAt(from, context);
  const original = list
    ? { text: listBoardText(list, messages) }
    : from === undefined
      ? 'race'
      : openBoard(from, context);
  const path = await createBoard(id, original, shelf, messages).catch((error: unknown) => {
    throw new CommandError(messages.storage.cannotWrite(shelf.userFolder, errorCode(error)));
  });
  if (list) warn(...list.report(messages));
  print(path);
  if (process.stderr.isTTY) warn(messages.cli.afterNew(id.includes(' ') ? `"${id}"` : id));
}

/** The list that `--from` names, unless it names a board. */
function listAt(reference: string, { storage, messages }: Context): Reading | undefined {
  const file = storage.shelf.find(reference);
  try {
    return file && readListFile(file.path);
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    throw new CommandError(`${reference}: ${error.saying(messages)}`);
  }
}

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
  const original = from === undefined ? 'race' : openBoard(from, context);
  const path = await createBoard(id, original, shelf, messages).catch((error: unknown) => {
    throw new CommandError(messages.storage.cannotWrite(shelf.userFolder, errorCode(error)));
  });
  print(path);
  if (process.stderr.isTTY) warn(messages.cli.afterNew(id.includes(' ') ? `"${id}"` : id));
}

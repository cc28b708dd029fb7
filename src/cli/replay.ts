import { Refusal } from '../match/stored-json';
import { asSpelledOnDisk } from '../storage/spelling';
import { replayScene } from '../ui/games/screens';
import { CommandError, type Context } from './context';
import { runFullScreen } from './full-screen';

export function replay(context: Context, path: string): void {
  const { storage, messages } = context;
  const match = storage.games.open(asSpelledOnDisk(path));
  if (match instanceof Refusal)
    throw new CommandError(messages.storage.refused(path, match.wording(messages)));
  runFullScreen(context, (shell) => replayScene(shell, match));
}

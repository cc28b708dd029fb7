import { Refusal } from '../match/stored-json';
import { resumeGame } from '../ui/menus/hosting';
import { CommandError, type Context } from './context';
import { runFullScreen } from './full-screen';

/** Opens the latest unfinished game that can be opened, and names the ones that cannot. */
export function resume(context: Context): void {
  const { storage, messages } = context;
  const refusals: string[] = [];
  for (const { path } of storage.games.unfinished()) {
    const match = storage.games.open(path);
    if (match instanceof Refusal) {
      refusals.push(messages.storage.refused(path, match.wording(messages)));
      continue;
    }
    return runFullScreen(context, (shell) => {
      if (refusals.length > 0) shell.notify(refusals.join('\n'));
      resumeGame(shell, match, path, (scene) => shell.push(scene));
    });
  }
  throw new CommandError([...refusals, messages.records.nothingToResume].join('\n'));
}

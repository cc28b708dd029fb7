import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Match } from '../match/start-match';
import { errorCode } from '../storage/disk';
import { bind, type Binding } from './intents';
import type { Shell } from './scene';
import { PromptScene } from './scenes/dialogs';
import { ReplayScene } from './scenes/replay';
import type { Session } from './session';
import type { MenuItem } from './widgets/menu';

export function afterGameItems(shell: Shell, session: Session): MenuItem[] {
  const { result, menu } = shell.messages;
  return [
    { label: result.again, run: () => session.again() },
    { label: session.trial ? result.toEditor : result.mainMenu, run: () => session.leave() },
    ...(session.trial ? [] : [{ label: menu.quit, run: () => shell.quit() }]),
  ];
}

export function afterGameBindings(shell: Shell, match: Match): Binding[] {
  const { result } = shell.messages;
  return [
    bind('replay', result.replay, () => shell.push(new ReplayScene(shell, match))),
    bind('export', result.export, () => askToExport(shell, match)),
  ];
}

export function askToExport(shell: Shell, match: Match): void {
  const { result } = shell.messages;
  const { games } = shell.storage;
  shell.push(
    new PromptScene(shell, {
      title: result.export,
      text: result.exportPrompt,
      initial: games.suggestExportPath(match),
      problem: (answer) => (existsSync(resolve(answer.trim())) ? result.exportExists : undefined),
      accept(answer) {
        const path = resolve(answer.trim());
        const outcome = games.export(match, path).then(
          () => result.exported(path),
          (error: unknown) => shell.messages.storage.cannotWrite(path, errorCode(error)),
        );
        shell.when(outcome, (message) => shell.notify(message));
      },
    }),
  );
}

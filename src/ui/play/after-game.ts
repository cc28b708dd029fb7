import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Match } from '../../match/start-match';
import { errorCode } from '../../storage/disk';
import { bind, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import { PromptScene } from '../widgets/dialogs';
import type { MenuItem } from '../widgets/menu';
import { ReplayScene } from './replay';
import type { Visit } from './visit';

export function afterGameItems(shell: Shell, visit: Visit): MenuItem[] {
  const { result, menu } = shell.messages;
  return [
    { label: result.again, run: () => visit.again() },
    { label: visit.trial ? result.toEditor : result.mainMenu, run: () => visit.leave() },
    ...(visit.trial ? [] : [{ label: menu.quit, run: () => shell.quit() }]),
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

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Match } from '../../match/start-match';
import { errorCode } from '../../storage/disk';
import type { ShellWith } from '../shell/scene';
import { PromptScene } from '../widgets/dialogs';

export function askToExport(shell: ShellWith<'records'>, match: Match): void {
  const { result } = shell.messages;
  shell.push(
    new PromptScene(shell, {
      title: result.export,
      text: result.exportPrompt,
      initial: shell.records.suggestExportPath(match),
      problem: (answer) => (existsSync(resolve(answer.trim())) ? result.exportExists : undefined),
      accept(answer) {
        const path = resolve(answer.trim());
        const outcome = shell.records.export(match, path).then(
          () => result.exported(path),
          (error: unknown) => shell.messages.storage.cannotWrite(path, errorCode(error)),
        );
        shell.when(outcome, (message) => shell.notify(message));
      },
    }),
  );
}

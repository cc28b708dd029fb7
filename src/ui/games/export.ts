import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Match } from '../../match/start-match';
import { errorCode } from '../../storage/disk';
import { asSpelledOnDisk } from '../../storage/spelling';
import type { ShellWith } from '../shell/scene';
import { PromptScene } from '../widgets/dialogs';

export function askToExport(shell: ShellWith<'records'>, match: Match): void {
  const { result } = shell.messages;
  const targetOf = (answer: string): string => asSpelledOnDisk(resolve(answer.trim()));
  shell.push(
    new PromptScene(shell, {
      title: result.export,
      text: result.exportPrompt,
      initial: shell.records.suggestExportPath(match),
      problem: (answer) => (existsSync(targetOf(answer)) ? result.exportExists : undefined),
      accept(answer) {
        const path = targetOf(answer);
        const outcome = shell.records.export(match, path).then(
          () => result.exported(path),
          (error: unknown) => shell.messages.storage.cannotWrite(path, errorCode(error)),
        );
        shell.when(outcome, (message) => shell.notify(message));
      },
    }),
  );
}

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { RaceMatch } from '../../match/race-match';
import type { Match } from '../../match/start-match';
import type { ReportFormat } from '../../print/report';
import { errorCode, writeAtomically } from '../../storage/disk';
import { targetPath } from '../../storage/typed-path';
import type { ShellWith } from '../shell/scene';
import { ask, PromptScene } from '../widgets/dialogs';

type RecordsShell = ShellWith<'records'>;

const EXTENSIONS: Readonly<Record<ReportFormat, string>> = {
  csv: 'csv',
  table: 'txt',
  json: 'json',
};

/** A game with questions has a report besides its record. */
export function askToExport(shell: RecordsShell, match: Match): void {
  const { report } = shell.messages.lesson;
  if (match.kind !== 'race' || !match.definition.hasQuestions) return askForRecord(shell, match);
  ask(shell, report.title, undefined, [
    ...(Object.keys(EXTENSIONS) as ReportFormat[]).map((format) => ({
      label: report.formats[format],
      run: () => askForReport(shell, match, format),
    })),
    { label: report.record, run: () => askForRecord(shell, match) },
  ]);
}

function askForRecord(shell: RecordsShell, match: Match): void {
  const { records, messages } = shell;
  const words = { title: messages.result.export, text: messages.result.exportPrompt };
  askWhere(shell, words, records.suggestExportPath(match), (path) => records.export(match, path));
}

/** It goes where the game was started, like a printed board. */
function askForReport(shell: RecordsShell, match: RaceMatch, format: ReportFormat): void {
  const { records, messages } = shell;
  const { title, prompt: text } = messages.lesson.report;
  const file = `${basename(records.suggestExportPath(match), '.json')}-report.${EXTENSIONS[format]}`;
  askWhere(shell, { title, text }, targetPath('.', file), async (path) => {
    const { reportText } = await import('../../print/report');
    await writeAtomically(path, reportText(match, format, messages));
  });
}

function askWhere(
  shell: RecordsShell,
  words: { title: string; text: string },
  initial: string,
  write: (path: string) => Promise<void>,
): void {
  const { result, storage } = shell.messages;
  const targetOf = (answer: string): string => targetPath(answer, basename(initial));
  shell.push(
    new PromptScene(shell, {
      ...words,
      initial,
      problem: (answer) => (existsSync(targetOf(answer)) ? result.exportExists : undefined),
      accept(answer) {
        const path = targetOf(answer);
        const outcome = write(path).then(
          () => result.exported(path),
          (error: unknown) => storage.cannotWrite(path, errorCode(error)),
        );
        shell.when(outcome, (message) => shell.notify(message));
      },
    }),
  );
}

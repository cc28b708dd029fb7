import type { Definition } from '../../boards/format/definition';
import { isNsnakeFile } from '../../boards/load';
import { errorCode } from '../../storage/disk';
import { createBoard, freeId, idProblem, type Original } from '../../storage/new-board';
import type { ShelfEntry } from '../../storage/shelf-entry';
import { openEditor } from '../editor/open-editor';
import { boardScreens } from '../games/screens';
import type { Intent } from '../shell/intents';
import type { LocalShell, Scene } from '../shell/scene';
import { PromptScene } from '../widgets/dialogs';

export interface BoardAction {
  readonly intent: Intent;
  readonly hint: string;
  readonly label: string;
  readonly run: () => void;
}

/** What can be done with a board apart from playing it. */
export function boardActions(
  shell: LocalShell,
  entry: ShelfEntry,
  onCreated: (path: string) => void,
): BoardAction[] {
  const { picker } = shell.messages;
  const { definition, text } = entry.loaded;
  if (!definition) return [];
  const copy = (): void => askForNewBoard(shell, { path: entry.path, text, definition }, onCreated);
  const editable = !entry.builtIn && !isNsnakeFile(entry.path);
  const edit = editable ? () => openEditor(shell, entry.path) : copy;
  const { analysis } = boardScreens(shell, definition);
  const analyze = (scene: () => Scene): BoardAction => ({
    intent: 'analyze',
    hint: picker.analyze,
    label: picker.analyzeItem,
    run: () => shell.push(scene()),
  });
  return [
    {
      intent: 'edit',
      hint: picker.edit,
      label: editable ? picker.editItem : picker.editCopyItem,
      run: edit,
    },
    ...(analysis ? [analyze(analysis)] : []),
    ...(editable
      ? [{ intent: 'copy', hint: picker.copy, label: picker.copyItem, run: copy } as const]
      : []),
  ];
}

/** Asks for an id, makes the board, says where it is, and opens it in the editor. */
export function askForNewBoard(
  shell: LocalShell,
  original: Original | Definition['game'],
  onCreated: (path: string) => void,
): void {
  const { messages } = shell;
  const shelf = shell.boards;
  const create = (id: string): void => {
    const outcome = createBoard(id, original, shelf, messages).then(
      (path) => () => {
        onCreated(path);
        openEditor(shell, path);
        shell.notify(messages.picker.created(path));
      },
      (error: unknown) => () =>
        shell.notify(messages.storage.cannotWrite(shelf.userFolder, errorCode(error))),
    );
    shell.when(outcome, (carryOn) => carryOn());
  };
  shell.push(
    new PromptScene(shell, {
      title: messages.picker.newBoard,
      text: typeof original === 'string' ? messages.picker.idPrompt : messages.picker.copyPrompt,
      initial: freeId(shelf),
      problem: (id) => idProblem(id.trim(), shelf, messages),
      accept: (id) => create(id.trim()),
    }),
  );
}

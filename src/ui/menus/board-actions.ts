import { isNsnakeFile } from '../../boards/load';
import type { ShelfEntry } from '../../storage/shelf-entry';
import { openEditor } from '../editor/open-editor';
import { boardScreens } from '../games/screens';
import type { Intent } from '../shell/intents';
import type { LocalShell, Scene } from '../shell/scene';
import { askForNewBoard } from './new-board';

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

import { parse } from 'node:path';
import type { Definition } from '../../boards/format/definition';
import { firstError, problemLine } from '../../boards/format/problem';
import { loadBoardFile } from '../../boards/load';
import { loadBoardText, type Loaded } from '../../boards/load-text';
import { BoardDraft } from '../../storage/board-draft';
import type { DamagedDraft, KeptDraft } from '../../storage/drafts';
import type { PlayShell } from '../games/play';
import type { ShellWith } from '../shell/scene';
import { ask, DialogScene } from '../widgets/dialogs';
import { EditorScene } from './editor-scene';
import { LevelBench } from './level-bench';
import { TrackBench } from './track-bench';

type EditorShell = PlayShell & ShellWith<'drafts'>;

/** Opens a board, after offering any unsaved work on it. */
export function openEditor(shell: EditorShell, path: string): void {
  const openSaved = (): void => open(shell, path, loadBoardFile(path));
  const kept = shell.drafts.of(path).at(0);
  if (kept) offerDraft(shell, kept, openSaved);
  else openSaved();
}

/** Offers the unsaved work on every board. */
export function offerDrafts(shell: EditorShell): void {
  const drafts = shell.drafts.list();
  if (drafts.length === 1) return offerDraft(shell, drafts[0]);
  const items = drafts.map((draft) => ({
    label: nameOf(draft),
    run: () => offerDraft(shell, draft),
  }));
  if (items.length > 0) ask(shell, shell.messages.editor.drafts.item, undefined, items);
}

function nameOf(draft: KeptDraft | DamagedDraft): string {
  return parse('board' in draft ? draft.board : draft.path).name.normalize();
}

function offerDraft(
  shell: EditorShell,
  draft: KeptDraft | DamagedDraft,
  openSaved?: () => void,
): void {
  const { messages } = shell;
  const words = messages.editor.drafts;
  const title = words.title(nameOf(draft));
  const discardForGood = (): void => {
    // Before the dialog closes, since the main menu then looks for drafts again.
    shell.drafts.discard(draft.path);
    shell.pop();
    openSaved?.();
  };
  const answers = [
    { label: words.keep, run: () => shell.pop() },
    { label: words.discard, warning: true, run: discardForGood },
  ];
  const discard = (): void =>
    shell.push(new DialogScene(shell, title, () => answers, words.discardWarning));
  const last = { label: words.discard, run: discard };
  if ('refusal' in draft) {
    const why = messages.storage.refused(draft.path, draft.refusal.wording(messages));
    return ask(shell, title, why, [{ label: words.keep }, last]);
  }
  const { board, text } = draft;
  ask(shell, title, words.offer, [
    { label: words.takeUp, run: () => open(shell, board, loadBoardText(text, board), draft) },
    openSaved ? { label: words.openSaved, run: openSaved } : { label: words.keep },
    last,
  ]);
}

function open(shell: EditorShell, path: string, loaded: Loaded, takenUp?: KeptDraft): void {
  const { definition, text, problems } = loaded;
  if (!definition)
    return shell.notify(problemLine(takenUp?.path ?? path, firstError(problems), shell.messages));
  const draftOf = <D extends Definition>(board: D): BoardDraft<D> => {
    const draft = new BoardDraft(
      path,
      { text, definition: board },
      shell.drafts.keeper(path, takenUp),
    );
    if (takenUp) draft.beganFrom(takenUp.base);
    if (takenUp && draft.changedOnDisk) shell.notify(shell.messages.editor.changedOnDisk);
    return draft;
  };
  if (definition.game === 'race') {
    const draft = draftOf(definition);
    shell.push(new EditorScene(shell, draft, new TrackBench(shell, draft)));
  } else {
    const draft = draftOf(definition);
    shell.push(new EditorScene(shell, draft, new LevelBench(shell, draft)));
  }
}

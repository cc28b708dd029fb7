import { firstError, problemLine } from '../../boards/format/problem';
import { loadBoardFile } from '../../boards/load';
import { BoardDraft } from '../../storage/board-draft';
import type { PlayShell } from '../games/play';
import { EditorScene } from './editor-scene';
import { LevelBench } from './level-bench';
import { TrackBench } from './track-bench';

export function openEditor(shell: PlayShell, path: string): void {
  const { definition, text, problems } = loadBoardFile(path);
  if (!definition) return shell.notify(problemLine(path, firstError(problems), shell.messages));
  if (definition.game === 'race') {
    const draft = new BoardDraft(path, { text, definition });
    shell.push(new EditorScene(shell, draft, new TrackBench(shell, draft)));
  } else {
    const draft = new BoardDraft(path, { text, definition });
    shell.push(new EditorScene(shell, draft, new LevelBench(shell, draft)));
  }
}

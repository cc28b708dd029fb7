import { loadBoardText } from '../../boards/load-text';
import { blankBoard } from '../../boards/starter';
import type { Definition } from '../../boards/format/definition';
import { errorCode } from '../../storage/disk';
import { createBoard, freeId, idProblem, type Source } from '../../storage/new-board';
import { inLanguage } from '../../text/common/language';
import type { Paragraph } from '../canvas/paragraphs';
import { openEditor } from '../editor/open-editor';
import type { LocalShell, Looks } from '../shell/scene';
import { ask, PromptScene } from '../widgets/dialogs';
import { askForList } from './from-list';
import { OrderScene } from './order-scene';

/** Offers the ways to begin a board. Snake has only one. */
export function offerNewBoard(
  shell: LocalShell,
  game: Definition['game'],
  onCreated: (path: string) => void,
): void {
  const { picker, orders } = shell.messages;
  const from = (source: Source): void => askForNewBoard(shell, source, onCreated);
  if (game === 'snake') return from(game);
  const leaveOrder = (path: string): void => {
    shell.pop();
    onCreated(path);
  };
  const keepOrdered = (text: string): void =>
    askForNewBoard(shell, { text }, leaveOrder, { edit: false });
  ask(shell, picker.newBoard, undefined, [
    {
      label: shell.messages.lists.way,
      run: () =>
        askForList(shell, (text) => askForNewBoard(shell, { text }, onCreated, { edit: false })),
    },
    { label: picker.fromStarter, run: () => from(game) },
    { label: picker.fromBlank, run: () => from({ text: blankBoard(shell.messages) }) },
    { label: orders.way, run: () => shell.push(new OrderScene(shell, keepOrdered)) },
  ]);
}

/** What each entry of that offer does. */
export function describeWays({ messages, theme }: Looks): Paragraph[] {
  const { picker, lists, orders } = messages;
  const way = (label: string, text: string): Paragraph[] => [
    { text: label, style: theme.strong },
    { lead: [{ text: '  ' }], text },
  ];
  return [
    ...way(lists.way, lists.newBoard.list),
    ...way(picker.fromStarter, lists.newBoard.starter),
    ...way(picker.fromBlank, lists.newBoard.blank),
    ...way(orders.way, lists.newBoard.order),
  ];
}

/** The title of a list or of an ordered map, if it will do. */
function titleAsId({ messages, boards }: LocalShell, source: Source): string | undefined {
  if (typeof source === 'string' || 'path' in source) return undefined;
  const { name = '' } = loadBoardText(source.text, 'board.json').definition?.document ?? {};
  const title = inLanguage(name, messages.language);
  return idProblem(title, boards, messages) === undefined ? title : undefined;
}

/** Asks for an id, makes the board and says where it is. With `edit`, the editor opens on it. */
export function askForNewBoard(
  shell: LocalShell,
  source: Source,
  onCreated: (path: string) => void,
  { edit = true } = {},
): void {
  const { messages, boards: shelf } = shell;
  const create = (id: string): void => {
    const outcome = createBoard(id, source, shelf, messages).then(
      (path) => () => {
        onCreated(path);
        if (edit) openEditor(shell, path);
        shell.notify(messages.picker.created(path));
      },
      (error: unknown) => () =>
        shell.notify(messages.storage.cannotWrite(shelf.userFolder, errorCode(error))),
    );
    shell.when(outcome, (carryOn) => carryOn());
  };
  const isCopy = typeof source === 'object' && 'path' in source;
  shell.push(
    new PromptScene(shell, {
      title: messages.picker.newBoard,
      text: isCopy ? messages.picker.copyPrompt : messages.picker.idPrompt,
      initial: titleAsId(shell, source) ?? freeId(shelf),
      problem: (id) => idProblem(id.trim(), shelf, messages),
      accept: (id) => create(id.trim()),
    }),
  );
}

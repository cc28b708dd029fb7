import { listBoardText } from '../../boards/lists/list-board';
import type { Reading } from '../../boards/lists/reading';
import { loadBoardText } from '../../boards/load-text';
import { blankBoard } from '../../boards/starter';
import type { Definition } from '../../boards/format/definition';
import { range } from '../../core/lists';
import { errorCode } from '../../storage/disk';
import { createBoard, freeId, idOf, idProblem, type Source } from '../../storage/new-board';
import { inLanguage } from '../../text/common/language';
import { printable } from '../../text/common/ruler';
import { openEditor } from '../editor/open-editor';
import type { LocalShell, Looks } from '../shell/scene';
import { ask, PromptScene } from '../widgets/dialogs';
import { askForList } from './from-list';
import { OrderScene, usualWish, type Wish } from './order-scene';

/** An id has up to 40 characters, and a number may follow. */
const SUGGESTED = { characters: 37, tries: 20 };

/** Offers the ways to begin a board. `bringIn` asks for a friend's. */
export function offerNewBoard(
  shell: LocalShell,
  game: Definition['game'],
  onCreated: (path: string) => void,
  bringIn: () => void,
): void {
  const { picker, lists, orders, bringing } = shell.messages;
  const from = (source: Source): void => askForNewBoard(shell, source, onCreated);
  const starter = { label: picker.fromStarter, run: () => from(game) };
  const brought = { label: bringing.way, run: bringIn };
  if (game === 'snake') return ask(shell, picker.newBoard, undefined, [starter, brought]);
  const keep = (text: string, list: Reading | undefined, then: (path: string) => void): void =>
    askForNewBoard(shell, { text }, then, { edit: false, title: list?.title ?? list?.fileName });
  let wish: Wish | undefined;
  /** `close` leaves the screen beneath the order, once there is a board. */
  const order = (given?: Reading, close?: () => void): void => {
    const leave = (path: string): void => {
      shell.pop();
      close?.();
      onCreated(path);
    };
    wish ??= usualWish(given);
    shell.push(
      new OrderScene(shell, (text, list) => keep(text, list, leave), undefined, given, wish),
    );
  };
  const makeAtOnce = (list: Reading, close: () => void): void =>
    keep(listBoardText(list, shell.messages), list, (path) => {
      close();
      onCreated(path);
    });
  ask(shell, picker.newBoard, undefined, [
    {
      label: lists.way,
      run: () =>
        askForList(shell, [
          { intent: 'confirm', label: lists.make, run: makeAtOnce },
          { intent: 'next', label: lists.setMinutes, run: order },
        ]),
    },
    starter,
    { label: picker.fromBlank, run: () => from({ text: blankBoard(shell.messages) }) },
    { label: orders.way, run: () => order() },
    brought,
  ]);
}

/** The name in the text of a board that was just made. */
function titleOf({ messages }: Looks, source: Source): string {
  if (typeof source === 'string' || 'path' in source) return '';
  const { name = '' } = loadBoardText(source.text, 'board.json').definition?.document ?? {};
  return inLanguage(name, messages.language);
}

/** A title that is short enough, and with a number if it is taken. */
function nameFor({ messages, boards }: LocalShell, title: string): string {
  const stem = [...printable(title).normalize()].slice(0, SUGGESTED.characters).join('').trim();
  const names = range(SUGGESTED.tries).map((at) => (at === 0 ? stem : `${stem}-${at + 1}`));
  const isFree = (name: string): boolean => idProblem(idOf(name), boards, messages) === undefined;
  return (idOf(stem) && names.find(isFree)) || freeId(boards);
}

/** Asks for a name, makes the board and says where it is. With `edit`, the editor opens on it. */
export function askForNewBoard(
  shell: LocalShell,
  source: Source,
  onCreated: (path: string) => void,
  { edit = true, title = titleOf(shell, source) } = {},
): void {
  const { messages, boards: shelf } = shell;
  const create = (name: string): void => {
    const outcome = createBoard(idOf(name), source, shelf, messages, name).then(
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
      initial: nameFor(shell, title),
      problem: (name) => idProblem(idOf(name), shelf, messages),
      accept: (name) => create(name.trim()),
    }),
  );
}

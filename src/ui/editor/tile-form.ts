import { COLOR_NAMES } from '../../boards/format/colors';
import type { RaceDefinition } from '../../boards/format/definition';
import {
  readSimpleEffect,
  SIMPLE_KINDS,
  USUAL_AMOUNTS,
  writeSimpleEffect,
  type SimpleEffect,
} from '../../boards/race/simple-effect';
import { removeValue, setValue } from '../../boards/source/edit';
import { numberIn } from '../../boards/source/scalars';
import type { BoardDraft } from '../../storage/board-draft';
import { inLanguage } from '../../text/common/language';
import { tileToken } from '../board/tokens';
import type { Shell } from '../shell/scene';
import { DialogScene, PromptScene } from '../widgets/dialogs';
import { choiceItem, type MenuItem } from '../widgets/menu';
import { tryEdit } from './editor-scene';
import { reworded, typedItem, wordsItem } from './fields';

type Draft = BoardDraft<RaceDefinition>;

const COLORS: readonly string[] = COLOR_NAMES.filter((name) => name !== 'grey');
/** To pick from, for those who cannot type symbols. */
const GLYPHS = ['★', '☆', '◎', '●', '▲', '◆', '♥', '♪', '»', '«', '!', '?', '>>', '<<', 'zz', '+1'];

export function askForNewTile(shell: Shell, draft: Draft, onCreated: (key: string) => void): void {
  const { editor } = shell.messages;
  const isTaken = (key: string): boolean => draft.definition.tiles.some((tile) => tile.key === key);
  let number = 1;
  while (isTaken(editor.tileName(number))) number++;
  shell.push(
    new PromptScene(shell, {
      title: editor.newTile,
      text: editor.tileNamePrompt,
      initial: editor.tileName(number),
      problem: (answer) =>
        answer.trim() === ''
          ? shell.messages.setup.blankName
          : isTaken(answer.trim())
            ? editor.tileExists
            : undefined,
      accept(answer) {
        const key = answer.trim();
        if (
          !tryEdit(shell, draft, (text) =>
            setValue(text, ['tiles', key], { at: [], effect: { move: 3 } }),
          )
        )
          return;
        onCreated(key);
        openTileForm(shell, draft, key);
      },
    }),
  );
}

export function openTileForm(shell: Shell, draft: Draft, key: string): void {
  shell.push(
    new DialogScene(shell, shell.messages.editor.editTile, () => tileItems(shell, draft, key)),
  );
}

function tileItems(shell: Shell, draft: Draft, key: string): MenuItem[] {
  const { editor, colors } = shell.messages;
  const done: MenuItem = { label: editor.done, run: () => shell.pop() };
  const tile = draft.definition.tiles.find((each) => each.key === key);
  // A save from another editor can take the tile away while its form is open.
  if (!tile) return [done];
  const path = ['tiles', key];
  const set = (field: string) => (value: string) =>
    void tryEdit(shell, draft, (text) => setValue(text, [...path, field], value));
  const typed = (field: string, label: string, value: string): MenuItem =>
    typedItem(shell, draft, label, value, (text, answer) =>
      setValue(text, [...path, field], answer),
    );
  const colorNames: Readonly<Record<string, string>> = colors;
  const remove = (): void => {
    shell.pop();
    tryEdit(shell, draft, (text) => removeValue(text, path));
  };
  return [
    wordsItem(shell, draft, editor.name, [...path, 'label'], tile.label),
    {
      ...typed('glyph', editor.glyph, tile.glyph),
      ...choiceItem(editor.glyph, GLYPHS, tile.glyph, String, set('glyph')),
      badge: tileToken(tile, shell),
    },
    {
      ...typed('color', editor.color, tile.color),
      ...choiceItem(
        editor.color,
        COLORS,
        tile.color,
        (color) => colorNames[color] ?? color,
        set('color'),
      ),
    },
    ...effectItems(shell, draft, key, readSimpleEffect(tile.effect)),
    { label: editor.deleteTile, run: remove },
    done,
  ];
}

function effectItems(
  shell: Shell,
  draft: Draft,
  key: string,
  effect: SimpleEffect | undefined,
): MenuItem[] {
  const { editor, language } = shell.messages;
  if (!effect) return [{ label: editor.effect, value: editor.customEffect }];
  const written = (text: string, change: Partial<SimpleEffect>): string => {
    const value = writeSimpleEffect({ ...effect, ...change });
    const path = ['tiles', key, 'effect'];
    return value === undefined ? removeValue(text, path) : setValue(text, path, value);
  };
  const apply = (change: Partial<SimpleEffect>): void =>
    void tryEdit(shell, draft, (text) => written(text, change));
  const least = effect.kind === 'goto' ? 0 : 1;
  const amount: MenuItem = {
    ...typedItem(shell, draft, editor.amount, String(effect.amount), (text, answer) =>
      written(text, { amount: numberIn(answer) ?? effect.amount }),
    ),
    change: (distance) => apply({ amount: Math.max(least, effect.amount + distance) }),
  };
  return [
    choiceItem(
      editor.effect,
      SIMPLE_KINDS,
      effect.kind,
      (kind) => editor.effects[kind],
      (kind) => apply({ kind, amount: USUAL_AMOUNTS[kind] ?? 0 }),
    ),
    ...(effect.kind in USUAL_AMOUNTS ? [amount] : []),
    typedItem(
      shell,
      draft,
      editor.message,
      inLanguage(effect.message ?? '', language),
      (text, answer) =>
        written(text, {
          message: answer === '' ? undefined : reworded(effect.message, language, answer),
        }),
    ),
  ];
}

import { loadBoardFile } from '../../boards/load';
import { GLYPH_MODES, THEMES } from '../../storage/settings';
import { boardScreens } from '../games/screens';
import type { Preview } from '../play/screens';
import type { Looks, Scene, ShellWith } from '../shell/scene';
import { FormScene } from '../widgets/form';
import { type MenuItem } from '../widgets/menu';
import { languageItem, paceItem, settingItem, switchItem } from '../widgets/setting-items';
import type { Exhibit } from '../widgets/showcase';

const SAMPLE_BOARD = 'aeroplane';

/** A board, on which the colours and the symbols can be judged as they are changed. */
function sampleExhibit(shell: ShellWith<'boards'>): () => Exhibit {
  const path = shell.boards.find(SAMPLE_BOARD)?.path;
  const definition = path === undefined ? undefined : loadBoardFile(path).definition;
  let drawn: (Looks & { preview: Preview | undefined }) | undefined;
  return () => {
    const { theme, messages } = shell;
    if (drawn?.theme !== theme || drawn.messages !== messages)
      drawn = { theme, messages, preview: definition && boardScreens(shell, definition).preview() };
    return { title: messages.settings.sample, paint: (surface) => drawn?.preview?.(surface) };
  };
}

export function settingsScene(shell: ShellWith<'boards'>): Scene {
  const items = (): MenuItem[] => {
    const { settings } = shell.messages;
    return [
      languageItem(shell),
      paceItem(shell),
      switchItem(shell, 'autoRoll'),
      switchItem(shell, 'odds'),
      settingItem(shell, 'theme', THEMES, (theme) => settings.themes[theme]),
      settingItem(shell, 'glyphs', GLYPH_MODES, (mode) => settings.glyphModes[mode]),
      switchItem(shell, 'mouse'),
    ];
  };
  return new FormScene(shell, () => shell.messages.menu.settings, items, sampleExhibit(shell));
}

import { GLYPH_MODES, THEMES } from '../../storage/settings';
import { LANGUAGES, type Language } from '../../text/common/language';
import { LANGUAGE_NAMES } from '../../text/messages';
import type { Scene, Shell } from '../shell/scene';
import { FormScene } from '../widgets/form';
import { choiceItem, type MenuItem } from '../widgets/menu';
import { paceItem, settingItem } from '../widgets/setting-items';

/** Shows the language in use, also while it still follows the locale. */
function languageItem({ messages, preferences }: Shell): MenuItem {
  const { label, detail } = messages.settings.language;
  const name = (language: Language): string => LANGUAGE_NAMES[language];
  const set = (language: Language): void => preferences.set('language', language);
  return { ...choiceItem(label, LANGUAGES, messages.language, name, set), detail };
}

export function settingsScene(shell: Shell): Scene {
  const items = (): MenuItem[] => {
    const { settings, hints } = shell.messages;
    const onOff = (on: boolean): string => (on ? hints.on : hints.off);
    return [
      languageItem(shell),
      paceItem(shell),
      settingItem(shell, 'odds', [true, false], onOff),
      settingItem(shell, 'theme', THEMES, (theme) => settings.themes[theme]),
      settingItem(shell, 'glyphs', GLYPH_MODES, (mode) => settings.glyphModes[mode]),
      settingItem(shell, 'mouse', [true, false], onOff),
    ];
  };
  return new FormScene(shell, () => shell.messages.menu.settings, items);
}

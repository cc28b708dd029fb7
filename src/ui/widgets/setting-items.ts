import { PACES, type Preferences } from '../../storage/settings-format';
import { LANGUAGES, type Language } from '../../text/common/language';
import { LANGUAGE_NAMES } from '../../text/messages';
import type { Shell } from '../shell/scene';
import { choiceItem, type MenuItem } from './menu';

export function settingItem<K extends Exclude<keyof Preferences, 'name'>>(
  { preferences, messages }: Shell,
  key: K,
  values: readonly Preferences[K][],
  name: (value: Preferences[K]) => string,
): MenuItem {
  const { label, detail } = messages.settings[key];
  const set = (value: Preferences[K]): void => preferences.set(key, value);
  return { ...choiceItem(label, values, preferences.get(key), name, set), detail };
}

export function paceItem(shell: Shell): MenuItem {
  const { paces, paceDetails } = shell.messages.settings;
  const item = settingItem(shell, 'pace', PACES, (pace) => paces[pace]);
  return { ...item, detail: paceDetails[shell.preferences.get('pace')] };
}

export function switchItem(shell: Shell, key: 'autoRoll' | 'odds' | 'mouse'): MenuItem {
  const { on, off } = shell.messages.hints;
  return settingItem(shell, key, [true, false], (isOn) => (isOn ? on : off));
}

/** Shows the language in use, also while it still follows the locale. */
export function languageItem({ messages, preferences }: Shell): MenuItem {
  const { label, detail } = messages.settings.language;
  const name = (language: Language): string => LANGUAGE_NAMES[language];
  const set = (language: Language): void => preferences.set('language', language);
  return { ...choiceItem(label, LANGUAGES, messages.language, name, set), detail };
}

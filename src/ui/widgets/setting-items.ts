import { PACES, type Preferences } from '../../storage/settings-format';
import type { Shell } from '../shell/scene';
import { choiceItem, type MenuItem } from './menu';

export function settingItem<K extends keyof Preferences>(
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

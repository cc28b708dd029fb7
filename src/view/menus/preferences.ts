import { ANSWER_SECONDS } from '../../match/limit';
import {
  GLYPH_MODES,
  PACES,
  PICTURE_MODES,
  THEMES,
  type Preferences,
} from '../../storage/settings-format';
import { LANGUAGES, type Language } from '../../text/common/language';
import { LANGUAGE_NAMES, type Messages } from '../../text/messages';
import { setting, type Item } from './items';

export type Preference = Exclude<keyof Preferences, 'name'>;

export interface Prefer<K extends Preference = Preference> {
  readonly type: 'prefer';
  readonly key: K;
  readonly value: Preferences[K];
}

/** Somebody's own settings, and the language that those give. */
export interface Reader {
  readonly messages: Messages;
  readonly preferences: {
    get<K extends keyof Preferences>(key: K): Preferences[K];
    set<K extends keyof Preferences>(key: K, value: Preferences[K]): void;
  };
}

export function preferenceItem({ preferences, messages }: Reader, key: Preference): Item<Prefer> {
  const { settings, hints, lesson } = messages;
  const item = <K extends Preference>(
    id: K,
    values: readonly Preferences[K][],
    name: (value: Preferences[K]) => string,
    current = preferences.get(id),
  ): Item<Prefer<K>> => {
    const { label, detail } = { ...settings, answerSeconds: lesson.countdown }[id];
    const prefer = (value: Preferences[K]): Prefer<K> => ({ type: 'prefer', key: id, value });
    return setting({ id, label, detail }, values, current, name, prefer);
  };
  switch (key) {
    case 'language':
      // It shows the language in use, also while that still follows the locale.
      return item(key, LANGUAGES, (each) => LANGUAGE_NAMES[each as Language], messages.language);
    case 'theme':
      return item(key, THEMES, (theme) => settings.themes[theme]);
    case 'glyphs':
      return item(key, GLYPH_MODES, (mode) => settings.glyphModes[mode]);
    case 'pictures':
      return item(key, PICTURE_MODES, (mode) => settings.pictureModes[mode]);
    case 'pace': {
      const detail = settings.paceDetails[preferences.get(key)];
      return { ...item(key, PACES, (pace) => settings.paces[pace]), detail };
    }
    case 'answerSeconds':
      return item(key, ANSWER_SECONDS, lesson.seconds);
    case 'autoRoll':
    case 'odds':
    case 'mouse':
      return item(key, [true, false], (isOn) => (isOn ? hints.on : hints.off));
  }
}

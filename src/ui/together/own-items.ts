import { cleanName } from '../../match/seats';
import { GLYPH_MODES, THEMES } from '../../storage/settings-format';
import { ask, DialogScene, PromptScene } from '../widgets/dialogs';
import { choiceItem, type MenuItem } from '../widgets/menu';
import { languageItem, settingItem, switchItem } from '../widgets/setting-items';
import type { Company } from './stay';

export function watchItem({ shell, room, person }: Company): MenuItem {
  const { together } = shell.messages;
  const set = (watches: boolean): void => room.change(person, { watches });
  return choiceItem(together.part, [false, true], person.watches, together.parts, set);
}

export function nameItem({ shell, room, person }: Company): MenuItem {
  const { together } = shell.messages;
  const rename = (): void =>
    shell.push(
      new PromptScene(shell, {
        title: together.yourName,
        text: together.namePrompt,
        initial: person.name,
        problem: (name) => room.nameProblem(person, name, shell.messages),
        accept(name) {
          shell.preferences.set('name', cleanName(name));
          room.change(person, { name: cleanName(name) });
        },
      }),
    );
  return { label: together.yourName, value: person.name, run: rename };
}

/** What concerns only this screen. `first` gives the items that lead the list. */
export function settingsItem(company: Company, first = (): MenuItem[] => []): MenuItem {
  const { shell } = company;
  const items = (): MenuItem[] => {
    const { settings, hints } = shell.messages;
    return [
      ...first(),
      languageItem(shell),
      settingItem(shell, 'theme', THEMES, (theme) => settings.themes[theme]),
      ...(shell.touch
        ? []
        : [settingItem(shell, 'glyphs', GLYPH_MODES, (mode) => settings.glyphModes[mode])]),
      switchItem(shell, 'autoRoll'),
      { label: hints.accept, run: () => shell.pop() },
    ];
  };
  const label = shell.messages.together.ownSettings;
  return { label, run: () => shell.push(new DialogScene(shell, label, items)) };
}

/** Asks first, where leaving would cost anybody anything. */
export function askToLeave(company: Company): void {
  const { shell, room, person, quit } = company;
  const { together } = shell.messages;
  const { isHost } = person;
  if (isHost && room.people.length === 1) return quit();
  const words = isHost ? together.closing : together.leaving;
  const leave = isHost ? quit : () => room.release(person);
  const hasGame = isHost ? room.unfinished : room.unfinished?.seatOf(person) !== undefined;
  const text = hasGame ? words.text : isHost ? together.closing.withoutGame : undefined;
  ask(shell, words.title, text, [{ label: together.stay }, { label: words.label, run: leave }]);
}

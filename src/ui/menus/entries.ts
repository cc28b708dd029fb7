// What the main menu's entries do. It is loaded when the first one is picked.
import type { LocalShell } from '../shell/scene';
import { ContinueScene } from './continue';
import { OpeningScene } from './hosting';
import { JourneyScene } from './journey';
import { manualScene } from './manual';
import { PickerScene } from './picker';
import { RecordsScene } from './records';
import { settingsScene } from './settings';

type Entry = (shell: LocalShell) => void;

export const unfinished: Entry = (shell) => shell.push(new ContinueScene(shell));
export const race: Entry = (shell) => shell.push(new PickerScene(shell, 'race'));
export const snake: Entry = (shell) =>
  shell.push(new PickerScene(shell, 'snake', JourneyScene.of(shell)));
export const together: Entry = (shell) => shell.push(new OpeningScene(shell));
export const records: Entry = (shell) => shell.push(new RecordsScene(shell));
export const settings: Entry = (shell) => shell.push(settingsScene(shell));
export const manual: Entry = (shell) => shell.push(manualScene(shell));

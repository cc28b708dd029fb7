import { parseTree, type Node } from 'jsonc-parser';
import { LIMITS } from '../boards/format/limits';
import { ProblemList, type Problem } from '../boards/format/problem';
import { parseJson } from '../boards/source/parse';
import { toPlainJson } from '../boards/source/plain-json';
import { PLAYER_KINDS } from '../bots/levels';
import { Refusal } from '../match/stored-json';
import {
  AFTER_WINNER_RULES,
  FINISH_RULES,
  LAND_ON_STACK_RULES,
  PASS_STACK_RULES,
  THIRD_SIX_RULES,
} from '../race/board';
import { LANGUAGES } from '../text/common/language';
import { flag, group, list, pair, text, whole, word, type ValueOf } from './value-readers';

export const PACES = ['manual', 'normal', 'fast', 'instant'] as const;
export const THEMES = ['auto', 'dark', 'light', 'colorblind'] as const;
export const GLYPH_MODES = ['auto', 'narrow', 'wide', 'ascii'] as const;
export const PICTURE_MODES = ['auto', 'off'] as const;
export type Pace = (typeof PACES)[number];

export const SETTINGS_FORMAT = 1;

const readSeats = list(group({ name: text, player: word(PLAYER_KINDS), color: text }), {});

/** What was last picked on a board's set-up screen, as far as it differs from the board's own. */
const readSetUp = group({
  id: text,
  seats: readSeats,
  /** The time limit. */
  minutes: whole(0, 1440),
  /** Whether the game was started with a computer as the partner. */
  withPartner: flag,
  houseRules: group({
    pieces: whole(1, LIMITS.pieces),
    homeToWin: whole(1, LIMITS.pieces),
    capture: flag,
    partners: flag,
    stacksMove: flag,
    rollAgainOnCapture: flag,
    rollAgainOnHome: flag,
    launchOn: list(whole(1, 60)),
    thirdSix: word(THIRD_SIX_RULES),
    landOnStack: word(LAND_ON_STACK_RULES),
    passStack: word(PASS_STACK_RULES),
    finish: word(FINISH_RULES),
    afterWinner: word(AFTER_WINNER_RULES),
  }),
  snake: group({
    wrap: flag,
    foods: whole(1, LIMITS.foods),
    stepMs: whole(50, 1000),
    speedUp: flag,
    bonus: flag,
    foodsToWin: whole(1, 999),
    roundsToWin: whole(1, 9),
    size: pair(whole(4, LIMITS.levelSide)),
  }),
});

const readAll = group({
  format: whole(SETTINGS_FORMAT, Infinity),
  language: word(['auto', ...LANGUAGES]),
  theme: word(THEMES),
  glyphs: word(GLYPH_MODES),
  pictures: word(PICTURE_MODES),
  pace: word(PACES),
  odds: flag,
  autoRoll: flag,
  mouse: flag,
  /** For each question; 0 for no countdown. */
  answerSeconds: whole(0, 600),
  /** What the guests of a hosted game call the host. */
  name: text,
  lastPlayed: group({ game: word(['race', 'snake']), race: text, snake: text }),
  /** Those who last played a board with questions, for the next such board. */
  teams: group({ seats: readSeats }),
  boards: list(readSetUp, {}),
});

export type StoredSettings = ValueOf<typeof readAll>;
export type Preferences = Required<
  Omit<StoredSettings, 'format' | 'boards' | 'lastPlayed' | 'teams'>
>;
/** The game that was played last, and each game's last board. */
export type LastPlayed = NonNullable<StoredSettings['lastPlayed']>;
export type SetUp = Omit<ValueOf<typeof readSetUp>, 'id'>;

export const DEFAULTS: Preferences = {
  language: 'auto',
  theme: 'auto',
  glyphs: 'auto',
  pictures: 'auto',
  pace: 'normal',
  odds: true,
  autoRoll: false,
  mouse: true,
  answerSeconds: 0,
  name: '',
};

export interface SettingsFile {
  readonly text: string;
  /** The values that could be read. */
  readonly settings: StoredSettings;
  readonly problems: readonly Problem[];
  /** Whether its punctuation is sound, so that its text can be edited. */
  readonly sound: boolean;
}

export function readSettings(text: string): SettingsFile | Refusal {
  if (text.trim() === '') return { text, settings: {}, problems: [], sound: true };
  const problems = new ProblemList(text);
  const sound = parseJson(text, problems);
  const tree = sound ?? salvage(text);
  if (tree?.type !== 'object') return new Refusal(({ storage }) => storage.notJson);
  const settings = readAll(tree, '', ({ offset }, wording) => problems.add(offset, wording)) ?? {};
  if ((settings.format ?? SETTINGS_FORMAT) > SETTINGS_FORMAT) {
    return new Refusal(({ storage }) => storage.newer, 'newer');
  }
  return { text, settings, problems: problems.located(), sound: sound !== undefined };
}

/** What the parser makes of a text by skipping its mistakes. */
function salvage(text: string): Node | undefined {
  try {
    return parseTree(toPlainJson(text), [], { allowTrailingComma: true });
  } catch {
    // It is nested too deeply.
    return undefined;
  }
}

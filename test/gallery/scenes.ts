import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { loadBoardFile } from '../../src/boards/load';
import { listBoardText } from '../../src/boards/lists/list-board';
import { readListText } from '../../src/boards/lists/read-list';
import { loadBoardText } from '../../src/boards/load-text';
import type { RaceMatch } from '../../src/match/race-match';
import { startMatch } from '../../src/match/start-match';
import { waitsForVerdict } from '../../src/race/state';
import { openEditor } from '../../src/ui/editor/open-editor';
import { playScene, replayScene, setupScene } from '../../src/ui/games/play';
import { boardScreens } from '../../src/ui/games/screens';
import { offerNewBoard } from '../../src/ui/menus/new-board';
import { OrderScene } from '../../src/ui/menus/order-scene';
import { playOn } from '../support/arbitraries';
import { builtInPath, race, snakeLevel } from '../support/boards';
import { KEY } from '../support/emulator';
import type { Game } from '../support/game';
import { eightAtTheEnd } from '../support/full-table';
import { putFile } from '../support/homes';
import { SCHOOL_RUN } from '../support/school-run';
import { ANIMATIONS } from './animations';
import { CARDS } from './cards';
import { LESSONS } from './lessons';
import { LEARNING } from './learning';
import { afterLoss, gameOver, midGame, raceAt, snakeAfter, type Moment } from './matches';
import { ORDER_SCENES } from './orders';
import { SNAKE_LOOKS } from './snake-looks';
import type { Picture, Studio } from './studio';
import { TEAM_SCENES } from './teams';
import { TOGETHER_SCENES } from './together';

type Scene = (studio: Studio) => Promise<Picture[]>;
type Opener = (studio: Studio) => Promise<Game>;

/** Long enough for a scene to make its entrance. */
const ENTRANCE_MS = 5000;

const RACE_BOARDS = readdirSync(dirname(builtInPath('classic')))
  .map((file) => parse(file).name)
  .filter((id) => loadBoardFile(builtInPath(id)).definition?.game === 'race');

/** One picture, taken after some keys. */
const still =
  (open: Opener, ...keys: string[]): Scene =>
  async (studio) => {
    const game = await (await open(studio)).wait(ENTRANCE_MS);
    return [studio.picture(await game.press(...keys))];
  };

const title: Opener = (studio) => studio.open();

/** The title screen of somebody who has played for a while. */
const withHistory: Opener = async (studio) => {
  const { messages } = studio;
  const moments = ['aeroplane', 'classic', 'party'].flatMap((id) => [midGame(id), gameOver(id)]);
  const matches = [
    snakeAfter('snake', 9, messages),
    snakeAfter('snake', 14, messages, true),
    ...moments.map((moment) => raceAt(moment, messages)),
  ];
  const game = await studio.open();
  for (const match of matches) game.storage.games.autosave(match)();
  await game.storage.flush();
  game.app.home();
  return game;
};

const playing =
  (moment: Moment): Opener =>
  (studio) =>
    studio.play(raceAt(moment, studio.messages));

const fullTable: Opener = (studio) => studio.play(eightAtTheEnd());

const replay =
  (id: string): Opener =>
  (studio) =>
    studio.open((shell) => replayScene(shell, raceAt(gameOver(id), studio.messages)));

const editor =
  (id: string): Opener =>
  async (studio) => {
    const game = await studio.open();
    const copy = join(game.storage.shelf.userFolder, `my-${id}.json`);
    openEditor(game.app, putFile(copy, readFileSync(builtInPath(id))));
    game.app.paint();
    return game;
  };

/** The list of boards, on one of the user's own. */
const ownBoard: Opener = async (studio) => {
  const game = await studio.open();
  putFile(join(game.storage.shelf.userFolder, 'friday.json'), readFileSync(builtInPath('quiz')));
  return game.press('1', KEY.end, KEY.up);
};

const PASTED_LIST = [
  'Friday night',
  ...[
    'Sing a song, loudly',
    '前进3格',
    '学猫叫',
    'miss a turn',
    'Hop, then go back 2',
    '后退两格',
    '回到起点',
  ]
    .concat(Array.from({ length: 33 }, (_, at) => `Count to ${at + 5} in one breath`))
    .map((line, at) => `${at + 1}. ${line}`),
].join('\r');

const PASTED_CELLS = [
  'Which planet is known as the red one?\tVenus\tMars\tJupiter\t2',
  '熊猫最爱吃什么？\t竹子\t鱼\t苹果\t1',
  'Which are fruits?\tPear\tLeek\tPlum\t1,3',
].join('\r');
const PASTED_QUIZ = [
  '熊猫最爱吃什么？ A.竹子 B.鱼 C.苹果',
  '答案：A',
  '什么动物鼻子最长？（大象）',
  'Where does the sun rise? Answer: in the east',
  'Tell a joke, and if nobody laughs go back 2',
].join('\r');

const listPrompt: Opener = async (studio) => {
  const game = await studio.open();
  offerNewBoard(
    game.app,
    'race',
    () => undefined,
    () => undefined,
  );
  return game.press('j');
};

const listOrder: Opener = (studio) =>
  studio.open(
    (shell) => new OrderScene(shell, () => undefined, 'gallery', readListText(PASTED_LIST)),
  );

const listBoard: Opener = (studio) =>
  studio.open((shell) => {
    const text = listBoardText(readListText(PASTED_LIST)!, shell.messages);
    const definition = loadBoardText(text.replace('"name": "",', ''), 'friday.json').definition!;
    const seats = Array.from({ length: 8 }, (_, at) => ({
      player: 'human' as const,
      name: `P${at + 1}`,
    }));
    return playScene(shell, startMatch(definition, 'friday', seats, shell.messages, 'gallery'));
  });

const analysis: Opener = (studio) =>
  studio.open((shell) => boardScreens(shell, race('ladders')).analysis!());

/** A built-in board's card, drawn by a game's first roll. */
const cardOn =
  (board: string): Scene =>
  async (studio) => {
    const reached: Moment['reached'] = ({ history, state }) =>
      history.length === 1 && waitsForVerdict(state);
    const game = await studio.play(
      raceAt({ board, allPeople: true, reached }, studio.messages, true),
    );
    await game.press('j');
    return [studio.picture(await game.wait(ENTRANCE_MS))];
  };

/** A game that is opened waits, so this lets it run for one step. */
const movingSnake: Scene = async (studio) => {
  const match = snakeAfter('courtyard', 18, studio.messages);
  const game = await (await studio.play(match)).press(' ');
  const { steps } = match.state;
  while (match.state.steps === steps && game.clock.fire()) await game.settled();
  return [studio.picture(game)];
};

const cleared: Scene = async (studio) => {
  const game = await (await studio.open()).press('2', 'j', 'j', KEY.tab, ...'++++');
  return [studio.picture(await game.rest())];
};

const FOR_EIGHT = { ...SCHOOL_RUN, name: 'School run', players: { max: 8, default: 8 } };

const eightAfter =
  (actions: number, board: string | object = FOR_EIGHT): Opener =>
  (studio) => {
    const wishes = Array.from({ length: 8 }, () => ({ player: 'human' as const }));
    const match = startMatch(race(board), 'eight', wishes, studio.messages, 'eight') as RaceMatch;
    playOn(match, actions);
    while (match.state.waiting !== 'roll') playOn(match, 1);
    return studio.play(match);
  };

export const STILLS: Record<string, Scene> = {
  title: still(title),
  'picker-race': still(title, 'j'),
  'picker-snake': still(title, 's', 'j'),
  'setup-race': still((studio) =>
    studio.open((shell) => setupScene(shell, race('aeroplane'), 'aeroplane')),
  ),
  'setup-rules': still(title, 'j', 'j', KEY.end, 'w', 'w', 'j'),
  'setup-seat': still(title, 'j', 'j', '8'),
  'first-turn': still(title, 'j', 'j', 'j'),
  concede: still(playing(midGame('aeroplane')), 'x'),
  'setup-snake': still((studio) =>
    studio.open((shell) => setupScene(shell, snakeLevel('snake'), 'snake')),
  ),
  ...Object.fromEntries(RACE_BOARDS.map((id) => [`board-${id}`, still(playing(midGame(id)))])),
  'eight-setup': still((studio) =>
    studio.open((shell) => setupScene(shell, race(FOR_EIGHT), 'eight')),
  ),
  'eight-start': still(eightAfter(0)),
  'eight-later': still(eightAfter(40)),
  'eight-party': still(eightAfter(60, 'party')),
  'eight-quiz': still(eightAfter(60, 'quiz')),
  'choice-plane': still(playing(midGame('aeroplane', 'piece'))),
  'choice-option': still(playing(midGame('classic', 'choose'))),
  ...Object.fromEntries(
    ['aeroplane', 'classic'].map((id) => [`loss-${id}`, still(playing(afterLoss(id)))]),
  ),
  message: cardOn('party'),
  'card-quiz': cardOn('quiz'),
  ...CARDS,
  ...LESSONS,
  result: still(playing(gameOver('aeroplane'))),
  'result-details': still(playing(gameOver('aeroplane')), KEY.tab),
  'result-party': still(playing(gameOver('party'))),
  'result-eight': still(fullTable),
  'result-ladders': still(playing(gameOver('ladders'))),
  replay: still(replay('aeroplane'), ...Array<string>(5).fill(KEY.pageDown)),
  'replay-capture': still(replay('aeroplane'), KEY.pageDown, ...'ccc'),
  'replay-mistake': still(replay('aeroplane'), KEY.pageDown, ...'mmm'),
  'replay-lead': still(replay('ladders'), ...'ll'),
  'analysis-map': still(analysis),
  'analysis-charts': still(analysis, 'j'),
  'editor-race': still(editor('classic')),
  'editor-note': still(editor('random'), 'd', 't', ...'Sing', '\r'),
  'editor-link': still(editor('ladders'), 'd', 'l', 'w', 'w'),
  'editor-replacing': still(editor('ladders'), 'd', 'd', 'd', 'l', 'w', 'w'),
  'editor-replaced': still(editor('ladders'), 'd', 'd', 'd', 'l', 'w', 'w', 'j'),
  'editor-deck': still(editor('quiz'), 'k', '1', '\x1b[F'),
  'editor-question': still(editor('quiz'), 'k', '1', '\x1b[F', '\r', '9'),
  'editor-exits': still(editor('shengguantu'), 'e'),
  'help-shengguantu': still(playing(midGame('shengguantu')), '?'),
  'result-shengguantu': still(playing(gameOver('shengguantu'))),
  'editor-board': still(editor('quiz'), 'b'),
  'editor-shorten': still(editor('ladders'), 'b', '3', '6', '0', '\r'),
  'editor-spiral': still(editor('classic'), 'b', '5', '5'),
  'editor-decks': still(editor('party'), 'k'),
  'editor-saved': async (studio) => {
    const game = await (await editor('classic')(studio)).press('j', KEY.save);
    await game.until(studio.messages.editor.savedMark);
    return [studio.picture(game)];
  },
  'new-board': still(title, '1', KEY.end),
  'new-board-menu': still(title, '1', KEY.end, 'j'),
  'own-actions': still(ownBoard, 'd'),
  'own-rename': still(ownBoard, 'd', '4'),
  'own-export': still(ownBoard, 'd', '5'),
  'own-delete': still(ownBoard, 'd', '6'),
  'list-prompt': still(listPrompt),
  'list-understood': still(listPrompt, `\x1b[200~${PASTED_LIST}\x1b[201~`),
  'list-doubts': still(listPrompt, `\x1b[200~${PASTED_QUIZ}\x1b[201~`),
  'list-unclear': still(listPrompt, `\x1b[200~${PASTED_CELLS}\x1b[201~`),
  'list-columns': still(listPrompt, `\x1b[200~${PASTED_CELLS}\x1b[201~`, ...'dsdsdsdsdd'),
  'list-either': still(listPrompt, '\x1b[200~Red? A rose\r最长的河？尼罗河\x1b[201~'),
  'list-order': still(listOrder),
  'list-board': still(listBoard),
  'editor-snake': still(editor('courtyard')),
  continue: still(withHistory, 'j'),
  records: still(withHistory, ...'ssssj'),
  'records-streaks': still(withHistory, ...'ssssjdd'),
  settings: still(title, ...'ssssj'),
  'help-manual': still(title, '?'),
  'help-game': still(playing(midGame('aeroplane')), '?'),
  'snake-play': movingSnake,
  ...SNAKE_LOOKS,
  ...ORDER_SCENES,
  ...LEARNING,
  ...TEAM_SCENES,
  ...TOGETHER_SCENES,
  'snake-paused': still((studio) => studio.play(snakeAfter('courtyard', 18, studio.messages))),
  journey: still(withHistory, '3', 'j'),
  'snake-ready': still(title, '2', 'j', 'j'),
  'snake-cleared': cleared,
  'snake-duel-setup': still(title, '2', '2', 's', 'd'),
  'snake-round': async (studio) => {
    const game = await (await studio.open()).press('2', '2', 's', 'd', '1', 's');
    while (!/ : /.test(game.text) && game.clock.fire()) await game.settled();
    return [studio.picture(await game.wait(1000))];
  },
  'snake-scores': still(withHistory, '5', 'a'),
  'snake-end': still((studio) => studio.play(snakeAfter('courtyard', 18, studio.messages, true))),
};

export const STRIPS: Record<string, Scene> = Object.fromEntries(
  Object.entries(ANIMATIONS).map(([name, moment]) => [
    `strip-${name}`,
    (studio: Studio) => studio.strip(() => raceAt(moment, studio.messages, true)),
  ]),
);

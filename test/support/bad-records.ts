import { startRace, startSnake } from '../../src/match/start-match';
import { people } from './arbitraries';
import { race, snakeLevel } from './boards';

/** A board that is all but impossible to finish, with a choice to make now and then. */
export const ENDLESS = {
  name: { en: 'Endless', zh: '没有尽头' },
  track: { length: 200 },
  tiles: {
    fork: { effect: { choose: [{ move: 1 }, { move: 2 }] }, at: [4] },
    back: {
      effect: { goto: 0 },
      at: Array.from({ length: 190 }, (_, at) => at + 8).filter((cell) => cell % 6 !== 1),
    },
  },
};

/** Records of about so many bytes, each with one fault. */
export function badRecords(bytes: number): Record<string, () => string> {
  const fill = (piece: string, size = bytes) => piece.repeat(Math.floor(size / piece.length));
  const raceRecord = startRace(race(ENDLESS), 'endless', people(2), 'bad').toRecord();
  const level = snakeLevel({
    game: 'snake',
    rows: ['......', '......', '......', '..@...', '......'],
    heading: 'right',
  });
  const snakeRecord = startSnake(level, 'field', people(1), 'bad').toRecord();
  const withText = (record: object, field: string, text: string) =>
    JSON.stringify({ ...record, [field]: '§' }).replace('"§"', () => text);
  const raceWith = (field: string, text: string) => withText(raceRecord, field, text);
  const sixes = () => fill('{"roll":[6]},');
  const nested = () => fill('[', bytes / 2) + fill(']', bytes / 2);
  const keys = (size: number) => Array.from({ length: size / 12 }, (_, at) => `"k${at}":0`).join();
  const board = (text: string, size: number) =>
    raceWith('board', text).replace('"actions":[', `$&${fill('{"roll":[6]},', bytes - size)}0`);
  const cells = (size: number) =>
    board(`{"track":{"length":9},"tiles":{"a":{"at":[${fill('1,', size)}1]}}}`, size);
  return {
    'a bad first action': () => raceWith('actions', `[{"roll":[7]},${sixes()}{"roll":[6]}]`),
    'a bad last action': () => raceWith('actions', `[${sixes()}{"roll":[7]}]`),
    'its end cut off': () => raceWith('actions', `[${sixes()}`).slice(0, -9),
    'empty actions': () => raceWith('actions', `[${fill('{},')}{}]`),
    'one huge action': () => raceWith('actions', `[{"random":{${keys(bytes)}}}]`),
    'a nested action': () => raceWith('actions', `[{"choose":${nested()}}]`),
    'a nested board': () => raceWith('board', nested()),
    'a huge board': () => cells(bytes),
    'a bad board as large as a file': () => cells(bytes / 12),
    'a board of unknown keys': () => raceWith('board', `{${keys(bytes)}}`),
    'a board with a huge name': () => raceWith('board', `{"name":"${fill('x')}"}`),
    'countless seats': () => raceWith('seats', `[${fill('{},')}{}]`),
    "a snake's bad last move": () =>
      withText({ ...snakeRecord, foods: [[0, 0]] }, 'moves', `["${fill('R1 D1 L1 U1 ')}D1"]`),
  };
}

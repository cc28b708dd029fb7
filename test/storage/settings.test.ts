import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../src/match/stored-json';
import { placesFor } from '../../src/storage/places';
import { Storage } from '../../src/storage/storage';
import { closeGames, openMenu } from '../support/game';
import { newHome } from '../support/homes';

afterAll(closeGames);

const open = (home: string) => new Storage(placesFor({ FLIGHT_CHESS_HOME: home }));
const homeWith = (content: string | Buffer) => newHome({ 'settings.json': content });
const fileIn = (home: string, name = 'settings.json') => readFileSync(join(home, name), 'utf8');

async function turnOddsOff(home: string) {
  const storage = open(home);
  storage.settings.set('odds', false);
  await storage.flush();
}

const PLAIN = '{ "pace": "fast", "mouse": false }';

test.each<[string, string | Buffer]>([
  ['a byte-order mark', `\ufeff${PLAIN}`],
  ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
  ['comments and a trailing comma', '// mine\r\n{ "pace": "fast", /* x */ "mouse": false, }'],
  ['full-width punctuation', '｛"pace"："fast"，"mouse"：false｝'],
  ['other letter cases', '{ "Pace": " FAST", "MOUSE": False }'],
  ['values in quotes', '{ "format": "1", "pace": "fast", "mouse": "false" }'],
  ['null and unknown keys', '{ "theme": null, "volume": 3, "pace": "fast", "mouse": false }'],
])('settings with %s are read, and survive a change', async (_, content) => {
  const home = homeWith(content);
  await turnOddsOff(home);
  const { settings } = open(home);
  expect((['pace', 'mouse', 'odds'] as const).map((key) => settings.get(key))).toEqual([
    'fast',
    false,
    false,
  ]);
  expect([settings.problems, readdirSync(home)]).toEqual([[], ['settings.json']]);
});

test('a mistake costs only its own value, and is named with its line', async () => {
  const home = homeWith('{\n"pace": "fsat",\n"thmee": "dark",\n"mouse": false\n}');
  const { storage, text } = await openMenu({ home });
  expect([storage.settings.get('pace'), storage.settings.get('mouse')]).toEqual(['normal', false]);
  expect(text).toMatch(/2:[^]*"fast"[^]*3:[^]*"theme"/);
});

test('a bad seat leaves the others in their places', () => {
  const boards = [{ id: 'a', seats: [7, { name: 'Bo' }], snake: { foods: 0, wrap: true } }];
  const { settings } = open(homeWith(JSON.stringify({ boards })));
  expect(settings.setUpOf('a')).toEqual({
    id: 'a',
    seats: [{}, { name: 'Bo' }],
    snake: { wrap: true },
  });
});

test('a change keeps comments, spelling, unknown keys and mistakes', async () => {
  const text = '{\n  // mine\n  "Odds": true,\n  "volume": 3,\n  "pace": "fsat",\n}\n';
  const home = homeWith(text);
  await turnOddsOff(home);
  expect(fileIn(home)).toBe(text.replace('true', 'false'));
});

test('a set-up replaces the last one of its board', async () => {
  const home = homeWith('{ "boards": [{ "id": "a", "snake": { "wrap": true } }] } // mine');
  const storage = open(home);
  storage.settings.rememberSetUp('a', { snake: { foods: 2 } });
  storage.settings.rememberSetUp('b', { houseRules: { launchOn: [5, 6] } });
  await storage.flush();
  const { settings } = open(home);
  expect([settings.setUpOf('a').snake, settings.setUpOf('b').houseRules]).toEqual([
    { foods: 2 },
    { launchOn: [5, 6] },
  ]);
  expect(fileIn(home)).toContain('// mine');
});

test.each([
  ['{ "pace": "fast", "theme": "li', 'fast'],
  ['[]', 'normal'],
])('the damaged file %s is set aside, and what can be read of it stays', async (text, pace) => {
  const home = homeWith(text);
  await turnOddsOff(home);
  const { settings } = open(home);
  expect([settings.get('pace'), settings.get('odds')]).toEqual([pace, false]);
  expect(readdirSync(home).map((name) => fileIn(home, name))).toContain(text);
});

test('newer settings are never touched', async () => {
  const home = homeWith('{ "format": 2 }');
  await turnOddsOff(home);
  expect(open(home).settings.refusal).toBeInstanceOf(Refusal);
  expect(fileIn(home)).toBe('{ "format": 2 }');
});

test('a change is written once, so it does not undo a later one by another copy', async () => {
  const home = homeWith('{}');
  const [first, second] = [open(home), open(home)];
  first.settings.set('pace', 'fast');
  await first.flush();
  second.settings.set('pace', 'manual');
  await second.flush();
  first.settings.set('odds', false);
  await first.flush();
  expect(JSON.parse(fileIn(home))).toEqual({ pace: 'manual', odds: false });
});

test('a flag holds until its setting is changed, and is not stored', async () => {
  const home = homeWith('{}');
  const storage = open(home);
  const { settings } = storage;
  settings.override({ pace: 'fast', theme: 'light' });
  settings.set('pace', 'manual');
  await storage.flush();
  expect([settings.get('pace'), settings.get('theme')]).toEqual(['manual', 'light']);
  expect(JSON.parse(fileIn(home))).toEqual({ pace: 'manual' });
});

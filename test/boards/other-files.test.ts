import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SnakeDefinition } from '../../src/boards/format/definition';
import { loadBoardFile } from '../../src/boards/load';
import { packageRoot } from '../../src/boards/package-root';
import { framedRows } from '../../src/boards/snake/compile-snake';
import { createBoard } from '../../src/storage/new-board';
import { Shelf } from '../../src/storage/shelf';
import { newHome, removeHomes } from '../support/homes';
import { check, english, expectProblem, line } from './expect-problem';

afterAll(removeHomes);

const ROWS = ['#######', '#.@.#.#', '#.....#', '#######'];
const MAZE = `${ROWS.join('\n')}\n`;
const shipped = (path: string) => readFileSync(join(packageRoot(), path), 'latin1');

describe('a file that is no board gets one message', () => {
  test.each([
    ['prose', '▸Buy milk.\nCall Ann, then Bo.\n', 'not a board'],
    ['Markdown', '▸# Maps\n\n- one\n- two\n', 'not a board'],
    ['YAML', '▸name: Swamp\ntrack:\n  length: 30\n', 'not a board'],
    ['TOML', '▸[track]\nlength = 30\nlaps = 2\n', 'not a board'],
    ['CSV', '▸"cell","effect"\n3,skip\n5,move\n', 'not a board'],
    ['a list', '▸[{ "a": 1 }, { "b": 2 }]', 'not a board'],
    ['other JSON', `▸${shipped('package.json')}`, 'not a board'],
    ['settings', `▸${shipped('test/fixtures/format-1/settings.json')}`, 'not a board'],
    ['a record', `▸${shipped('test/fixtures/format-1/games/classic.json')}`, 'replay'],
    ['a web page', '\n▸<!DOCTYPE html>\n<p>"track": 1</p>\n', 'raw file'],
    ['rich text', '▸{\\rtf1\\ansi\n\\{ "track": 1 \\}\n}', 'plain text'],
    ['a picture', '▸\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n', 'not a text file'],
    ['a maze named .json', `▸${MAZE}`, 'ends in .nsnake'],
    ['a board without its braces', '▸"name": "a",\n"track": { "length": 9 }', 'begins with {'],
    [
      'a board after a greeting',
      `▸Here it is:\nHave fun!\n${line('"order": 1')}`,
      'before the board',
    ],
  ])('%s', (_, marked, words) => expectProblem(marked, words));

  test('but a board with every key in the wrong place is told of each', () => {
    expect(check('{ "length": 30, "path": "R9" }').problems[0].wording(english.problems)).toMatch(
      /length/,
    );
    expect(check('{ "trak": {}, "tils": {} }').problems).toHaveLength(2);
  });
});

describe('a level that is only drawn', () => {
  test.each([
    ['as it is', MAZE, 'maze.txt'],
    ['without an extension', MAZE, 'maze'],
    ['named .nsnake', MAZE, 'maze.nsnake'],
    ['with spaces for floor', MAZE.replaceAll('.', ' '), 'maze.txt'],
    ['with margins and CRLF', `\r\n \r\n${MAZE.replace(/.+/g, '  $& \r')}\r\n`, 'maze.txt'],
    ['in full width', MAZE.replaceAll('#', '＃').replaceAll('.', '。'), 'maze.txt'],
    ["in nsnake's format", `start\n${MAZE}end\n`, 'maze.txt'],
  ])('opens %s', (_, text, name) => {
    const { definition, problems } = check(text, name);
    expect(problems).toEqual([]);
    expect(definition?.name).toBe('maze');
    expect(framedRows((definition as SnakeDefinition).level)).toEqual(ROWS);
  });

  test.each([
    ['#####\n#@.▸x#\n#x..#\n#####', '"x" is not a cell'],
    ['▸█████\n█@..█\n█████', '"█" is not a cell'],
    ['#####\n▸#@.#\n#####', 'equally wide'],
    ['▸#####\n#...#\n#####', 'Put one @'],
  ])('has its mistake named: %j', (marked, words) => {
    expectProblem(marked, words, 'error', 'maze.txt');
  });

  test('becomes JSON when it is copied', async () => {
    const original = {
      path: 'maze.txt',
      text: MAZE,
      definition: check(MAZE, 'maze.txt').definition!,
    };
    const path = await createBoard('mine', original, new Shelf(join(newHome(), 'boards')), english);
    expect(loadBoardFile(path).definition?.document).toMatchObject({ name: 'mine', rows: ROWS });
  });
});

describe('an nsnake level drawn in outline', () => {
  test('is warned that its inner lines are no walls', () => {
    const marked = 'start\n+------+\n|   ▸|  |\n| @ +- |\n+------+\nend';
    expectProblem(marked, 'passes through "|", "+", "-"', 'warning', 'a.nsnake');
  });

  test('is fine if only its edge is drawn so', () => {
    expect(check('start\n+----+\n| @  |\n| #  |\n+----+\nend', 'a.nsnake').problems).toEqual([]);
  });
});

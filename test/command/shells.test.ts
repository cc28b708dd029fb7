import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parseSeats, splitSeats } from '../../src/cli/seats-option';
import { expandWildcards } from '../../src/cli/wildcards';
import { messagesFor } from '../../src/text/messages';
import { race } from '../support/boards';
import { newHome, removeHomes } from '../support/homes';
import { COMMAND, gameEnvironment, runCommand } from '../support/pty';

afterAll(removeHomes);

const BOARD = { track: { length: 9 } };

(existsSync('/dev/full') ? describe : describe.skip)('output that fails', () => {
  /** Runs a line of bash, in which `game` is the built command. */
  function shell(line: string) {
    const home = newHome();
    const script = `set -o pipefail; game() { "$NODE" "$GAME" "$@"; }; ${line}`;
    const env = gameEnvironment(home, { NODE: process.execPath, GAME: COMMAND });
    const { status, stderr } = spawnSync('bash', ['--norc', '-c', script], { cwd: home, env });
    return { status, stderr: String(stderr) };
  }

  test.each([
    ['game analyze ring --json > /dev/full', 'ENOSPC'],
    ['game simulate ring --games 5 --json > /dev/full', 'ENOSPC'],
    ['game check ring snake > /dev/full', 'ENOSPC'],
    ['game --version > /dev/full', 'ENOSPC'],
    ['ulimit -f 1; game analyze ladders --json > part.json', 'EFBIG'],
    ['ulimit -f 1; game --help > part.txt', 'EFBIG'],
  ])('%s says so once, and exits 1', (line, code) => {
    const stderr = `The output could not be written in full (${code}).\n`;
    expect(shell(line)).toEqual({ status: 1, stderr });
  });

  test.each([
    ['game check ring snake | true', 0],
    ['game check ring > whole.txt && grep -q "no problems" whole.txt', 0],
    ['game plya 2> /dev/full', 2],
    ['game --version > /dev/full 2>&1', 1],
  ])('%s exits %i', (line, status) => expect(shell(line)).toEqual({ status, stderr: '' }));
});

test.each([['analyze'], ['simulate', '--games', '1']])(
  '%s --json escapes what a terminal would obey',
  (...command) => {
    const name = 'a\u202e\x9b.json';
    const { stdout } = runCommand([...command, join(newHome({ [name]: BOARD }), name), '--json']);
    expect(stdout).toContain('a\\u202e\\u009b.json');
    expect(JSON.parse(stdout).board).toBe(name);
  },
);

describe('--seats as PowerShell passes it', () => {
  test.each([
    ['easy  Normal expert ', ['easy', 'Normal', 'expert']],
    ['human:Ann Lee easy human：小明 human', ['human:Ann Lee', 'easy', 'human：小明', 'human']],
    ['human:Mr Easy', ['human:Mr Easy']],
    ['human:Al easygoing', ['human:Al easygoing']],
    ['human:not easy,', ['human:not easy']],
    ['human:not easy,easy', ['human:not easy', 'easy']],
  ])('%s', (list, seats) => expect(splitSeats(list)).toEqual(seats));

  test.each(['ring', 'classic'])(
    'means the same on %s, whether or not one may play alone',
    (id) => {
      expect(parseSeats('human:Ann easy', race(id), messagesFor('en'))).toEqual([
        { player: 'human', name: 'Ann' },
        { player: 'easy', name: undefined },
      ]);
    },
  );

  test('seats the same players as commas do', () => {
    const line = 'simulate ring --games 5 --json --seats'.split(' ');
    expect(JSON.parse(runCommand([...line, 'easy normal']).stdout).seats).toEqual([
      'easy',
      'normal',
    ]);
  });
});

describe('wildcards that the shell left alone', () => {
  const names = ['b.json', 'a (1).JSON', '.hidden.json', 'axjson', '地图/甲.json'];
  const folder = newHome(Object.fromEntries(names.map((name) => [name, BOARD])));

  test.each([
    ['*.json', ['a (1).JSON', 'b.json']],
    ['a (?).*', ['a (1).JSON']],
    ['.*', ['.hidden.json']],
    ['*/?.json', ['地图/甲.json']],
    ['*/甲.json', ['地图/甲.json']],
    ['none/*.json', ['none/*.json']],
  ])('%s', (pattern, expected) => {
    const paths = expandWildcards(join(folder, pattern));
    expect(paths.map((path) => relative(folder, path))).toEqual(expected);
  });

  test('check reads every match, and fails when there is none', () => {
    const [some, none] = ['*.json', '*.txt'].map((name) =>
      runCommand(['check', join(folder, name)]),
    );
    expect([some.status, some.stdout.match(/no problems/g)?.length]).toEqual([0, 2]);
    expect(none).toMatchObject({ status: 1, stdout: expect.stringMatching(/\*\.txt.*no such/) });
  });
});

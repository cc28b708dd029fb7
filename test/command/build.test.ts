import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../../src/boards/package-root';
import { moduleLoader } from '../../src/cli/module-loader';
import type { Emulator } from '../support/emulator';
import { closeGames, play } from '../support/game';
import { newHome, putFile } from '../support/homes';
import { gameEnvironment, killPtys, Pty } from '../support/pty';

afterEach(killPtys);
afterAll(closeGames);

const root = packageRoot();

/** What a piece of code prints that uses one of the build's scripts, as `script`. */
function withScript(name: string, code: string) {
  const url = pathToFileURL(join(root, 'test', 'scripts', name));
  const program = `import * as script from '${url}'; process.stdout.write(${code});`;
  return execFileSync(process.execPath, ['--input-type=module', '-e', program], { stdio: 'pipe' });
}

describe('the archive of modules', () => {
  const archiveOf = (files: Record<string, string>) =>
    withScript(
      'archive.mjs',
      `(await script.buildArchive('main.ts', ${JSON.stringify(newHome(files))})).archive`,
    );

  test('runs a module once, and not before one of its exports is used', () => {
    const archive = archiveOf({
      'log.ts': `export const ran: string[] = [];`,
      'shape.ts': `import { ran } from './log'; ran.push('形状'); export class Shape {}`,
      'make.ts': `import { Shape } from './shape'; export const make = () => new Shape();`,
      'main.ts': `import { make } from './make'; import { Shape } from './shape';
        export { ran } from './log';
        export const isShape = () => make() instanceof Shape;`,
    });
    const main = moduleLoader(archive, require, '')('main.ts');
    const isShape = main.isShape as () => boolean;
    expect(main.ran).toEqual([]);
    expect([isShape(), isShape(), main.ran]).toEqual([true, true, ['形状']]);
  });

  test('runs a module again if it failed', () => {
    const archive = archiveOf({
      'count.ts': `export const count = { runs: 0 };`,
      'main.ts': `import { count } from './count';
        if (++count.runs === 1) throw new RangeError('too deep');
        export const { runs } = count;`,
    });
    const load = moduleLoader(archive, require, '');
    expect(() => load('main.ts')).toThrow('too deep');
    expect(load('main.ts').runs).toBe(2);
  });

  test('refuses an exported variable, whose changes would be missed', () => {
    expect(() => archiveOf({ 'main.ts': 'export let count = 0;' })).toThrow(/exported variable/);
  });
});

test('the built game, with its slim blessed, draws the same cells as the source', async () => {
  const line = 'play ladders --seats human:甲,human:乙 --seed a --theme dark --glyphs narrow';
  const pty = new Pty(line.split(' '));
  const game = await play('ladders', ['甲', '乙'], {
    seed: 'a',
    theme: 'dark',
    glyphs: 'narrow',
    env: gameEnvironment(pty.home),
  });
  await pty.until(() => pty.screen.text === game.text);
  const colours = ({ cells }: Emulator) =>
    cells.map(({ cell }) => `${cell.getFgColor()} on ${cell.getBgColor()}`);
  expect(new Set(colours(game.screen)).size).toBeGreaterThan(4);
  expect(colours(pty.screen)).toEqual(colours(game.screen));
});

test('a running game opens new screens after its code has been replaced', async () => {
  const copy = newHome();
  for (const name of ['dist', 'boards', 'package.json'])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  const pty = new Pty([], { program: [process.execPath, join(copy, 'dist', 'flight-chess.js')] });
  await pty.until('Quit');
  writeFileSync(join(copy, 'dist', 'game.modules'), 'another version');
  pty.type('s\r');
  await pty.until('Journey');
});

test('a build is stale when a source or an output differs, whatever their dates', () => {
  const folder = newHome();
  const source = putFile(join(folder, 'src', 'a.ts'), 'one');
  const output = putFile(join(folder, 'dist', 'game.modules'), 'built');
  const call = (name: string) =>
    String(withScript('fingerprint.mjs', `String(script.${name}(${JSON.stringify(folder)}))`));
  const isBuiltAfter = (change: () => void) => {
    writeFileSync(join(folder, 'dist', 'fingerprint.txt'), call('fingerprint'));
    change();
    return call('isBuilt');
  };
  const backdated = () => {
    writeFileSync(source, 'two');
    utimesSync(source, 0, 0);
  };
  expect([
    call('isBuilt'),
    isBuiltAfter(() => utimesSync(source, 4e9, 4e9)),
    isBuiltAfter(backdated),
    isBuiltAfter(() => rmSync(source)),
    isBuiltAfter(() => writeFileSync(output, 'buil')),
  ]).toEqual(['false', 'true', 'false', 'false', 'false']);
});

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/boards/package-root';

const root = packageRoot();

describe('NOTICES.txt', () => {
  const sections = readFileSync(join(root, 'dist', 'NOTICES.txt'), 'utf8').split(/\n-{72}\n\n/);
  const sectionOf = (name: string) => sections.find((text) => text.startsWith(`${name} `));

  test('has a whole licence for every package in the build', () => {
    const inputs = '({ metafile }) => Object.keys(metafile.inputs)';
    const program = `import { buildGame, buildWorker } from './test/scripts/game.mjs';
      import { buildPage } from './test/scripts/page.mjs';
      const [page, ...bundles] = await Promise.all([buildPage(), buildGame(), buildWorker()]);
      console.log([...page.files, ...bundles.flatMap(${inputs})].join('\\n'));`;
    const files = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
      cwd: root,
      encoding: 'utf8',
    });
    const names = files
      .split('\n')
      .flatMap((file) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []);
    const isWhole = (text = '') =>
      /copyright/i.test(text) && /permi(ssion|tted)[^]*warrant/i.test(text);
    expect(names).toContain('blessed');
    expect(names.filter((name) => !isWhole(sectionOf(name)))).toEqual([]);
  });

  test.each([
    ['seedrandom', /David Bau[^]*Johannes Baagøe <baagoe@baagoe.org>\s+Permission/],
    ['blessed', /Vangie Du[^]*Masaki Komagata[^]*Copyright Mathias Bynens/],
    ['ansi-term', /Yaron Naveh[^]*Permission to use/],
    ['pixel-font.json', /TakWolf[^]*SIL OPEN FONT LICENSE[^]*DISCLAIMER/],
    ['x256', /James Halliday\s+Permission is hereby granted/],
    ['drawille-canvas-blessed-contrib', /Bence Dányi[^]*Permission is hereby granted/],
  ])('credits the authors of %s', (name, credit) => expect(sectionOf(name)).toMatch(credit));
});

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadBoardText } from '../../src/boards/load-text';
import { packageRoot } from '../../src/boards/package-root';
import { boardJsonSchema } from '../support/board-schema';

const root = packageRoot();
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page: string) => readFileSync(join(root, page), 'utf8');
const matches = (page: string, pattern: RegExp) =>
  [...read(page).matchAll(pattern)].map(([, found]) => found);
const problemsOf = (board: string) => loadBoardText(board, 'example.json', 'warnings').problems;

test.each(
  pages.flatMap((page) =>
    matches(page, /```jsonc?\n([^]*?)```/g).map(
      (board, index) => [page, index + 1, board] as const,
    ),
  ),
)('%s: example %d is a board without problems', (_, __, board) =>
  expect(problemsOf(board)).toEqual([]),
);

test.each(matches('docs/board-format.md', /^\| `([[{].*?)` +\|/gm))(
  'the effect %s loads',
  (effect) => {
    const decks = effect.includes('draw') ? '"decks": { "dares": ["Hum"] },' : '';
    const track = '{ "path": "R15 D15 L15 U15", "starts": [0, 30] }';
    expect(
      problemsOf(
        `{ "track": ${track}, "rules": { "capture": true }, ${decks} "tiles": { "t": { "at": [9], "effect": ${effect} } } }`,
      ),
    ).toEqual([]);
  },
);

test('the format reference names every key of the schema', () => {
  const keys = new Set<string>();
  JSON.stringify(boardJsonSchema().definitions, (key, value) => {
    if (key === 'properties') Object.keys(value).forEach((name) => keys.add(name));
    return value;
  });
  const reference = read('docs/board-format.md');
  expect(keys.size).toBeGreaterThan(50);
  expect(
    [...keys].filter(
      (key) => !new RegExp(`[\`."]${key.replace('$', '\\$')}[\`."]`).test(reference),
    ),
  ).toEqual([]);
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  expect(
    matches(page, /\]\(([^)#]+)/g).filter((link) => !existsSync(join(root, dirname(page), link))),
  ).toEqual([]);
});

test.each(pages)('the links of %s lead to headings that exist', (page) => {
  const anchorsOf = (file: string) =>
    matches(file, /^#+ (.+)/gm).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const leadsNowhere = (link: string) => {
    const [file, anchor] = link.split('#');
    return !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor);
  };
  expect(matches(page, /\]\(([^):]*#[^)]+)\)/g).filter(leadsNowhere)).toEqual([]);
});

test('the changelog begins with this version', () => {
  expect(matches('CHANGELOG.md', /^## (.+)/gm)[0]).toBe(JSON.parse(read('package.json')).version);
});

test('the files that the architecture names exist', () => {
  const files = matches('docs/architecture.md', /`([\w-]+\/[\w/-]*(?:\.ts)?)`/g);
  expect(files.length).toBeGreaterThan(30);
  const exists = (file: string) => ['src', '.'].some((top) => existsSync(join(root, top, file)));
  expect(files.filter((file) => !exists(file))).toEqual([]);
});

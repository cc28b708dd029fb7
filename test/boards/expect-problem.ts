import { problemLine } from '../../src/boards/format/problem';
import { loadBoardText } from '../../src/boards/load-text';
import { messagesFor } from '../../src/text/messages';

export const english = messagesFor('en');
export const check = (text: string, name = 'b.json') => loadBoardText(text, name, 'warnings');

/** "▸" marks where the one problem must be reported. */
export function expectProblem(marked: string, words: string, severity = 'error', name = 'b.json') {
  const { problems, definition } = check(marked.replace('▸', ''), name);
  const lines = problems.map((problem) => problemLine('b.json', problem, english));
  expect(lines).toEqual([expect.stringContaining(words)]);
  const before = marked.slice(0, marked.indexOf('▸')).split('\n');
  expect(problems[0]).toMatchObject({
    line: before.length,
    column: before.at(-1)!.length + 1,
    severity,
  });
  expect(definition === undefined).toBe(severity === 'error');
  expect(problemLine('b.json', problems[0], messagesFor('zh'))).toMatch(/\p{Script=Han}/u);
}

export const line = (rest: string) => `{ "track": { "length": 30 }, ${rest} }`;
export const tile = (fields: string) => line(`"tiles": { "t": { ${fields} } }`);
export const effect = (text: string) => tile(`"at": [5], "effect": ${text}`);

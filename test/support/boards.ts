import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RaceDefinition, SnakeDefinition } from '../../src/boards/format/definition';
import { problemLine } from '../../src/boards/format/problem';
import { loadBoardValue } from '../../src/boards/load-text';
import { packageRoot } from '../../src/boards/package-root';
import { messagesFor } from '../../src/text/messages';

export function builtInPath(id: string) {
  return join(packageRoot(), 'boards', `${id}.json`);
}

export function builtInDocument(id: string) {
  return JSON.parse(readFileSync(builtInPath(id), 'utf8'));
}

function define(board: string | object, rules?: object) {
  const document = typeof board === 'string' ? builtInDocument(board) : board;
  const { definition, problems } = loadBoardValue({
    ...document,
    rules: { ...document.rules, ...rules },
  });
  if (!definition) throw new Error(problemLine('board', problems[0], messagesFor('en')));
  return definition;
}

/** A built-in board by id, or a board from its document, with some rules changed. */
export function race(board: string | object, rules?: object) {
  return define(board, rules) as RaceDefinition;
}

export function snakeLevel(board: string | object, rules?: object) {
  return define(board, rules) as SnakeDefinition;
}

import { readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import type { Node } from 'jsonc-parser';
import type { Definition } from './definition';
import { BOARD_FORMAT, LIMITS } from './limits';
import { fileProblem, ProblemList, type Problem, type Wording } from './problem';
import type { Thoroughness } from './race/check-play';
import { compileRace } from './race/compile-race';
import { GAMES, raceSchema, snakeSchema } from './schema';
import { compileSnake } from './snake/compile-snake';
import { readNsnake } from './snake/nsnake';
import { decodeText } from './source/decode';
import { Findings } from './source/findings';
import { parseJson } from './source/parse';
import { propertiesOf, readDocument } from './source/read-document';
import { numberIn } from './source/read-leaf';
import { respell } from './source/suggest';

export interface Loaded {
  /** Present unless there are errors. */
  readonly definition: Definition | undefined;
  readonly problems: readonly Problem[];
  /** The game that the file is meant for, as far as a broken one tells. */
  readonly game: Definition['game'];
  /** The file's text; empty if it could not be read. */
  readonly text: string;
}

export function isNsnakeFile(path: string): boolean {
  return /\.nsnake$/i.test(path);
}

/** Loads a board from disk. Nothing that a file can hold, or lack, makes this throw. */
export function loadBoardFile(path: string, thoroughness: Thoroughness = 'errors'): Loaded {
  const read = readTextFile(path, LIMITS.fileBytes);
  if (typeof read === 'string') return loadBoardText(read, path, thoroughness);
  const game = isNsnakeFile(path) ? 'snake' : 'race';
  return { definition: undefined, problems: [fileProblem(read)], game, text: '' };
}

/** A file's text, or why it has none. */
export function readTextFile(path: string, maxBytes: number): string | Wording {
  try {
    const stats = statSync(path);
    // Reading a pipe or a device could block for ever.
    if (!stats.isFile()) return (words) => words.notAFile;
    if (stats.size > maxBytes) return (words) => words.tooLarge(`${maxBytes / 1024 / 1024} MB`);
    return decodeText(readFileSync(path)) ?? ((words) => words.unknownEncoding);
  } catch (error) {
    const { code = 'unknown' } = error as NodeJS.ErrnoException;
    return (words) => (code === 'ENOENT' ? words.notFound : words.unreadable(code));
  }
}

/** `fileName` decides the syntax, and names a board that has no name. */
export function loadBoardText(
  text: string,
  fileName: string,
  thoroughness: Thoroughness = 'errors',
): Loaded {
  const problems = new ProblemList(text);
  const findings = new Findings(problems);
  const { name } = parse(fileName);
  let game: Definition['game'] = 'snake';
  let definition: Definition | undefined;
  if (isNsnakeFile(fileName)) {
    const document = readNsnake(text, findings);
    definition = document && compileSnake(document, name, findings);
  } else {
    const tree = parseJson(text, problems);
    game = tree ? gameOf(tree) : /"game"\s*[:：]\s*"snake"/i.test(text) ? 'snake' : 'race';
    if (tree && isKnownFormat(tree, findings)) {
      definition = compileTree(tree, game, name, findings, thoroughness);
    }
  }
  if (problems.hasErrors) definition = undefined;
  return { definition, problems: problems.located(), game, text };
}

/** Loads a board that is already a value, as in a record. */
export function loadBoardValue(document: unknown): Loaded {
  return loadBoardText(JSON.stringify(document) ?? '', 'board.json');
}

function topValue(tree: Node, key: string): Node | undefined {
  return propertiesOf(tree).find((property) => respell(property.key, [key]))?.value;
}

function gameOf(tree: Node): Definition['game'] {
  const named = topValue(tree, 'game');
  if (!named) return 'race';
  return respell(String(named.value), GAMES) ?? (topValue(tree, 'rows') ? 'snake' : 'race');
}

/** A newer format's keys would all look like mistakes, so nothing else is said about it. */
function isKnownFormat(tree: Node, findings: Findings): boolean {
  const node = topValue(tree, 'format');
  const format = numberIn(node?.value) ?? BOARD_FORMAT;
  if (format <= BOARD_FORMAT) return true;
  findings.error(['format'], (words) => words.newerFormat(format), node?.offset);
  return false;
}

function compileTree(
  tree: Node,
  game: Definition['game'],
  name: string,
  findings: Findings,
  thoroughness: Thoroughness,
): Definition | undefined {
  if (game === 'snake') {
    const document = readDocument(tree, snakeSchema, findings);
    return document && compileSnake(document, name, findings);
  }
  const document = readDocument(tree, raceSchema, findings);
  return document && compileRace(document, name, findings, thoroughness);
}

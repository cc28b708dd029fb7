import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { LIMITS } from '../format/limits';
import type { ProblemList } from '../format/problem';
import { STRING_OR_COMMENT, toPlainJson } from './plain-json';
import { reportSyntax } from './syntax-problems';

/** Each level of an effect opens at most two brackets. Far deeper would overflow the parser. */
const MAX_BRACKET_DEPTH = LIMITS.effectDepth * 4;

function tooDeepAt(json: string): number | undefined {
  let depth = 0;
  for (const match of json.matchAll(new RegExp(`${STRING_OR_COMMENT.source}|[[\\]{}]`, 'g'))) {
    if (match[0] === '[' || match[0] === '{') depth++;
    if (match[0] === ']' || match[0] === '}') depth = Math.max(0, depth - 1);
    if (depth > MAX_BRACKET_DEPTH) return match.index;
  }
  return undefined;
}

/** The tree of a JSON text with comments and trailing commas, if its punctuation is sound. */
export function parseJson(text: string, problems: ProblemList): Node | undefined {
  const json = toPlainJson(text);
  const deep = tooDeepAt(json);
  if (deep !== undefined) {
    problems.add(deep, (words) => words.tooDeep(LIMITS.effectDepth));
    return undefined;
  }
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(json, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (error) {
    // Mismatched brackets can nest deeper than they seem to.
    if (!(error instanceof RangeError)) throw error;
  }
  if (errors.length > 0) reportSyntax(json, errors, problems);
  else if (!tree) problems.add(0, (words) => words.empty);
  return errors.length > 0 ? undefined : tree;
}

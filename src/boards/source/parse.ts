import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { LIMITS } from '../limits';
import type { ProblemList, Wording } from '../problem';

/** Strings and comments, which stay as they are, or a piece of what lies between them. */
const TOKENS =
  // eslint-disable-next-line no-control-regex -- DOS editors end a file with ^Z
  /"(?:[^"\\\r\n]|\\.)*"?|\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)|[，：｛｝［］０-９－．]|[^\S \t\r\n]|[\u200b\x1a]|```\w*|\b(?:true|false|null)\b/gi;

/** Turns full-width punctuation, odd spaces and TRUE into JSON. Every offset stays the same. */
export function toPlainJson(text: string): string {
  return text.replace(TOKENS, (token) => {
    if (token[0] === '"' || token[0] === '/') return token;
    // A board pasted from a chat may still have its code fence.
    if (token[0] === '`') return ' '.repeat(token.length);
    const plain = token.normalize('NFKC').toLowerCase();
    return /^[!-~]+$/.test(plain) ? plain : ' ';
  });
}

/** Each level of an effect opens at most two brackets. Far deeper would overflow the parser. */
const MAX_BRACKET_DEPTH = LIMITS.effectDepth * 4;

function tooDeepAt(json: string): number | undefined {
  let depth = 0;
  for (const match of json.matchAll(new RegExp(`${TOKENS.source}|[[\\]{}]`, 'g'))) {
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

/** The parser stumbles on after a mistake, so only what is sure to be a new one is reported. */
function reportSyntax(json: string, errors: readonly ParseError[], problems: ProblemList): void {
  let reportedUpTo = -1;
  let inStep = true;
  for (const error of errors) {
    if (problems.full) return;
    const code = printParseErrorCode(error.error);
    if (error.offset <= reportedUpTo || (!inStep && code !== 'InvalidSymbol')) continue;
    const lineEnd = json.slice(error.offset).search(/[\r\n]|$/) + error.offset;
    const curlyQuote = curlyQuoteBefore(json, error, lineEnd);
    problems.add(...(curlyQuote ?? explain(json, error)));
    const harmless = code === 'CommaExpected' && !curlyQuote;
    reportedUpTo = harmless ? error.offset : lineEnd;
    inStep &&= harmless;
  }
}

/** A string opened with " and closed with ” swallows what follows, and the parser fails later. */
function curlyQuoteBefore(
  json: string,
  error: ParseError,
  lineEnd: number,
): [number, Wording] | undefined {
  const lineStart = json.lastIndexOf('\n', error.offset) + 1;
  const match = /[“”＂]\s*(?:[:：,，}\]]|$)/.exec(json.slice(lineStart, lineEnd));
  if (!match || /^[“”＂‘’]/.test(json.slice(error.offset, error.offset + 1))) return undefined;
  return [lineStart + match.index, (words) => words.curlyQuote(match[0][0])];
}

function explain(json: string, { error, offset, length }: ParseError): [number, Wording] {
  switch (printParseErrorCode(error)) {
    case 'InvalidSymbol':
      return explainSymbol(json.slice(offset, offset + length), offset);
    case 'CommaExpected':
      if (offset >= json.trimEnd().length) return [offset, (words) => words.missingBracket('}')];
      return [endOfPrevious(json, offset), (words) => words.missingComma];
    case 'ColonExpected':
      return [offset, (words) => words.missingColon];
    case 'PropertyNameExpected':
      return [offset, (words) => words.missingKey];
    case 'CloseBraceExpected':
      return [offset, (words) => words.missingBracket('}')];
    case 'CloseBracketExpected':
      return [offset, (words) => words.missingBracket(']')];
    case 'EndOfFileExpected':
      return [offset, (words) => words.textAfterEnd];
    case 'UnexpectedEndOfString':
      return [offset, (words) => words.openString];
    case 'UnexpectedEndOfComment':
      return [offset, (words) => words.openComment];
    case 'InvalidEscapeCharacter':
    case 'InvalidUnicode':
      return [offset, (words) => words.badEscape];
    case 'InvalidNumberFormat':
    case 'UnexpectedEndOfNumber':
      return [offset, (words) => words.badNumber];
    case 'InvalidCharacter':
      return [offset, (words) => words.controlCharacter];
    default:
      return [offset, (words) => words.missingValue];
  }
}

function explainSymbol(symbol: string, offset: number): [number, Wording] {
  const curly = symbol.search(/[“”＂‘’「」]/);
  if (curly >= 0) return [offset + curly, (words) => words.curlyQuote(symbol[curly])];
  if (symbol.startsWith("'")) return [offset, (words) => words.singleQuote];
  if (symbol.startsWith('#')) return [offset, (words) => words.hashComment];
  if (symbol.startsWith('、')) return [offset, (words) => words.enumerationComma];
  if (/^[+.%-]/.test(symbol)) return [offset, (words) => words.badNumber];
  const shown = symbol.slice(0, 40);
  if (/^[\p{L}_$]/u.test(symbol)) return [offset, (words) => words.unquoted(shown)];
  return [offset, (words) => words.strayCharacter(JSON.stringify(shown))];
}

/** The last character of the value before `offset`, past any comments between the two. */
function endOfPrevious(json: string, offset: number): number {
  const from = Math.max(0, offset - 2000);
  const blanked = json
    .slice(from, offset)
    .replace(TOKENS, (token) => (token[0] === '/' ? ' '.repeat(token.length) : token));
  return from + Math.max(0, blanked.trimEnd().length - 1);
}

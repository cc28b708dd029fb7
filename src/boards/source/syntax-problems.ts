import { printParseErrorCode, type ParseError } from 'jsonc-parser';
import type { ProblemList, Wording } from '../format/problem';
import { unpairedBracket } from './brackets';
import { RANGE, rangeProblem } from './number-range';
import { blankComments } from './plain-json';

/** How far around an error its cause is looked for. */
const NEARBY = 200;

/** The parser stumbles on after a mistake, so only what is sure to be a new one is reported. */
export function reportSyntax(
  json: string,
  errors: readonly ParseError[],
  problems: ProblemList,
): void {
  // After a stray quote, nobody can tell which brackets are text.
  const lexical = errors.some(({ error }) =>
    /^Invalid|^Unexpected/.test(printParseErrorCode(error)),
  );
  const bracket = lexical ? undefined : unpairedBracket(json);
  let reportedUpTo = -1;
  let inStep = true;
  for (const error of errors) {
    if (problems.full || (bracket && error.offset >= bracket[0])) break;
    const code = printParseErrorCode(error.error);
    if (error.offset <= reportedUpTo || (!inStep && code !== 'InvalidSymbol')) continue;
    const lineEnd = json.slice(error.offset).search(/[\r\n]|$/) + error.offset;
    const cause =
      curlyQuoteBefore(json, error, lineEnd) ??
      quoteBefore(json, error, lineEnd) ??
      oddNumberAround(json, error);
    problems.add(...(cause ?? explain(json, error)));
    const harmless = code === 'CommaExpected' && !cause;
    reportedUpTo = harmless ? error.offset : lineEnd;
    inStep &&= harmless;
  }
  if (bracket) problems.add(...bracket);
}

/** A text that seems to end early: at a quote inside it, or at the next key's for want of its own. */
function quoteBefore(
  json: string,
  { offset }: ParseError,
  lineEnd: number,
): [number, Wording] | undefined {
  const gap = /" *$/.exec(json.slice(Math.max(0, offset - NEARBY), offset))?.[0].length;
  const rest = json.slice(offset, lineEnd);
  if (gap === undefined || /^(?:["'“”#{}[\]:,]|[、;；=.。]\s*")/.test(rest)) return undefined;
  const quote = offset - gap;
  if (gap === 1 && /^[\p{L}\p{N}$_-]+"\s*:/u.test(rest)) {
    const unclosed = /[\s,:{}[\]]*$/.exec(json.slice(Math.max(0, quote - NEARBY), quote));
    return [quote - (unclosed?.[0].length ?? 0), (words) => words.openString];
  }
  const nextQuoteOpensKey = /^[^"]*"[^",]*"\s*:/.test(rest);
  return rest.includes('"') && !nextQuoteOpensKey
    ? [quote, (words) => words.innerQuote]
    : undefined;
}

/** 1/6, 10%, 0x10, and the 0,5 or 1,000 of a single value. */
const ODD_NUMBER = /(?<![\d.])(?:\d+ ?\/ ?\d+|\d+(?:\.\d+)? ?[%％]|0x\w+|(?<=: ?)-?\d+,\d+)/g;

function oddNumberAround(json: string, { offset }: ParseError): [number, Wording] | undefined {
  const from = Math.max(0, offset - NEARBY);
  const near = json.slice(from, offset + NEARBY);
  const around = (pattern: RegExp) =>
    [...near.matchAll(pattern)].find(
      ({ 0: found, index }) => from + index <= offset && offset < from + index + found.length,
    );
  const range = around(new RegExp(RANGE, 'g'));
  const wording = range && rangeProblem(range[0]);
  if (wording) return [from + range.index, wording];
  const odd = around(ODD_NUMBER);
  return odd && [from + odd.index, (words) => words.badNumber];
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
  if (/^[;；]/.test(symbol)) return [offset, (words) => words.semicolon];
  if (symbol.startsWith('=')) return [offset, (words) => words.equalsSign];
  if (/^[+.%-]|^(?:nan|inf|infinity)$/i.test(symbol)) return [offset, (words) => words.badNumber];
  const shown = symbol.slice(0, 40);
  if (/^[\p{L}_$]/u.test(symbol)) return [offset, (words) => words.unquoted(shown)];
  return [offset, (words) => words.strayCharacter(JSON.stringify(shown))];
}

/** The last character of the value before `offset`, past any comments between the two. */
function endOfPrevious(json: string, offset: number): number {
  const from = Math.max(0, offset - 2000);
  const blanked = blankComments(json.slice(from, offset));
  return from + Math.max(0, blanked.trimEnd().length - 1);
}

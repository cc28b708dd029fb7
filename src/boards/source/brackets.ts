import type { Wording } from '../format/problem';
import { STRING_OR_COMMENT } from './plain-json';

interface Token {
  readonly text: string;
  readonly offset: number;
  readonly line: number;
  /** Of the token's line. */
  readonly indent: number;
}

const opens = ({ text }: Token): boolean => text === '{' || text === '[';
const closes = ({ text }: Token): boolean => text === '}' || text === ']';
const closerOf = ({ text }: Token): string => (text === '{' ? '}' : ']');

function tokensOf(json: string): Token[] {
  const pattern = new RegExp(
    `${STRING_OR_COMMENT.source}|(?:\\r\\n?|\\n|^)[ \\t]+|\\r\\n?|\\n|\\S`,
    'g',
  );
  const tokens: Token[] = [];
  let [line, indent] = [1, 0];
  for (const { 0: text, index: offset } of json.matchAll(pattern)) {
    line += text.match(/\r\n?|\n/g)?.length ?? 0;
    if (/^\s/.test(text)) indent = text.replace(/[\r\n]/g, '').replaceAll('\t', '    ').length;
    else if (text[0] !== '/') tokens.push({ text, offset, line, indent });
  }
  return tokens;
}

/**
 * Where a bracket is missing or spare. The parser notices only at the end of the text, while the
 * indentation shows what the writer meant.
 */
export function unpairedBracket(json: string): [number, Wording] | undefined {
  const tokens = tokensOf(json);
  const unclosed = tokens.filter(opens).length - tokens.filter(closes).length;
  if (unclosed === 0) return undefined;
  const indented = tokens.some(({ indent }) => indent !== tokens[0].indent);
  const open: number[] = [];
  for (const [index, token] of tokens.entries()) {
    const innermost = open.at(-1);
    if (innermost !== undefined) {
      const opener = tokens[innermost];
      const outdented = indented && open.length > 1 && isOutdented(tokens, index, opener);
      if (unclosed > 0 && (outdented || cannotStandIn(tokens, index, opener))) {
        const last = tokens[index - (tokens[index - 1].text === ',' ? 2 : 1)];
        const end = last.offset + last.text.length;
        return [end, (words) => words.unclosedBracket(opener.text, opener.line, closerOf(opener))];
      }
      if (unclosed < 0 && closes(token) && closesEarly(tokens, index, innermost)) {
        return [token.offset, (words) => words.spareBracket(token.text)];
      }
    }
    if (opens(token)) open.push(index);
    if (closes(token)) open.pop();
  }
  return undefined;
}

/** Whether a token begins a line too far left to be inside the bracket. */
function isOutdented(tokens: readonly Token[], index: number, opener: Token): boolean {
  const token = tokens[index];
  if (token.line === tokens[index - 1].line) return false;
  return closes(token) ? token.indent < opener.indent : token.indent <= opener.indent;
}

/** The other kind of closing bracket, a key in a list, or a group where a key should be. */
function cannotStandIn(tokens: readonly Token[], index: number, opener: Token): boolean {
  const token = tokens[index];
  if (closes(token)) return token.text !== closerOf(opener);
  if (opener.text === '[') return tokens[index + 1]?.text === ':';
  return opens(token) && tokens[index - 1].text === ',';
}

/** Whether a bracket is of the wrong kind, or ends a block whose indented lines go on. */
function closesEarly(tokens: readonly Token[], index: number, openerIndex: number): boolean {
  const [token, opener] = [tokens[index], tokens[openerIndex]];
  if (token.text !== closerOf(opener)) return true;
  const isBlock = tokens[openerIndex + 1].line > opener.line;
  return isBlock && token.indent > opener.indent;
}

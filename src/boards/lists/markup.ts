import { unescape } from 'node:querystring';
import { Parser } from 'htmlparser2';
import MarkdownIt from 'markdown-it';

const SMALL = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙ' };

/** Text as a tag has it shown: raised or lowered, so that 10² is not 102, or not at all. */
export function shownIn(tag: string, text: string): string {
  if (/^(?:br|p|div|li|tr)$/.test(tag)) return `\n${text}\n`;
  if (tag !== 'sup' && tag !== 'sub')
    return /^(?:script|style|s|strike|del|rt|rp)$/.test(tag) ? '' : text;
  const each = [...text.replace('−', '-')].map(
    (char) => SMALL[tag]['0123456789+-=()n'.indexOf(char)],
  );
  if (each.every(Boolean)) return each.join('');
  if (/^(?:st|nd|rd|th|[^\p{L}\p{N}]*)$/u.test(text)) return text;
  return `${tag === 'sup' ? '^' : '_'}(${text})`;
}

/** What a browser would show of it. */
export function htmlText(html: string): string {
  const open = [''];
  const ontext = (text: string): void => void (open[open.length - 1] += text);
  const onclosetag = (tag: string): void => ontext(shownIn(tag, open.pop() ?? ''));
  new Parser({ ontext, onopentagname: () => open.push(''), onclosetag }).end(html);
  return open[0];
}

/** Open Trivia DB writes HTML or, if asked to, Base64 or the codes of a URL. */
export function triviaText(text: string, type = '', question = ''): string {
  if (type.endsWith('=')) return Buffer.from(text, 'base64').toString();
  return /^(?!.* ).*%[\dA-F]{2}/.test(question)
    ? unescape(text.replaceAll('+', ' '))
    : htmlText(text);
}

/** Marks that nobody types by chance, so that a paste or a .txt with them is Markdown too. */
export const hasMarkdown = (text: string): boolean =>
  /\*\*[^*\n]{1,200}\*\*|\]\(https?:/.test(text);

/** In "What does <div> do?", "x<y>z" or "2*3*4", the signs are the point. */
const MEANT_SIGNS = /(?:<(?!\/?(?:su[bp]|[biup]|em|strong|details)>|br|http))+|(?<=\d)\*(?=\d)/y;

/** Markdown without its emphasis, links and tags. Each line keeps its place, and its bullet or `#`. */
export function withoutMarkdown(text: string): string {
  const markdown = new MarkdownIt({ html: true, maxNesting: 5 });
  markdown.inline.ruler.before('emphasis', 'meant_signs', (state, silent) => {
    MEANT_SIGNS.lastIndex = state.pos;
    const signs = MEANT_SIGNS.exec(state.src)?.[0] ?? '';
    state.pos += signs.length;
    if (!silent) state.pending += signs;
    return signs !== '';
  });
  const plain = (line: string): string =>
    htmlText(markdown.renderInline(line)).replace(/\n+/g, ' ');
  const blank = (unseen: string): string => unseen.replace(/.+/g, '');
  const prose = (part: string): string =>
    part
      // A quote under an option says whether that is right.
      .replace(/<!--[^]*?(?:-->|$)|(?<=\n) +>.*/g, blank)
      .replace(/<summary>(.{0,80}?)<\/summary>/g, (_, text: string) =>
        /answer|答案/i.test(text) ? 'Answer:' : '',
      )
      .replace(
        /^( *)(?:> ?)*(.*[*_`[<&\\~].*)?/gm,
        (_, indent: string, line = '') => indent + (line && plain(line as string).trim()),
      );
  const parts = text.replace(/^---\n[^]*?\n---\n/, blank).split(/^ *```.*/m);
  return parts.map((part, at) => (at % 2 === 0 ? prose(part) : part)).join('');
}

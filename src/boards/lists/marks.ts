/** A card as it was typed, with its labelled parts. An empty option keeps its place for the letters. */
export interface Entry {
  readonly row: number;
  text: string;
  options?: readonly string[];
  answers?: readonly string[];
  /** The places of the right options, where they are marked. */
  right?: readonly number[];
  /** Gathered from right and wrong ones, or in a sheet without letters: "A. Lincoln" is a name. */
  isUnlettered?: boolean;
  explanation?: string;
  deck?: string;
}

const ANSWER = '(?:correct answers?|answers?|ans|(?:正[确確]|参考|标准)?答案|谜底|答)';
const WHY = '(?:explanation|(?:答案|试题)?解析|详解)';
const pattern = (source: string, flags = 'i'): RegExp => new RegExp(source, flags);

/** At the start of a line there is less to mistake it for: "Ans. so", "Answer 2 - so", "A2: so". */
export const ANSWER_LABEL = pattern(
  `^(?:(?:${ANSWER}|solution|correct|我的答案[:：].{0,9}正确答案) ?\\d{0,4} ?(?:[:：=]|[-–—] )|ans\\.|a\\d{1,4} ?(?:[:：)]|\\. )|[【[]${ANSWER}[】\\]][:：]?|答案是[:：]?|\\^ ) ?`,
);
export const WHY_LABEL = pattern(`^(?:${WHY} ?[:：]|[【[]${WHY}[】\\]][:：]?) ?`);
/** It follows a sentence or opens a bracket: "wait for the answer: no peeking" and "回答：" have none. */
const INNER_ANSWER = pattern(
  `(?:(?<=[?？=。.!！)）_\n])[ ,，;；—–-]{0,4}(?:${ANSWER} ?[:：]|Ans\\.)| ?([(（[])${ANSWER} ?[:：]| ?【${ANSWER}】| (?:正确|参考)?(?:答案|谜底)[:：]|(?:正确|参考)?答案[:：](?=[A-J]+$)) ?(?=\\S)`,
);
const CAPITAL_ANSWER = / (?:Answer|ANSWER): ?(?=\S)|(?<=[?？]) ?A[:：](?!.{1,200}B[:：]) ?(?=\S)/;
const INNER_WHY = pattern(` ?【?${WHY} ?[:：】] ?`);
const LETTERED = /^[(（]?([A-JＡ-Ｊ]) ?[.．、:：)）] ?(?=\S)/i;
const INNER_LETTER = /[(（]?(?<![A-Za-z])([A-Ja-jＡ-Ｊ])[.．、:：)）]/g;
const LETTERS_IN_GAP = /[(（] ?([A-HＡ-Ｈ]{1,8}) ?[)）]/;
const TICK = /^[✓✔✅]\ufe0f? ?|(?<=.) ?(?:[✓✔√✅]\ufe0f?|[(（[](?:correct|正确|✓|√)[)）\]])$/i;
const STAR = /^\* ?(?=[^*]+$)|^([^*]+)\*$/;
const VERDICT =
  /(?<=.) ?[(（[【] ?([√✓✔×✗✘对對错錯]|正确|错误|true|false|(?<=[.。] ?.)[TF])\ufe0f? ?[)）\]】][.。]?$/i;

export const letterIndex = (letter = '@'): number =>
  letter.normalize('NFKC').toUpperCase().charCodeAt(0) - 65;

/** The place that a text's own letter gives it, as in "B. Paris"; -1 without one. */
export const letterOf = (text = ''): number => letterIndex(LETTERED.exec(text)?.[1]);
export const withoutLetter = (text: string): string => text.replace(LETTERED, '');

/** Parts a text before each of the letters that count up from `first`: "Which? A. this B. that". */
export function partedAtLetters(text: string, first = 0): string[] {
  let starts: number[] = [];
  for (const { index, 1: letter } of text.matchAll(INNER_LETTER)) {
    const place = letterIndex(letter) - first;
    if (place === starts.length) starts.push(index);
    else if (place === 0 && starts.length === 1) starts = [index];
  }
  const parts = [0, ...starts].map((start, at) => text.slice(start, starts.at(at)).trim());
  return starts.length > 0 ? parts.map((part) => part.replace(/[;；,，|]$/, '')) : parts;
}

/** "Why? Answer: so", also with the answer in brackets. */
function partedAtAnswer(text: string): [before: string, answer?: string] {
  const found = INNER_ANSWER.exec(text) ?? CAPITAL_ANSWER.exec(text);
  const rest = found?.index ? text.slice(found.index + found[0].length) : '?';
  if (!found || /[?？]/.test(rest)) return [text];
  return [text.slice(0, found.index).trim(), found[1] ? rest.replace(/[)）\]][.。]?$/, '') : rest];
}

/** "The capital is (B).", as on a teacher's copy of a test. A gap stays in a sentence. */
function partedAtGap(text: string, hasOptions: boolean): [text: string, answer?: string] {
  const parts = text.split(LETTERS_IN_GAP);
  const letters = new Set(parts.filter((_, at) => at % 2));
  // Without options of its own, "(A) this (B) that" may be those.
  const isFilled = hasOptions ? parts[1] : parts.length === 3 && partedAtLetters(parts[2])[2];
  if (!isFilled) return [text];
  const isLast = (at: number): boolean => parts[at + 1] === '' || /[?？] ?$/.test(parts[at - 1]);
  const asked = parts.map((part, at) => (at % 2 === 0 ? part : isLast(at) ? '' : '( )'));
  return [asked.join('').trim(), [...letters].join()];
}

/** Takes out of an entry's text what is labelled there: its answer, options and explanation. */
export function withMarks(typed: Entry): Entry {
  const entry = { ...typed };
  let options = entry.options?.some(Boolean) ? [...entry.options] : [];
  let answer = entry.answers?.at(0);
  if (entry.right) return entry;
  if (!answer) [entry.text, answer] = partedAtAnswer(entry.text);
  const last = options.length - 1;
  if (!answer && last > 0) [options[last], answer] = partedAtAnswer(options[last]);
  if (!answer) [entry.text, answer] = partedAtGap(entry.text, last > 0);
  const [own, ...why] = answer?.split(INNER_WHY) ?? [];
  if (why.length > 0) entry.explanation = why.join(' ');
  const [stem, ...inline] = last < 0 ? partedAtLetters(entry.text) : [];
  if (stem && inline.length > 1) options = inline;
  // Beside a named answer, a star is part of the option.
  const bare = options.map((option) => {
    const rest = withoutLetter(option).replace(TICK, '');
    return (LETTERED.exec(option)?.[0] ?? '') + (own ? rest : rest.replace(STAR, '$1').trim());
  });
  const right = [...bare.keys()].filter((at) => bare[at] !== options[at]);
  const isTicked = right.length > 0 && right.length < bare.filter(Boolean).length;
  const isNamed = /^[A-JＡ-Ｊ,，、 ]+[.)]?$/i.test(own ?? '') || letterOf(own) >= 0;
  if (options === inline && (isTicked || isNamed || inline.map(withoutLetter).includes(own)))
    entry.text = stem;
  if (last >= 0 || entry.text === stem) entry.options = isTicked ? bare : options;
  if (own) return { ...entry, answers: [own, ...(entry.answers?.slice(1) ?? [])] };
  if (isTicked) return { ...entry, right };
  const [text, verdict] = entry.text.split(VERDICT);
  const word = verdict?.replace(/^T$/i, 'true').replace(/^F$/i, 'false');
  return word ? { ...entry, text, answers: [word] } : entry;
}

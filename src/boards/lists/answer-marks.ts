/** A text parted into what is asked and what answers it. */
export interface Parted {
  readonly question: string;
  readonly answer: string;
}

/** A longer text is a story rather than a question, and is not searched. */
const LONGEST = 1000;

const LABEL = '(?:(?:correct )?answer|ans|(?:正确|参考)?答案|谜底|答)\\s*[:：]\\s*(?=\\S)';
/** At the start of a line there is less to mistake it for: "Ans. so", "Answer 2 - so", "A2: so". */
const LINE_LABEL =
  '(?:(?:answer|ans|solution|答案?)\\s?\\d{0,4}\\s?(?:[:：=]|[-–—]\\s)|ans\\.|(?:answer |a)\\d{1,4}\\s?(?:[:：)]|\\.\\s)|【答案】|答案是[:：]?)\\s*(?=\\S)';
export const ANSWER_LABEL = new RegExp(`^(?:${LABEL}|${LINE_LABEL})`, 'i');

/** In "wait for the answer: no peeking" and "回答：…" the word is part of a sentence. */
const LABELLED = [
  new RegExp(`(?<=[?？=。.!！)）_])[\\s,，;；—–-]*([(（[【]?)${LABEL}`, 'i'),
  /(?:\s|(?=[(（[【]))([(（[【]?)(?:(?:Correct a|(?:Correct )?A)nswer|ANSWER|(?:正确|参考)?答案|谜底)\s*[:：]\s*(?=\S)/,
  /(?<=[?？])\s*([(（[【]?)(?:答案是[:：]?|[Aa]ns\.|A[:：](?!.*B[:：]))\s*(?=\S)/,
];
const MENTIONED = /(?:\banswer|答案|谜底)\s*[:：]\s*\S/i;
const LETTER = /[(（]\s*([A-HＡ-Ｈ])\s*[)）](?!.*[(（]\s*[A-HＡ-Ｈ]\s*[)）])/;
/** "（打一动物）" is a riddle's hint. */
const SET_APART =
  /^(.+[?？])\s*(?:[(（[【](?!打[一两]|猜一|提示|hint)([^()（）]+)[)）\]】][.。]?|(?:[—–→]+|-+>?\s|=>?)\s*(.+))$/is;
const BARE = /^(.+[?？])\s*([\p{L}\p{N}\p{Sc}−-](?:[\p{L}\p{N}\p{S} %'’/-]|[.,:](?=\d)){0,19})$/su;
const TICK = /\s*(?:(?<!\*.*)\*|[✓✔√✅]\ufe0f?|[(（[](?:correct|正确|✓|√)[)）\]])$/i;
/** A lone letter may be a unit, as in "Give it in degrees (F)", unless the sentence has ended. */
const VERDICT =
  /\s*(?:[(（[【]\s*(?:([√✓✔对對]|正确|true)|[×✗✘错錯]|错误|false)\ufe0f?\s*[)）\]】]|(?<=[.。]\s*)[(（](?:(T)|[FX])[)）])[.。]?$/i;
const SUM = /^([\d(（][\d\s.()（）]*(?:[-+−＋－x×*/÷][\d\s.()（）]+)+)[=＝]\s*(-?\d[\d./]*)$/i;
const AFTER_QUESTION = /\s(?:A[:：](?!.*B[:：])|Ans[.:])|答[:：]/;

function parted(question: string, answer: string): Parted | undefined {
  const parts = { question: question.trim(), answer: answer.trim() };
  return parts.question && parts.answer && !/[?？]/.test(answer) ? parts : undefined;
}

/** "Why? Answer: so", also with the answer in brackets. */
export function labelledAnswer(text: string): Parted | undefined {
  if (text.length > LONGEST) return undefined;
  const found = LABELLED.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!found) return undefined;
  const rest = text.slice(found.index + found[0].length);
  return parted(text.slice(0, found.index), found[1] ? rest.replace(/[)）\]】][.。]?$/, '') : rest);
}

/** "7 x 8 = 56". */
export function sumAnswer(text: string): Parted | undefined {
  const found = text.length > LONGEST ? null : SUM.exec(text);
  return found ? { question: `${found[1].trim()} = ?`, answer: found[2] } : undefined;
}

/** "Name it A: so", in a text that is known to be a question. */
export function answerAfter(question: string): Parted | undefined {
  const found = question.length > LONGEST ? null : AFTER_QUESTION.exec(question);
  if (!found) return undefined;
  return parted(question.slice(0, found.index), question.slice(found.index + found[0].length));
}

/** "The capital is (B).", as on a teacher's copy of a test. A gap stays in a sentence. */
export function letterAnswer(text: string): Parted | undefined {
  const found = text.length > LONGEST ? null : LETTER.exec(text);
  if (!found) return undefined;
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  const isGap = after.trim() !== '' && !/[?？]\s*$/.test(before);
  return parted(before + (isGap ? found[0].replace(found[1], ' ') : '') + after, found[1]);
}

/** "Bats are blind. (False)", with the two options in the statement's language. */
export function verdictAnswer(text: string): (Parted & { options: string[] }) | undefined {
  const found = text.length > LONGEST ? null : VERDICT.exec(text);
  if (!found || found.index === 0) return undefined;
  const options = /\p{Script=Han}/u.test(text) ? ['对', '错'] : ['True', 'False'];
  const answer = options[found[1] || found[2] ? 0 : 1];
  return { question: text.slice(0, found.index), options, answer };
}

/** The one option that has a tick or "(correct)" after it. */
export function tickedAnswer(
  typed: readonly string[],
): { options: string[]; answer: string } | undefined {
  const options = typed.map((text) => (text.length > LONGEST ? text : text.replace(TICK, '')));
  const ticked = options.filter((option, at) => option !== typed[at]);
  return ticked.length === 1 && ticked[0] ? { options, answer: ticked[0] } : undefined;
}

/** "Why? (so)", "Why? - so" and, `bare`, "Why? so": an answer, or else a remark on a task. */
export function trailingWords(text: string): (Parted & { readonly bare: boolean }) | undefined {
  if (text.length > LONGEST) return undefined;
  const apart = SET_APART.exec(text);
  const found = apart ?? BARE.exec(text);
  const parts = found && parted(found[1], found.slice(2).join(''));
  return parts ? { ...parts, bare: !apart } : undefined;
}

export function mentionsAnswer(text: string): boolean {
  return MENTIONED.test(text);
}

/** The options in "Which? A. this B. that", in the order of their letters. */
export function optionsIn(text: string): { question: string; options: string[] } | undefined {
  if (text.length > LONGEST) return undefined;
  const first = [...text.matchAll(/(?<=[\s?？。:：)）])[(（]?([AaＡ])[.．、:：)）]/g)].at(-1);
  if (!first) return undefined;
  const options: string[] = [];
  let rest = text.slice(first.index + first[0].length);
  for (let code = first[1].charCodeAt(0) + 1; options.length < 7; code++) {
    const next = new RegExp(`[(（]?(?<![A-Za-z])${String.fromCharCode(code)}[.．、:：)）]`).exec(
      rest,
    );
    if (!next) break;
    options.push(rest.slice(0, next.index));
    rest = rest.slice(next.index + next[0].length);
  }
  const all = [...options, rest].map((option) => option.trim().replace(/[;；,，|]$/, ''));
  const question = text.slice(0, first.index).trim();
  return question && all.length > 1 && all.every(Boolean) ? { question, options: all } : undefined;
}

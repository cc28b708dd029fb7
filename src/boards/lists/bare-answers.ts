import { trailingWords } from './answer-marks';
import { plainEntry, withMarkedAnswer } from './entries';
import type { Item } from './items';
import { moveIn } from './moves';
import type { Asked } from './quiz';
import { most, type Reading } from './reading';

const QUESTION_END = /(?:[?？=＝]["”]?|[(（](?:打[一两]|猜一)[^()（）]{1,12}[)）])$|___/;
/** "What do you fear?" above "Sing a song" is truth or dare. */
const PERSONAL = /\byour?\b|你/i;
const ARROW = /^(?:[-=]>|[→=—–])\s*(?=\S)/;

export function endsAsQuestion(text: string): boolean {
  return QUESTION_END.test(text);
}

interface Pair {
  readonly head: Item;
  readonly below: Item;
  readonly isAsking: boolean;
  /** Whether numbers or blank lines show that the two belong together. */
  readonly isSetApart: boolean;
}

function holdsAnswer({ number, text }: Item): boolean {
  return Boolean(withMarkedAnswer(plainEntry(number, text)) ?? trailingWords(text));
}

function pairAt(items: readonly Item[], at: number): Pair | undefined {
  const [head, below, after] = [items[at], items.at(at + 1), items.at(at + 2)];
  if (below?.number !== head.number + 1 || below.asks || below.count !== undefined)
    return undefined;
  if (below.marked && head.count === undefined && !head.asks) return undefined;
  const isAsking = head.asks || endsAsQuestion(head.text);
  const isOwnEntry = (item: Item): boolean =>
    item.text === '' || holdsAnswer(item) || moveIn(item.text) !== undefined;
  if (endsAsQuestion(below.text) || isOwnEntry(head) || isOwnEntry(below)) return undefined;
  const closes = after?.number !== below.number + 1;
  const opens = at === 0 || items[at - 1].number < head.number - 1;
  const leadsOn = after?.marked && (!below.marked || after.asks || after.count !== undefined);
  const isSetApart = head.marked ? closes || leadsOn === true : opens && closes;
  return isSetApart || (isAsking && !head.marked)
    ? { head, below, isAsking, isSetApart }
    : undefined;
}

/** Pairs questions with answers that have the next line and no label, if the list reads as a quiz. */
export function withBareAnswers(
  quiz: readonly Asked[],
  items: readonly Item[],
  reading: Reading,
): { quiz: Asked[]; rest: Item[] } {
  const pairs: Pair[] = [];
  for (let at = 0; at < items.length; at++) {
    const pair = pairAt(items, at);
    if (!pair) continue;
    pairs.push(pair);
    at++;
  }
  const asking = pairs.filter(({ isAsking }) => isAsking);
  const questions = quiz.length + asking.length + items.filter(holdsAnswer).length;
  const entries = quiz.length + items.length - pairs.length;
  const mayBeQuiz = questions > 1 && questions * 2 > entries;
  const alternates =
    mayBeQuiz &&
    asking.length > 1 &&
    entries - questions <= 1 &&
    !most(asking, ({ head }) => PERSONAL.test(head.text));
  const taken = new Set<Item>();
  const found = pairs.flatMap(({ head, below, isAsking, isSetApart }) => {
    if (!(isSetApart ? mayBeQuiz || head.asks : alternates)) {
      const isSuspect = isAsking && (mayBeQuiz || isSetApart || !PERSONAL.test(head.text));
      if (isSuspect && !below.indented) reading.doubt(below.number, 'nextAsTask', below.text);
      return [];
    }
    reading.doubt(below.number, 'nextAsAnswer', below.text);
    taken.add(head).add(below);
    return { ...plainEntry(head.number, head.text), answer: below.text.replace(ARROW, '') };
  });
  return { quiz: [...quiz, ...found], rest: items.filter((item) => !taken.has(item)) };
}

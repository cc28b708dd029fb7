import type { Item } from './items';
import type { Reading } from './reading';

const KEY_HEADING =
  /^[#*【\s]*(?:answers?(?: key)?|solutions|(?:参考|正确)?答案|谜底)(?:[*】]*[:：]?[*】]*$|[:：]\s*(?=1[.、)].*\s2[.、)]))/i;
const NEXT_ANSWER = /(?:^|[\s,，;；])(\d{1,4})(?:[、)）]|[.．](?!\d))\s*/;

/** The answers in a line such as "1. B 2. C", each with its number. */
function numbered({ text, count }: Pick<Item, 'text' | 'count'>): [number | undefined, string][] {
  const [first, ...parts] = text.split(NEXT_ANSWER);
  const others = parts.flatMap((part, at): [number, string][] =>
    at % 2 === 0 ? [[Number(part), parts[at + 1].replace(/[,，;；]$/, '').trim()]] : [],
  );
  if (others.some(([, answer]) => answer === '')) return [[count, text]];
  return first === '' ? others : [[count, first.replace(/[,，;；]$/, '').trim()], ...others];
}

/** Takes off a closing "Answers" part, if each of its numbers is that of one line before it. */
export function withoutKey(
  items: readonly Item[],
  reading: Reading,
): { items: readonly Item[]; key: ReadonlyMap<Item, string> } {
  const none = { items, key: new Map<Item, string>() };
  const at = items.findLastIndex(({ text, marked }) => !marked && KEY_HEADING.test(text));
  if (at < 1) return none;
  const [before, heading, after] = [items.slice(0, at), items[at], items.slice(at + 1)];
  const own = { text: heading.text.replace(KEY_HEADING, ''), count: undefined };
  const answers = [own, ...after].flatMap(numbered);
  if (answers.at(0)?.[0] === undefined) return none;
  const owners = new Map<number | undefined, Item | undefined>([[undefined, undefined]]);
  for (const item of before) owners.set(item.count, owners.has(item.count) ? undefined : item);
  const key = new Map<Item, string>();
  for (const [count, answer] of answers) {
    const owner = owners.get(count);
    if (!owner || key.has(owner)) {
      reading.doubt(heading.number, 'strayKey', heading.text);
      return none;
    }
    key.set(owner, answer);
  }
  for (const { number } of [heading, ...after]) reading.remarkOn(number, 'answerKey');
  return { items: before, key };
}

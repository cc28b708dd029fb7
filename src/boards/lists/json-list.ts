import { getNodeValue, type Node } from 'jsonc-parser';
import { firstError, ProblemList } from '../format/problem';
import { parseJson } from '../source/parse';
import { propertiesOf } from '../source/read-document';
import { roleOf } from './columns';
import { addEntries, plainEntry } from './entries';
import type { Asked } from './quiz';
import { ListError, type Reading } from './reading';

/** The keys under which an object holds its list. */
export const LIST_KEY =
  /["“](?:tasks|questions|cards|dares|truths|items|任务|题目)["”]\s*[:：]\s*[[［]/i;

const isScalar = (value: unknown): value is string | number | boolean =>
  ['string', 'number', 'boolean'].includes(typeof value);

/** Reads a list, or an object of lists, of texts and questions. Rows are the file's lines. */
export function readJsonList(text: string, reading: Reading): void {
  const problems = new ProblemList(text);
  const tree = parseJson(text, problems);
  if (!tree) {
    const { line, wording } = firstError(problems.located());
    throw new ListError((messages) =>
      messages.lists.inRows([`${line}`], 1, wording(messages.problems)),
    );
  }
  const rowOf = rowCounter(text);
  const entries: Asked[] = [];
  const unused = new Set<string>();
  const readItems = (list: Node): void => {
    for (const node of list.children ?? []) {
      const row = rowOf(node);
      const value: unknown = getNodeValue(node);
      if (node.type === 'object') entries.push(askedIn(node, row, unused));
      else if (node.type === 'array') throw new ListError(({ lists }) => lists.notACard(row));
      else if (isScalar(value) && `${value}`.trim() !== '')
        entries.push(plainEntry(row, `${value}`));
      else reading.doubt(row, 'noText');
    }
  };
  if (tree.type === 'array') readItems(tree);
  else {
    for (const { key, value } of propertiesOf(tree)) {
      if (value.type === 'array' && LIST_KEY.test(`"${key}":[`)) readItems(value);
      else if (/^(name|title|标题)$/i.test(key) && typeof value.value === 'string')
        reading.heading(rowOf(value), value.value);
      else unused.add(key);
    }
  }
  addEntries(entries, reading);
  if (unused.size > 0) reading.remark(({ lists }) => lists.unusedKeys([...unused]));
}

/** For nodes in the order of the text. */
function rowCounter(text: string): (node: Node) => number {
  let [offset, row] = [0, 1];
  return (node) => {
    row += text.slice(offset, node.offset).match(/\r\n?|\n/g)?.length ?? 0;
    offset = node.offset;
    return row;
  };
}

function askedIn(node: Node, row: number, unused: Set<string>): Asked {
  const asked = { row, question: '', options: [] as string[], answer: '' };
  for (const { key, value: inner } of propertiesOf(node)) {
    const role = roleOf(key);
    const value: unknown = getNodeValue(inner);
    const text = isScalar(value) ? `${value}`.trim() : undefined;
    if (role === 'options' && Array.isArray(value) && value.every(isScalar))
      asked.options.push(...value.map((option) => `${option}`.trim()));
    else if (text === undefined) unused.add(key);
    else if ((role === 'task' || role === 'question') && !asked.question) asked.question = text;
    else if (role === 'option') asked.options.push(text);
    else if (role === 'answer') asked.answer = text;
    else if (role !== 'number') unused.add(key);
  }
  if (asked.question === '') throw new ListError(({ lists }) => lists.notACard(row));
  return asked;
}

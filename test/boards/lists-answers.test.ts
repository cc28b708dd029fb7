import { readListText } from '../../src/boards/lists/read-list';
import { english } from '../../src/text/en';
import { tasksOf } from '../support/lists';

const read = (...lines: string[]) => readListText(lines.join('\n'))!;
const said = (...lines: string[]) =>
  read(...lines)
    .report(english)
    .join('\n');

test.each([
  ['太阳从哪边升起？ 答案：东边', '太阳从哪边升起？', '东边'],
  ['太阳从哪边升起？答：东边', '太阳从哪边升起？', '东边'],
  ['太阳从哪边升起（答案：东边）', '太阳从哪边升起', '东边'],
  ['千条线，万条线（打一自然现象） 谜底：雨', '千条线，万条线（打一自然现象）', '雨'],
  ['Longest nose? Answer: the elephant', 'Longest nose?', 'the elephant'],
  ['Longest nose? (answer: elephant)', 'Longest nose?', 'elephant'],
  ['Longest nose? A: elephant', 'Longest nose?', 'elephant'],
  ['3 + 4 = Answer: 7', '3 + 4 =', '7'],
])('%s is a question, also among tasks', (line, question, answer) => {
  const { decks, questions } = read('Sing', line, 'Hop');
  expect([decks.get('tasks'), questions]).toEqual([['Sing', 'Hop'], [{ question, answer }]]);
});

test.each([
  '["Sing", "Why? Answer: so"]',
  'No,Task\n1,Sing\n2,Why? Answer: so',
  '1\tSing\n2\tWhy? Answer: so',
])('an answer is found in a cell or a JSON text too, form %#', (text) => {
  expect(read(text).cards).toEqual(['Sing', { question: 'Why?', answer: 'so' }]);
});

test.each([
  '熊猫吃什么？ A.竹子 B.鱼 C.苹果\n答案：A',
  '熊猫吃什么？A、竹子B、鱼C、苹果 答案：A',
  '熊猫吃什么？ (a) 竹子 (b) 鱼 (c) 苹果\nAnswer: a',
  '熊猫吃什么？\nA.竹子 B.鱼 C.苹果 答案：A',
  '熊猫吃什么？ 答案：A\nA.竹子\nB.鱼\nC.苹果',
  '熊猫吃什么？（A）\nA.竹子\nB.鱼\nC.苹果',
  '熊猫吃什么？（A） A.竹子 B.鱼 C.苹果',
  '题目,答案\n熊猫吃什么？ A.竹子 B.鱼 C.苹果,A',
])('options and answer are parted from the question, form %#', (text) => {
  expect(read(text).cards).toEqual([
    { question: '熊猫吃什么？', options: ['竹子', '鱼', '苹果'], answer: '竹子' },
  ]);
});

test('an answer with a letter and words counts only if the two agree', () => {
  const lines = (answer: string) => ['Cold?', 'A. sun', 'B. ice', `Answer: ${answer}`];
  expect(read(...lines('B. ice')).cards).toMatchObject([{ answer: 'ice' }]);
  expect(said('Sing', ...lines('A. ice'))).toContain('the answer is none of the options');
});

test('six options can be picked from, and seven are for the players to judge', () => {
  const cardWith = (letters: string) =>
    read('Which?', ...[...letters].map((letter, at) => `${letter}. No ${at}`), 'Answer: B')
      .cards[0];
  expect(cardWith('ABCDEF')).toMatchObject({ options: { length: 6 }, answer: 'No 1' });
  expect(cardWith('ABCDEFG')).toEqual({
    question: expect.stringMatching(/^Which\?\nA\. No 0[^]*G\. No 6$/),
    answer: 'No 1',
  });
});

test('letters that are no options stay in the question', () => {
  const question = 'Are these in line: A. north, B. south?';
  expect(read(question, 'Answer: yes').cards).toEqual([{ question, answer: 'yes' }]);
});

test.each(['鼻子最长？（大象）', '鼻子最长？——大象', '鼻子最长？ 大象'])(
  '%s has no label, so it stays whole even among questions, and its row is quoted',
  (line) => {
    const lines = ['Why? Answer: so', line, 'How?', 'Answer: thus'];
    expect(tasksOf(read(...lines))).toEqual([line]);
    expect(said(...lines)).toMatch(new RegExp(`Row 2: no answer is labelled.*\n  "${line}"`));
  },
);

test.each([
  'Who do you like? (be honest)',
  'Ask Mum and wait for the answer: no peeking',
  '7 x 8 = 56',
])('%s stays whole among tasks', (line) =>
  expect(tasksOf(read('Sing', line, 'Hop'))).toEqual(['Sing', line, 'Hop']),
);

test.each([
  '大声回答：你最喜欢谁',
  'Truth. Answer: who do you like?',
  'Can you whistle? (if not, go back 2)',
  '什么东西越洗越脏？（打一物）',
  'Tea or coffee? A: tea B: coffee',
])('%s has no answer, even in a quiz', (line) => {
  expect(tasksOf(read('Why? Answer: so', line, 'How? Answer: thus'))).toEqual([line]);
});

import { listBoardText } from '../../src/boards/lists/list-board';
import { readListText } from '../../src/boards/lists/read-list';
import { english } from '../../src/text/en';
import { chinese } from '../../src/text/zh';
import { deckTitle } from '../../src/ui/editor/deck-title';

const read = (text: string) => readListText(text)!;
const said = (text: string) => read(text).report(english).join('\n');

const TWO = [
  { question: 'Red planet?', answer: 'Mars' },
  { question: 'Longest river?', answer: 'Nile' },
];

test.each([
  'Q: Red planet?\nA: Mars\n\nQ: Longest river?\nA: Nile',
  'Quiz\n\nQ1. Red planet?\nA: Mars\n\nQ2. Longest river?\nA: Nile',
  'Q1) Red planet?\nA1) Mars\nQ2 Longest river?\nA2. Nile',
  'Q. Red planet?\nA. Mars\nQ. Longest river?\nA. Nile',
  '1. Q: Red planet?\n   A: Mars\n2. Q: Longest river?\n   A: Nile',
  'Question 1: Red planet?\nAnswer 1: Mars\nQuestion: Longest river?\nAnswer - Nile',
  'Question 1\nRed planet?\nAnswer:\nMars\nQuestion 2\nLongest river?\nAns. Nile',
  '问：Red planet?\n答：Mars\n问题2：Longest river?\n【答案】Nile',
  'Q: Red planet? A: Mars\n问：Longest river? 答：Nile',
  'Red planet?\nA: Mars\nLongest river? Ans. Nile',
  '1. Red planet?\nMars\n\n2. Longest river?\nNile',
  '1. Red planet?\n- Mars\n2. Longest river?\n  Nile',
  'Quiz\n\nRed planet?\nMars\n\nLongest river?\nNile',
  'Red planet?\nMars\nLongest river?\nNile',
  '1. Red planet?\n2. Longest river?\n\nAnswers\n1. Mars\n2. Nile',
  '1. Red planet?\n2. Longest river?\n答案：1.Mars 2.Nile',
])('%j is two questions', (text) => {
  expect(read(text).cards).toEqual(TWO);
});

test('a quiz may change its form with every question', () => {
  const { title, cards } = read(
    [
      'Quiz Night',
      'Q1. Capital of Australia?\nA: Canberra',
      'Q2. Legs of a spider?\na) 6\nb) 8\nAnswer: b',
      'Q3. Which planet is red? (Mars)',
      'Q4. True or false: bats are blind.\nA: False',
      'Q5. Who painted the Mona Lisa?\nLeonardo',
      'Q6. What is 7 x 8? = 56',
      'Q7. 6 x 7 = 42',
      'Q8. Name the sea\nwest of Wales\nA: Irish',
      'Q9. Name a gas A: neon',
    ].join('\n\n'),
  );
  expect(title).toBe('Quiz Night');
  expect(cards).toEqual([
    { question: 'Capital of Australia?', answer: 'Canberra' },
    { question: 'Legs of a spider?', options: ['6', '8'], answer: '8' },
    { question: 'Which planet is red?', answer: 'Mars' },
    { question: 'True or false: bats are blind.', answer: 'False' },
    { question: 'Who painted the Mona Lisa?', answer: 'Leonardo' },
    { question: 'What is 7 x 8?', answer: '56' },
    { question: '6 x 7 = ?', answer: '42' },
    { question: 'Name the sea west of Wales', answer: 'Irish' },
    { question: 'Name a gas', answer: 'neon' },
  ]);
});

test.each([
  'Q: Red planet?\nA: Venus\nB: Mars\nAnswer: B',
  'Q: Red planet?\nA. Venus\nB. Mars\nA: B',
  'Red planet?\na) Venus\nb) Mars ✓',
  '1. Red planet?\nA. Venus\nB. Mars\nAnswer key:\n1. B',
])('in %j, A is the first option', (text) => {
  expect(read(text).cards).toEqual([
    { question: 'Red planet?', options: ['Venus', 'Mars'], answer: 'Mars' },
  ]);
});

test.each([
  ['Red planet?\nA. Mars', 1, 'Row 2: taken as the answer, not as a first option'],
  ['1. Red planet?\nMars\n2. Longest river?\nNile', 2, 'Rows 2, 4: taken as the answer'],
  ['Your worst fear?\nSing\nYour best day?\nHop', 4, 'Rows 2, 4: kept as a task, but may answer'],
  ['Sing\nRed planet?\nMars\nHop', 4, 'Row 3: kept as a task, but may answer'],
  ['Q: Red planet?\nQ: Longest river?\nA: Nile', 2, 'Row 1: kept as a task and shown whole'],
  ['Red planet?\nA. Venus\nB. Mars', 1, 'Row 1: no answer, so'],
  ['1. Red planet?\n2. Why?\nAnswers\n1. Mars\n3. Nile', 5, 'Row 3: these answers do not match'],
])('what is unclear in %j is named', (text, cards, remark) => {
  expect(read(text).cards).toHaveLength(cards);
  expect(said(text)).toContain(remark);
});

test.each([
  'Sing\nWhat is your worst fear?\nHop\nDance',
  'Question the player on your left\nAnswer the phone like a pirate\nQuack',
  'A. Sing\nB. Hop\nC. Dance',
])('%j stays tasks', (text) => {
  expect(read(text).tasks).toEqual(text.split('\n'));
  expect(read(text).report(english)).toHaveLength(1);
});

test.each([
  '再来一次',
  '再玩一次！',
  '再走一次',
  'Go again',
  'Another turn',
  'One more go',
  'Re-roll',
])('%s is another roll', (line) =>
  expect(read(line).moves).toEqual([{ kind: 'again', amount: 1 }]),
);

test.each([
  '说出一个优点，说不出来就退后两格',
  '唱首歌，不唱就后退3步',
  '答错往后走两格',
  '猜对了再来一次',
  'Sing or go back 2',
])('%s is said to move nobody', (line) => {
  expect(said(line)).toContain('Row 1: kept as a task: the game shows it, but moves nobody');
});

test.each([english, chinese])('generated names are in both languages, list %#', (messages) => {
  const { tiles, description } = JSON.parse(listBoardText(read('Sing\nroll again'), messages));
  expect(tiles.task.label).toEqual({ en: 'Task', zh: '任务' });
  expect(tiles.again.label).toEqual({ en: 'Lucky die', zh: '幸运骰' });
  expect(Object.keys(description).sort()).toEqual(['en', 'zh']);
});

test("the editor translates a list's decks, and no others", () => {
  const titles = ['tasks', 'questions', 'sums'].map((key) => deckTitle(key, chinese));
  expect(titles).toEqual(['任务', '题目', 'sums']);
});

test.each([english, chinese])(
  "the prompt's example is a question and a task, list %#",
  ({ lists }) => {
    const { questions, tasks } = read(lists.prompt.split('\n\n')[1]);
    expect([questions.length, tasks.length]).toEqual([1, 1]);
  },
);

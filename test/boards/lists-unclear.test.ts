import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { english } from '../../src/text/en';
import { newHome, removeHomes } from '../support/homes';
import { columns, listFile, readList, refusalOf, reportOn } from '../support/lists';
import { workbook } from '../support/workbook';
import { runCommand } from '../support/pty';

afterAll(removeHomes);

const PAIRS = 'der Hund\tthe dog\nwieder\troll again';
const indexed = (...answers: number[]) =>
  JSON.stringify(
    answers.map((answer, at) => ({ question: `${at}?`, options: ['a', 'b', 'c'], answer })),
  );

const TWO_LANGUAGES = 'question_en;answer_en;question_fr;answer_fr\nRed?;rose;Rouge ?;la rose';
const SEMICOLONS = 'Red, pink; rose; tag\nCold, hard; ice, snow; tag\nWet; sea; tag';
const MIXED = 'Question,A,B,Answer\nVitamin?,C,A,A\nCold?,sun,ice,B\nRed?,sky,rose,rose';

test.each([
  ['a.csv', MIXED, /may mean "A" or "C"/],
  ['a.txt', PAIRS, /No header says[^]*--as tasks[^]*--as quiz/],
  ['a.csv', 'Red?,rose,sky,1\nCold?,sun,ice,2', /No header says[^]*--columns question,answer,-,-/],
  ['a.csv', 'A,B,Answer,Points\nrose,sky,A,1', /No column is named as the question[^]*--columns/],
  ['a.csv', 'Question,Antwort\nRed?,rose', /what these columns hold: "Antwort"/],
  ['a.csv', 'Question,First,Second,Answer\nRed?,rose,sky,A', /"First", "Second"/],
  ['a.csv', 'Question,Options,,Answer\nRed?,rose,sky,A', /Row 2 has a cell under no header/],
  ['a.csv', 'Question,A,B,Answer\nRed, or not?,rose,sky,A', /Row 2 has a cell under no header/],
  ['a.csv', 'Question,A,B,Answer\nRed?,sea,sky,rose', /answers are none of their options/],
  ['a.csv', 'Question,A,B\nWould you rather?,fly,swim', /Which column holds the answer/],
  ['a.csv', 'Question,A,B,Answer\n1+1?,2,3,2', /may mean "2" or "3"[^]*answer-text\n.*answer1/],
  [
    'a.json',
    indexed(1, 2),
    /from 0 or from 1[^]*question,options,answer1\n.*question,options,answer0/,
  ],
  ['a.json', indexed(0, 1, 2, 2, 3), /from 0 or from 1/],
  ['a.json', '[{"frage": "Red?", "antwort": "rose"}]', /No column is named as the question/],
  ['a.txt', 'Red? (rose)\nCold? - ice', /What follows the question marks[^]*--as quiz/],
  ['a.txt', '1. Red?\nrose\n2. Cold?\nice', /What follows the question marks/],
  ['a.txt', 'Red?\nrose\n\nCold?\nice', /What follows the question marks/],
  [
    'a.csv',
    'question,A,B,C,answer,points,explanation\nRed?,rose,sky,sea,A,1,\nIs ice cold?,,,true,1,',
    /Row 3 has fewer cells than the header[^]*all 7 cells/,
  ],
  ['a.txt', '1. Red?\nA. rose\nA test for year five\nB. sky\nAnswer: A', /Row 3 stands among/],
  ['a.csv', '题目,A,B,C,答案,解析\n红？,花,天,海,A,\n冷？,冰，火，水,A,', /Row 3 has fewer cells/],
  ['a.csv', '序号,题目,答案,序号,题目,答案\n1,3+4=,7,2,5+6=,11', /Several columns are named as/],
  ['a.txt', TWO_LANGUAGES, /what these columns hold: "answer_en", "answer_fr"/],
  ['a.csv', 'Question,Option,Answer\nRed?,A. rose,A\nRed?,B. sky,A', /Row 2 has only one option/],
  ['a.txt', SEMICOLONS, /No header says[^]*--columns question,answer,-$/],
  ['a.md', 'Red?\n\nA. sky\nB. rose\n\n- A\n- B - Correct', /no question has a labelled answer/],
])('%s can mean two things, case %#', (name, text, words) => {
  expect(refusalOf(name, text)).toMatch(words);
});

test.each([
  [indexed(0, 2), {}, ['a', 'c']],
  [indexed(1, 3), {}, ['a', 'c']],
  [indexed(1, 2), columns('question,options,answer0'), ['b', 'c']],
  [indexed(1, 2), columns('answer=answer1'), ['a', 'b']],
  ['Question,A,B,Answer\n1+1?,2,3,2', columns('question,option,option,answer-text'), ['2']],
  [MIXED, columns('question,option,option,answer-text'), ['A', 'ice', 'rose']],
  [MIXED, columns('question,option,option,answer1'), ['C', 'ice']],
  ['Question,A,B,Answer\n1+1?,2,3,2\n2+2?,4,5,4', {}, ['2', '4']],
  ['Question,A,B,Answer\nSecond letter?,B,A,A', {}, ['B']],
  [
    '7,Red?,rose,sky,1\n8,Cold?,sun,ice,2',
    columns('-,question,option,option,answer'),
    ['rose', 'ice'],
  ],
  ['Red?,rose,sky,sea,A', columns('question option option wrong answer'), ['rose']],
  ['Red?,sea,sky,rose', columns('question wrong wrong answer'), ['rose']],
  ['Frage;Antwort\nRed?;rose', columns('frage=question,antwort=answer'), ['rose']],
  ['[{"frage": "Red?", "antwort": "rose"}]', columns('question,answer'), ['rose']],
  ['Question,Antwort\nRed?,rose', { as: 'quiz' }, ['rose']],
  [TWO_LANGUAGES, columns('-,-,question,answer'), ['la rose']],
  [SEMICOLONS, { as: 'quiz' }, ['rose', 'ice, snow', 'sea']],
  ['Red?\n\nrose\n\nCold?\n\nice', { as: 'quiz' }, ['rose', 'ice']],
  ['Red?\t<div>a&nbsp;rose</div>\nCold?\tice<br>snow', { as: 'quiz' }, ['a rose', 'ice\nsnow']],
  ['question\tA\tB\tanswer\nRed?\tsky\trose&nbsp;\tB', { as: 'quiz' }, ['rose&nbsp;']],
  ['2-5?\n–3\nQ: Name a point.\n(3, 4)\n5! = 120', { as: 'quiz' }, ['–3', '(3, 4)', '120']],
  ['What does <br> do?\tit breaks a line', { as: 'quiz' }, ['it breaks a line']],
  [PAIRS, { as: 'quiz' }, ['the dog', 'roll again']],
  [
    'Red? (rose)\nCold? - ice\n7 x 8 = 56\nHot? 100°C',
    { as: 'quiz' },
    ['rose', 'ice', '56', '100°C'],
  ],
  ['Red?\nrose\nforward 2\nCold?\nice', { as: 'quiz' }, ['rose', 'ice']],
] as const)('%j with %j has its answers', (text, request, answers) => {
  expect(readList('a.txt', text, request).questions.map(({ answer }) => answer)).toEqual(answers);
});

test('one answer that happens to be a letter does not make options of wrong answers', () => {
  const text = 'France?,Paris,Lyon,Nice\nItaly?,Rome,Pisa,Bari\nFirst vowel?,A,E,I';
  expect(refusalOf('a.csv', text, columns('question,answer,option,option'))).toContain('"wrong"');
  const { questions } = readList('a.csv', text, columns('question,answer,wrong,wrong'));
  expect(questions.map(({ answer }) => answer)).toEqual(['Paris', 'Rome', 'A']);
});

test('a small number that is none of the options beside it is no place by default', () => {
  const text = 'Question,Answer,Option 1,Option 2,Option 3\n1+1,2,1,3,4\n5-4,1,4,3,2';
  const answers = (roles: string) =>
    readList('a.csv', text, columns(roles)).questions.map(({ answer }) => answer);
  expect(refusalOf('a.csv', text)).toMatch(/"wrong"[^]*"answer1"/);
  expect(answers('question,answer,wrong,wrong,wrong')).toEqual(['2', '1']);
  expect(answers('question,answer1,option,option,option')).toEqual(['3', '4']);
});

test.each(['task\t任务', 'question\t问题', 'word\t单词'])('%j among words is no header', (pair) => {
  const text = `apple\t苹果\n${pair}\nriver\t河流`;
  expect(refusalOf('a.txt', text)).toContain('No header');
  expect(readList('a.txt', text, { as: 'quiz' }).questions).toHaveLength(3);
});

test.each([
  ['A. Lincoln,B. Franklin,B', ['A. Lincoln', 'B. Franklin'], 'B. Franklin'],
  ['A. Lincoln,B. Franklin,A. Lincoln', ['A. Lincoln', 'B. Franklin'], 'A. Lincoln'],
  ['A. Paris,B. Rome,Rome', ['Paris', 'Rome'], 'Rome'],
])('in a sheet without letters, %s loses none that may be initials', (cells, options, answer) => {
  const text = `question,A,B,answer\nWhich?,${cells}\nRed?,rose,sky,A\nCold?,sun,ice,B`;
  const keepOrder = options[0].includes('.') || undefined;
  expect(readList('a.csv', text).questions[0]).toEqual({
    question: 'Which?',
    options,
    answer,
    keepOrder,
  });
});

test('columns of tasks without a header are a deck each, and one that no task uses is named', () => {
  const reading = readList('a.csv', 'Why?,Bark,loudly', columns('task,task,explanation'));
  expect([...reading.decks]).toEqual([
    ['A', ['Why?']],
    ['B', ['Bark']],
  ]);
  expect(reading.report(english)).toContain('Columns left out: "C"');
});

test.each([
  ['Who said "Why me?" Job', 'Who said "Why me?"', 'Job'],
  ['谁写了《为什么？》鲁迅', '谁写了《为什么？》', '鲁迅'],
  ['Which song?"Help"', 'Which song?', '"Help"'],
])('as a quiz, %j keeps its quotation marks', (text, question, answer) => {
  expect(readList('a.txt', text, { as: 'quiz' }).questions).toEqual([{ question, answer }]);
});

test.each([
  ['a.csv', 'Truth\nEver lied? Tell us\nAfraid? Of what'],
  ['a.md', '# Truth\n- Ever lied? Tell us\n- Afraid? Of what'],
  ['a.json', '{"truth": ["Ever lied? Tell us", "Afraid? Of what"]}'],
])('what %s calls a truth has no answer to doubt', (name, text) => {
  const reading = readList(name, text);
  expect(reading.decks.get('truths')).toEqual(['Ever lied? Tell us', 'Afraid? Of what']);
  expect(reading.rowsThatAre('shownWhole')).toEqual([]);
});

test.each([
  [PAIRS, ['der Hund - the dog', 'wieder - roll again']],
  ['Red? (rose)\nWhy? Answer: so', ['Red? (rose)', 'Why? Answer: so']],
  ['Question,A,B\nWould you rather?,fly,swim', ['Would you rather?\nfly\nswim']],
])('as tasks, each row of %j is whole', (text, cards) => {
  expect(readList('a.txt', text, { as: 'tasks' }).cards).toEqual(cards);
});

test('that it is a quiz does not say which of many columns answers', () => {
  const sheet = 'Red?\tsky\trose\tB\nCold?\tsun\tice\tB';
  expect(refusalOf('a.txt', sheet, { as: 'quiz' })).toMatch(
    /any of them may be the answer[^]*--columns/,
  );
});

test('several bullets below a question are no answer, even in a quiz', () => {
  const text = '- Mammal?\n  - Shark\n  - Whale\n- Red?\n  - rose';
  expect(readList('a.md', text, { as: 'quiz' }).questions).toEqual([
    { question: 'Red?', answer: 'rose' },
  ]);
});

test('a lone number among answers in words is not taken for a place', () => {
  const sheet = 'question,A,B,answer\nRed?,rose,sky,rose\nCold?,sun,ice,ice\nTen?,10,20,2';
  expect(reportOn('a.csv', sheet)).toMatch(
    /^2 questions[^]*Row 4: the answer is none of the options/,
  );
});

describe('a list that is not Unicode', () => {
  test.each([
    ['gb18030', 'd1a7c3a8bdd0c8fdc9f9', '学猫叫三声'],
    ['big5', 'bec7bfdfa573a454c16e0ac1bfa440add3ac47a8c6', '學貓叫三聲'],
    ['shift_jis', '88ea8bc889cc82a40a944c82cc905e8e9782f082b782e9', '一曲歌う'],
    ['euc-kr', 'b3ebb7a120baceb8a3b1e20ac3e3c3dfb1e2', '노래 부르기'],
    ['windows-1252', '53696e672093436166e994', 'Sing “Café”'],
  ])('is read as %s, which its summary names with the first card', (encoding, hex, card) => {
    expect(reportOn('a.txt', Buffer.from(hex, 'hex'))).toContain(
      `read as ${encoding}. The first card is "${card}"`,
    );
  });

  test('asks which it is where a few characters fit two code pages', () => {
    const bytes = Buffer.from('b0dbba710ab8f5bb52', 'hex');
    expect(refusalOf('a.txt', bytes)).toMatch(
      /"唱歌", add --encoding big5\n.*"佰簈", add --encoding gb18030/,
    );
    expect(readList('a.txt', bytes, { encoding: 'big5' }).cards).toEqual(['唱歌', '跳舞']);
  });

  test('asks too where they stand one to a row', () => {
    const bytes = Buffer.from('6361742cbfdf0a646f672caaaf0a666973682cb3bd', 'hex');
    expect(refusalOf('a.csv', bytes)).toContain('--encoding big5');
  });

  test('quotes more where the first card is ASCII, which cannot be garbled', () => {
    expect(reportOn('a.txt', Buffer.from('Sing\nOrder a caf\xe9', 'latin1'))).toContain(
      'The first card is "Sing", and the file has "Order a café".',
    );
  });

  test('is read in the encoding that its owner names, or not at all', () => {
    const bytes = Buffer.from('afb5', 'hex');
    expect(readList('a.txt', bytes, { encoding: 'iso-8859-2' }).cards).toEqual(['Żľ']);
    expect(refusalOf('a.txt', bytes, { encoding: 'utf-8' })).toMatch(/not in utf-8[^]*--encoding/);
  });
});

test('a column of tasks beside the questions is named as unused', () => {
  expect(reportOn('a.csv', 'Question,Answer,Task\nRed?,rose,\nBlue?,sky,\n,,Sing')).toContain(
    'Columns left out: "Task"',
  );
});

test('a Chinese list in UTF-16 needs no byte-order mark, whichever way round it is', () => {
  const tasks = ['上台唱一首歌', '学猫叫三声', '讲一个笑话', '上上下下跳十次'];
  const bytes = () => Buffer.from(tasks.join('\r\n'), 'utf16le');
  expect(readList('a.txt', bytes()).cards).toEqual(tasks);
  expect(readList('a.txt', bytes().swap16()).cards).toEqual(tasks);
});

test('new --from writes nothing until a flag settles it', () => {
  const [home, list] = [newHome(), listFile('words.txt', PAIRS)];
  const run = (...flags: string[]) =>
    runCommand(['new', 'words', '--from', list, ...flags], { home });
  expect(run()).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('--as quiz'),
  });
  for (const flags of [
    ['--as', 'cards'],
    ['--columns', 'question,foo'],
    ['--encoding', 'klingon'],
  ])
    expect(run(...flags).status).toBe(2);
  expect(existsSync(join(home, 'boards/words.json'))).toBe(false);
  const { decks } = JSON.parse(readFileSync(run('--columns', '-,task').stdout.trim(), 'utf8'));
  expect(decks).toEqual({ tasks: ['the dog'] });
  expect(runCommand(['new', 'copy', '--from', 'ladders', '--as', 'quiz']).status).toBe(2);
});

test('a "0" that is also an option proves no counting from 0', () => {
  const sheet = 'question,A,B,C,answer\n1-1?,1,0,2,0\nRed?,Mars,Venus,Earth,1';
  expect(refusalOf('a.csv', sheet)).toContain('the answer 0 may mean "0" or "1"');
});

test('a place that is also the text of another option is named', () => {
  const sheet = 'question,A,B,C,answer\nRed?,Venus,Mars,Earth,2\n1+1?,2,3,4,2';
  expect(reportOn('a.csv', sheet)).toMatch(/Row 3: [^]*the text of another option[^]*1\+1\? → 3/);
});

test('answers that their owner calls places may mix letters and numbers', () => {
  const sheet = 'question,A,B,answer\nRed?,rose,sky,A\nCold?,sun,ice,B\n1+1?,3,2,2';
  const { questions } = readList('a.csv', sheet, columns('question,option,option,answer1'));
  expect(questions.map(({ answer }) => answer)).toEqual(['rose', 'ice', '2']);
});

test('options in one column of an unknown name are asked about, with the sheet', () => {
  const rows = [
    ['Question', 'Picks', 'Answer'],
    ['Red?', 'A) Venus B) Mars', 'B'],
  ];
  expect(refusalOf('a.xlsx', workbook({ Notes: [['By Ann']], Space: rows }))).toContain(
    'Sheet "Space": It is not clear what these columns hold: "Picks"',
  );
});

test('a column that --as quiz leaves out is named, also one of numbers', () => {
  const reading = readList('a.csv', 'Root of 25?,Maths,5', { as: 'quiz' });
  expect(reading.report(english)).toContain('Columns left out: "C"');
});

test.each([
  ['Take 3 steps back', { kind: 'back', amount: 3 }],
  ['重新开始', { kind: 'restart', amount: 1 }],
])('%s is a move', (line, move) => expect(readList('a.txt', line).moves).toEqual([move]));

test('a task that sends one to the finish is named as moving nobody', () => {
  expect(reportOn('a.txt', 'Go straight to the finish')).toContain('moves nobody');
});

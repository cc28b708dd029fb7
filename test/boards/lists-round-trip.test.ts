import fc from 'fast-check';
import { listBoardText } from '../../src/boards/lists/list-board';
import { loadBoardText } from '../../src/boards/load-text';
import { english } from '../../src/text/en';
import { removeHomes } from '../support/homes';
import { csv, readList } from '../support/lists';
import { workbook } from '../support/workbook';

afterAll(removeHomes);

const WORDS = [
  'red',
  'Paris',
  '苹果',
  '长江',
  'café',
  "it's",
  '"so"',
  'x&y',
  '1,000',
  '3.5',
  '42',
  '(ish)',
  'a;b',
  '50%',
  '🐱',
];
const phrase = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 3 })
  .map((words) => words.join(' '));
const anyQuiz = fc.array(
  fc
    .record({
      question: fc
        .tuple(phrase, fc.constantFrom('?', '？', '.', ''))
        .map(([words, end]) => `What ${words}${end}`),
      options: fc.uniqueArray(phrase, { minLength: 2, maxLength: 4 }),
      explanation: phrase,
    })
    .chain((card) =>
      fc
        .subarray([...card.options.keys()], { minLength: 1, maxLength: card.options.length - 1 })
        .map((right) => ({ ...card, right })),
    ),
  { minLength: 1, maxLength: 6 },
);
type Quiz = typeof anyQuiz extends fc.Arbitrary<infer Cards> ? Cards : never;

const letter = (at: number) => 'ABCD'[at];
const four = (options: string[]) => [0, 1, 2, 3].map((at) => options[at] ?? '');
const entities = (text: string) => text.replace(/[&"'é]/g, (char) => `&#${char.charCodeAt(0)};`);
const numbered = (quiz: Quiz) => [
  ['Fill in a question to a row.'],
  [
    'Question - 120 at most',
    ...[1, 2, 3, 4].map((at) => `Answer ${at}`),
    'Time limit (sec)',
    'Correct answer(s)',
    'Explanation',
  ],
  ...quiz.map((card) => [
    card.question,
    ...four(card.options),
    20,
    card.right.map((at) => at + 1).join(),
    card.explanation,
  ]),
];
const inLines = (quiz: Quiz, lines: (card: Quiz[number], at: number) => string[]) =>
  quiz
    .map((card, at) => [...lines(card, at), `Explanation: ${card.explanation}`].join('\n'))
    .join('\n\n');

const FORMS: Record<string, (quiz: Quiz) => string | Buffer> = {
  'kahoot.xlsx': (quiz) => workbook({ A: numbered(quiz) }),
  'blooket.csv': (quiz) => csv(numbered(quiz)),
  'semicolons.csv': (quiz) => `\ufeff${csv(numbered(quiz), ';')}`,
  'pasted.txt': (quiz) => csv(numbered(quiz), '\t'),
  '题库.csv': (quiz) =>
    csv([
      ['序号', '题干', '答案', '选项A', '选项B', '选项C', '选项D', '解析'],
      ...quiz.map((card, at) => [
        at + 1,
        card.question,
        card.right.map(letter).join(''),
        ...four(card.options),
        card.explanation,
      ]),
    ]),
  'keys.json': (quiz) =>
    JSON.stringify(
      quiz.map(({ right, ...card }) => ({ ...card, answer: right.map((at) => card.options[at]) })),
    ),
  'opentdb.json': (quiz) =>
    JSON.stringify({
      results: quiz.map(({ question, options, right, explanation }) => ({
        question: entities(question),
        correct_answer: right.map((at) => entities(options[at])),
        incorrect_answers: options.filter((_, at) => !right.includes(at)).map(entities),
        explanation,
      })),
    }),
  'aiken.txt': (quiz) =>
    inLines(quiz, ({ question, options, right }) => [
      question,
      ...options.map((text, at) => `${letter(at)}. ${text}`),
      `ANSWER: ${right.map(letter).join()}`,
    ]),
  'starred.txt': (quiz) =>
    inLines(quiz, ({ question, options, right }, count) => [
      `${count + 1}. ${question}`,
      ...options.map((text, at) => `${right.includes(at) ? '*' : ''}${'abcd'[at]}) ${text}`),
    ]),
  'ticked.md': (quiz) =>
    inLines(quiz, ({ question, options, right }, count) => [
      `${count + 1}. **${question}**`,
      ...options.map((text, at) => `   - [${right.includes(at) ? 'x' : ' '}] ${text}`),
    ]),
};

test.each(Object.keys(FORMS))(
  'a quiz written as %s reads back the same, and makes a board',
  (name) => {
    const property = fc.property(anyQuiz, (quiz) => {
      const reading = readList(name, FORMS[name](quiz));
      const read = reading.questions.map(({ options, answer, ...card }) => ({
        ...card,
        options: options!.toSorted(),
        right: [answer].flat(),
      }));
      expect(read).toEqual(
        quiz.map(({ options, right, ...card }) => ({
          ...card,
          options: options.toSorted(),
          right: right.map((at) => options[at]),
        })),
      );
      expect(reading.cards).toHaveLength(quiz.length);
      expect(loadBoardText(listBoardText(reading, english), 'a.json').problems).toEqual([]);
    });
    fc.assert(property, { seed: 22, numRuns: 40 });
  },
);

test("questions written as Anki's notes read back the same", () => {
  const property = fc.property(fc.array(fc.tuple(phrase, phrase), { minLength: 1 }), (notes) => {
    const fields = notes.map((sides) => [
      ...sides.map((side) => `<div>${entities(side)}</div>`),
      'tag',
    ]);
    const { cards } = readList(
      'anki.txt',
      `#separator:tab\n#html:true\n#tags column:3\n${csv(fields, '\t')}`,
    );
    expect(cards).toEqual(notes.map(([question, answer]) => ({ question, answer })));
  });
  fc.assert(property, { seed: 22, numRuns: 40 });
});

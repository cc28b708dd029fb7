import { grouped } from '../common/format';

const counted = (count: number, noun: string): string[] =>
  count === 0 ? [] : [`${grouped(count)} ${noun}${count === 1 ? '' : 's'}`];
const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

export const lists = {
  understood: (tasks: number, questions: number, moves: number) =>
    [...counted(tasks, 'task'), ...counted(questions, 'question'), ...counted(moves, 'move')].join(
      ', ',
    ),
  inSheet: (sheet: string, remark: string) => `Sheet "${sheet}": ${remark}`,
  inRows: (runs: readonly string[], count: number, remark: string) =>
    `${count === 1 ? 'Row' : 'Rows'} ${runs.join(', ')}: ${remark}`,
  heading: (row: number, text: string) => `Row ${row}: taken as a heading, not a card: "${text}"`,
  leftOut: (row: number, part: string, text: string) => `Row ${row}: ${part}, left out: "${text}"`,
  parts: {
    section: 'a section heading',
    fields: 'blanks to fill in',
    explanation: 'an explanation',
  },
  header: (row: number, names: readonly string[]) =>
    `Row ${row}: taken as the header: ${quoted(names)}`,
  unusedColumns: (names: readonly string[]) => `Columns left out: ${quoted(names)}`,
  unusedKeys: (names: readonly string[]) => `Keys left out: ${quoted(names)}`,
  guessedQuiz: 'There is no header. The columns were read as questions with their answers.',
  lastColumnUnused: 'The column after the answers is left out.',
  fromZero: 'The answers count the options from 0.',
  answersAdded: 'No answer is among its options, so each was added to them.',
  hiddenSheet: 'hidden, so left out.',
  noteSheet: 'looks like a note, so left out. To use it, give it a header such as "task".',
  rowsTaken: (count: number) => `${grouped(count)} taken.`,
  quote: (text: string) => quoted([text]),
  done: {
    answerHidden: 'the answer is taken off the question, and shown only afterwards.',
    answerKey: 'taken as the answers to the questions with these numbers.',
  },
  doubts: {
    partlyMove:
      'kept as a task: the game shows it, but moves nobody. For a real move, give it a line of its own, such as "back 2" or "swap places".',
    outOfRange:
      'kept as a task: the game shows it, but moves nobody. A move must be of 1 to 20 cells or turns.',
    endAsAnswer:
      'the end is taken as the answer and hidden, as in the questions around it. If it is a remark, put it before the question mark.',
    shownWhole:
      'kept as a task and shown whole, with any answer in it. To hide an answer, move it to the end: "Question? Answer: this".',
    nextAsAnswer:
      'taken as the answer to the line above, and hidden. If it is a task, give it a number or a bullet.',
    nextAsTask:
      'kept as a task, but may answer the line above. If it does, begin it with "Answer:".',
    loneOption: 'taken as the answer, not as a first option, since no "B" follows.',
    strayKey: 'these answers do not match the numbers above, so they are kept as cards.',
    questionGoesOn: 'joined to the question above.',
    repeated: 'the same as an earlier card. Both are kept.',
    continued: 'indented, so joined to the task above.',
    unmarked: 'no number or bullet, unlike the rest. Kept as a task of its own.',
    severalInOne: 'may hold several tasks, but is kept as one. Give each its own line.',
    severalLines: 'several lines in one cell, kept as one card.',
    joined: 'several cells, kept together as one card. A header such as "task" picks a column.',
    onlyNumber: 'only a number or a bullet, so left out.',
    noText: 'no task or question, so left out.',
    formula: 'a formula has an error or no saved result.',
    answerAsText: "the answer is one option's text and another's place. Taken as the text.",
    answerAsPlace: "the answer is one option's text and another's place. Taken as the place.",
    twinOptions: 'an option comes twice, and is kept once.',
    noAnswer: 'no answer, so the players will judge it.',
    strayAnswer: 'the answer is none of the options, so the players will judge it.',
    optionCount: 'not 2 to 6 options, so the players will judge it.',
  },
  empty: 'There is no task, question or move in this list. Write one on each line.',
  tooLong: (entries: number, megabytes: number) =>
    `The list is past the limit of ${grouped(entries)} entries or ${megabytes} MB. Split it into several boards.`,
  workbookTooLarge: (megabytes: number) =>
    `The workbook is past the limit of ${megabytes} MB, packed or unpacked. Save the list's sheet as CSV.`,
  brokenWorkbook: 'The workbook is damaged. Save it again as .xlsx or CSV.',
  otherFormat:
    'This kind of file cannot be read as a list. Save it as plain text, CSV or .xlsx, without a password.',
  openQuote: (row: number) => `Row ${row}: a quotation mark is never closed. Close or remove it.`,
  extraCells: (row: number) =>
    `Row ${row} has a cell under no header. Name its column, or put quotation marks around a text with a comma.`,
  notACard: (row: number) =>
    `Row ${row}: write a card as a text, or as { "question", "options", "answer" }.`,
  way: 'From a list of tasks or questions',
  title: 'From a list',
  prompt:
    'Paste your list here: a task on each line, questions with their answers, or cells from a spreadsheet. For example:\n\nQ: Which planet is red?\nA: Mars\nSing a song\n\nOr drag in its file, or type the path (.txt, .csv, .xlsx, .json).',
  pasteKept: (lines: number) =>
    `Your paste of ${counted(lines, 'line').join('')} is kept. Enter goes on with it; another paste or a path replaces it.`,
  noSuchFile:
    'There is no such file. Check the path, or paste the list itself, of two lines or more. To type tasks one by one, start from a blank track and press K.',
  notAList: 'This is a board, a folder or something else that holds no list.',
  pasteTooLong: 'That is too long to paste. Save it as a file, and give its path.',
  understoodTitle: 'Your list',
  make: 'make the board',
  setMinutes: 'choose minutes',
  use: 'use this list',
  description: (counts: string, title: string | undefined) =>
    `${counts}, from ${title === undefined ? 'a list' : `the list "${title}"`}.`,
  moves: (kinds: readonly string[]) => `Moves, as tiles: ${kinds.join(', ')}`,
  decks: { tasks: 'Tasks', questions: 'Questions' },
  asked: (question: string, answer: string) => (answer ? `${question} → ${answer}` : question),
  more: (count: number) => `and ${grouped(count)} more`,
  newBoard: {
    race: 'There are four ways to begin. Each gives a board that you can go on editing.',
    snake: 'Begin with a small level, and draw its walls in the editor.',
    list: 'Paste them, and they become its cards.',
    starter: 'A few tiles to change in the editor.',
    blank: 'Place every tile yourself.',
    order: 'A fair map that takes as long as you say.',
  },
  tiles: {
    task: 'Task',
    question: 'Question',
    forward: 'Tailwind',
    back: 'Headwind',
    skip: 'Rest',
    restart: 'Whirlwind',
    again: 'Lucky die',
    swap: 'Swap',
  },
};

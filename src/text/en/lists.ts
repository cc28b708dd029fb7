import { grouped } from '../common/format';

const counted = (count: number, noun: string): string[] =>
  count === 0 ? [] : [`${grouped(count)} ${noun}${count === 1 ? '' : 's'}`];
const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

type Unsettled = readonly [cause: string, remedy: string];
/** What an answer may mean, and the roles that would say so. */
type Meaning = { readonly options: string; readonly flag?: string };
/** An encoding, and some of a file's words as it reads them. */
type Decoded = { readonly name: string; readonly sample: string };

export const lists = {
  understood: (tasks: number, questions: number, moves: number) =>
    [...counted(tasks, 'task'), ...counted(questions, 'question'), ...counted(moves, 'move')].join(
      ', ',
    ),
  inSheet: (sheet: string | undefined, remark: string) =>
    sheet ? `Sheet "${sheet}": ${remark}` : remark,
  inRows: (runs: readonly string[], count: number, remark: string) =>
    `${count === 1 ? 'Row' : 'Rows'} ${runs.join(', ')}: ${remark}`,
  unusedColumns: (names: readonly string[]) => `Columns left out: ${quoted(names)}`,
  unusedKeys: (names: readonly string[]) => `Keys left out: ${quoted(names)}`,
  hiddenSheet: 'hidden, so left out.',
  hiddenColumns: 'Hidden columns are left out.',
  noteSheet:
    'has no header, unlike the others, so left out. To use it, give it one such as "task".',
  readAs: (encoding: string, card: string, more?: string) =>
    `Not Unicode, so read as ${encoding}. The first card is ${quoted([card])}${more ? `, and the file has ${quoted([more])}` : ''}.`,
  quote: (text: string) => quoted([text]),
  done: {
    heading: 'taken as a heading, not a card:',
    header: 'taken as the header:',
    aboveHeader: 'above the header, so left out:',
    instructions: 'instructions and not a question, so left out:',
    prose: 'not part of a list, so left out:',
    section: 'a section heading, left out:',
    fields: 'blanks to fill in, left out:',
    grading: "a grade or a pupil's answer, left out:",
    answerKey: 'taken as the answers to the questions with these numbers.',
    lead: 'taken as the beginning of each task below it:',
    within: 'kept on the card of the item above:',
    hiddenRow: 'hidden, so left out.',
    struck: 'a cell is struck out, so left out.',
  },
  doubts: {
    partlyMove:
      'kept as a task: the game shows it, but moves nobody. For a real move, give it a line of its own, such as "back 2" or "swap places".',
    outOfRange:
      'kept as a task: the game shows it, but moves nobody. A move must be of 1 to 20 cells or turns.',
    shownWhole:
      'no answer is labelled, so it is a task and shown whole. To hide an answer, write "Answer:" before it, or [x] before the right option.',
    strayLabel: 'an answer or explanation without a question, so left out.',
    shortRow: 'fewer cells than the header, so some may stand in the wrong column.',
    repeated: 'the same as an earlier card. Both are kept.',
    continued: 'joined to the line above.',
    severalInOne: 'may hold several tasks, but is kept as one. Give each its own line.',
    joinedOptions: 'the last option may be two, but is kept as one. If so, give each its own line.',
    onlyNumber: 'only a number or a bullet, so left out.',
    noText: 'no task or question, so left out.',
    oneSide: 'one side has no text, so left out.',
    moreFields: 'only the first two fields are used, so this is left out.',
    formula: 'a formula has an error or no saved result.',
    twinOptions: 'an option comes twice, and is kept once.',
    noAnswer: 'no answer, so the players will judge it.',
    strayAnswer: 'the answer is none of the options, so it is left out.',
    alsoText:
      'the answer is taken as a letter or place, like the others. It is also the text of another option.',
    optionCount: 'not 2 to 6 options, so the players will judge it.',
  },
  // What can mean two things: the cause, and then the flags that settle it.
  noHeader: (row: number, cells: string, roles: string, isQuiz: boolean): Unsettled => [
    `No header says what the columns are, so ${isQuiz ? 'any of them may be the answer' : 'these may be tasks or a quiz'}.`,
    `Row ${row} is ${quoted([cells])}.\n${isQuiz ? 'Name' : 'Add --as tasks for a task in each row, --as quiz for a question and then its answer, or name'} each column, as in --columns ${roles}`,
  ],
  doubled: (
    row: number,
    answer: string,
    [one, other]: readonly Meaning[],
    isBase: boolean,
  ): Unsettled => [
    `${isBase ? 'The answers may count from 0 or from 1. ' : ''}Row ${row}: the answer ${answer} may mean "${one.options}" or "${other.options}".`,
    one.flag
      ? `For "${one.options}", add --columns ${one.flag}\nFor "${other.options}", add --columns ${other.flag}`
      : 'Give the options letters, and answer with a letter.',
  ],
  tails: (row: number, text: string): Unsettled => [
    `What follows the question marks may be answers, or part of the tasks. Row ${row} is ${quoted([text])}.`,
    'Add --as quiz to hide it as the answer, or --as tasks to show each line whole.',
  ],
  unmarked: (row: number): Unsettled => [
    `Row ${row} has options, but no question has a labelled answer.`,
    'Write "Answer:" before each answer. Or add --as quiz to let the players judge, or --as tasks to show each line whole.',
  ],
  notIn: (encoding: string | undefined): Unsettled => [
    encoding ? `The file is not in ${encoding}.` : "The file's encoding could not be told.",
    'Name it with --encoding, such as --encoding big5, or save the file as UTF-8.',
  ],
  eitherEncoding: (readings: readonly Decoded[]): Unsettled => [
    `The file has too little text to tell whether it is in ${readings.map(({ name }) => name).join(' or ')}.`,
    readings.map(({ name, sample }) => `For "${sample}", add --encoding ${name}`).join('\n'),
  ],
  noQuestion: 'No column is named as the question or the task.',
  unknownColumns: (names: readonly string[]) =>
    `It is not clear what these columns hold: ${quoted(names)}.`,
  extraCells: (row: number) =>
    `Row ${row} has a cell under no header. A text with a comma in it needs quotation marks.`,
  noAnswerColumn: (row: number) => `Row ${row} has options. Which column holds the answer?`,
  unanswered: (row: number) =>
    `From row ${row} on, most answers are none of their options. If the options are the wrong answers, their role is "wrong". If a number is an option's place, its role is "answer1".`,
  twoQuestions: (names: readonly string[]) =>
    `Several columns are named as the question: ${quoted(names)}. Pick one, or put them below one another.`,
  loneOptions: (row: number) =>
    `Row ${row} has only one option. Put a question's options side by side in one row, or all in one cell.`,
  nameColumns: (roles: string) =>
    `Say what each column is with --columns: task, question, option, wrong, answer, explanation, or - to leave it out. So far they read as ${roles}`,
  labelPaste:
    'Paste a header with it, such as "question, answer" or "task", or write "Answer:" before each answer.',
  ifGarbled: 'If that is garbled, name the encoding with --encoding.',
  noSuchColumn: (name: string) => `No column or key is called ${quoted([name])}.`,
  strayKey: (row: number) =>
    `Row ${row}: the numbers of these answers do not match those of the questions. Number both alike, without repeats.`,
  shiftedRow: (row: number, count: number) =>
    `Row ${row} has fewer cells than the header, and its answer seems to stand in the wrong column. Give it all ${count} cells, with a comma for each empty one.`,
  amongOptions: (row: number) =>
    `Row ${row} stands among options and is none. If it is a page's header, delete each of those. Or indent it to make it part of the option above.`,
  noAnswers: 'No question has an answer. Write "Answer:" before each.',
  gift: "This is Moodle's GIFT format, which cannot be read. Export the quiz in the Aiken format.",
  badRole: (roles: readonly string[]) =>
    `Give a role for each column, or NAME=ROLE, with commas. The roles are ${roles.join(', ')}.`,
  badEncoding: 'Use a name such as utf-8, gbk, big5, shift_jis, euc-kr or windows-1252.',
  needsList: '--as, --columns and --encoding describe a list, so they need --from with one.',
  columns: {
    title: 'How to read it',
    open: 'how to read it',
    readAs: 'Read as',
    kinds: {
      open: 'not chosen',
      labelled: 'as labelled',
      columns: 'by its columns',
      tasks: 'tasks',
      quiz: 'a quiz',
    },
    firstRow: 'First row',
    firstRows: (isHeader: boolean): string => (isHeader ? 'a header' : 'a card'),
    encoding: 'Encoding',
    /** What each encoding is used for. */
    scripts: {
      gb18030: 'Simplified Chinese',
      big5: 'Traditional Chinese',
      shift_jis: 'Japanese',
      'euc-kr': 'Korean',
      'windows-1252': 'Western',
      'windows-1251': 'Cyrillic',
    } as Partial<Record<string, string>>,
    either: (one: string, other: string) => `Too little text to tell ${one} from ${other}.`,
    preview: 'The first cards',
    sheet: 'Your sheet',
    /** On a card that is not yet whole. */
    missing: {
      question: '(the question)',
      options: '(its options, if any)',
      answer: '(its answer)',
    },
    ifHeader: 'Is row 1 a header? Say so under "First row".',
    answerWays: { answer0: 'from 0', answer1: 'from 1', 'answer-text': 'as text' },
    asWrong: 'itself',
    strayAnswers: 'Most answers are none of their options.',
    takeOne: 'If the options are the wrong answers, the cards are these. J takes them so.',
    pickOne: 'Which of these is right?',
    press: (key: string) => `press ${key}`,
    goOn: 'go on',
    about: {
      open: 'A task is shown whole. A quiz hides each answer until it is asked for.',
      labelled: 'Marks such as "Answer:" make a question, and any other line is a task.',
      columns: 'Each column is what you set below. Or take the whole sheet as tasks or a quiz.',
      tasks: 'Each line or row is one card, shown whole.',
      quiz: 'The answer is the second column, or what follows the question mark.',
      firstRow: 'A header only names the columns, and makes no card.',
      encoding: 'Try another if the cards are garbled.',
      '-': 'This column is on no card.',
      task: 'Something to do. Several such columns are a deck each.',
      question: 'What the card asks.',
      option: 'One of the options to pick from.',
      answer: "The right option's text, letter or number, or else the answer in words.",
      answer0: "The right option's number, where 0 is the first.",
      answer1: "The right option's letter, or its number, where 1 is the first.",
      'answer-text': "The right option's own text, even if that is a number.",
      explanation: 'Shown after the answer.',
      wrong: 'An option that is wrong. The answer joins these.',
      options: 'All the options, in one cell.',
      type: 'Says "truth", "dare" or "fill in".',
    },
    questionFirst:
      'No header says what the columns are. Pick the question with W/S and press D. Then set its options and its answer with A/D.',
    settleFirst: 'This makes no cards yet. W/S picks a row, and A/D changes it.',
    /** In the order in which a screen steps through them. */
    roles: {
      '-': 'left out',
      question: 'question',
      option: 'option',
      answer: 'answer',
      wrong: 'wrong option',
      explanation: 'explanation',
      task: 'task',
      options: 'all options',
      type: 'kind of card',
      answer0: 'answer, from 0',
      answer1: 'answer, from 1',
      'answer-text': 'answer, as text',
    },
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
  way: 'From a list of tasks or questions',
  title: 'From a list',
  prompt:
    'Paste your list here: a task on each line, questions with their answers, or cells from a spreadsheet. For example:\n\nQ: Which planet is red?\nA: Mars\nSing a song\n\nOr drag in its file, or type the path (.txt, .csv, .xlsx, .json).',
  pasteKept: (lines: number) =>
    `Your paste of ${counted(lines, 'line').join('')} is kept. Enter goes on with it; another paste or a path replaces it.`,
  noSuchFile:
    'There is no such file. Check the path, or paste the list itself, of two lines or more. To type tasks one by one, start from a blank track and press K.',
  notAList:
    'This is a board, a folder or something else that holds no list. To add a board, drag it onto the list of boards.',
  pasteTooLong: 'That is too long to paste. Save it as a file, and give its path.',
  understoodTitle: 'Your list',
  make: 'make the board',
  setMinutes: 'choose minutes',
  use: 'use this list',
  lettersKept: 'Options with letters keep their order in play. The others are shuffled.',
  description: (counts: string, title: string | undefined) =>
    `${counts}, from ${title === undefined ? 'a list' : `the list "${title}"`}.`,
  moves: (kinds: readonly string[]) => `Moves, as tiles: ${kinds.join(', ')}`,
  decks: { tasks: 'Tasks', truths: 'Truths', dares: 'Dares', questions: 'Questions' },
  more: (count: number) => `and ${grouped(count)} more`,
  newBoard: {
    snake: 'Begin with a small level, and draw its walls in the editor.',
    list: 'Paste them, and they become its cards.',
    starter: 'A few tiles to change in the editor.',
    blank: 'Place every tile yourself.',
    order: 'A fair map that takes as long as you say.',
  },
  tiles: {
    task: 'Task',
    truth: 'Truth',
    dare: 'Dare',
    question: 'Question',
    lastQuestion: 'Final',
    forward: 'Tailwind',
    back: 'Headwind',
    skip: 'Rest',
    restart: 'Whirlwind',
    again: 'Lucky die',
    swap: 'Swap',
  },
};

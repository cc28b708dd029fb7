import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { answerOf } from '../../src/match/answers';
import { cardResults } from '../../src/match/card-results';
import { openRecord } from '../../src/match/open-record';
import { playOnFrom } from '../../src/match/play-on';
import type { RaceMatch } from '../../src/match/race-match';
import { revisionOf } from '../../src/match/revision';
import { Refusal } from '../../src/match/stored-json';
import { reportText } from '../../src/print/report';
import { english } from '../../src/text/en';
import { messagesFor } from '../../src/text/messages';
import { cardReport } from '../../src/view/race/card-report';
import { cardMatch, GIANTS, SUM } from '../support/card-games';
import { newHome, putFile, removeHomes } from '../support/homes';
import { answerCard, lessonAfter } from '../support/lessons';
import { runCommand } from '../support/pty';

afterAll(removeHomes);

const fixture = (name: string) => join(__dirname, '..', 'fixtures', 'lessons', name);
const opened = (name: string) => openRecord(readFileSync(fixture(name), 'utf8')) as RaceMatch;
const picksOf = (match: RaceMatch) => cardResults(match).map(({ picked }) => picked);

test.each([
  [[[0], [1], [1]], [1]],
  [[[2], [1], [1], [2]], [2]],
  [
    [[0, 1], [2], [1, 0]],
    [0, 1],
  ],
  [[], []],
])("the votes %j make the team's answer %j, whatever others pick", (picks, answer) => {
  const others = [0, 0, 0].map(() => ({ name: 'x', seat: 1, picked: [3] }));
  const votes = picks.map((picked) => ({ name: 'y', seat: 0, picked }));
  expect(answerOf(0, [...others, ...votes])).toEqual(answer);
});

test('what was picked survives a save, an undo and its redo, and playing on', () => {
  const match = lessonAfter(6);
  const picks = picksOf(match);
  expect(picks).toEqual([[1], [0], [0], [1], [0], [0]]);
  expect(picksOf(openRecord(match.toText()) as RaceMatch)).toEqual(picks);
  expect(picksOf(playOnFrom(match, 8))).toEqual(picks.slice(0, 4));
  match.undo();
  expect(match.toRecord().answers).toHaveLength(5);
  match.redo();
  expect(picksOf(match)).toEqual(picks);
});

test.each([
  { draw: 9, picked: [1] },
  { draw: 1, picked: [4] },
  { draw: 1, picked: [1], votes: [{ name: 'Ann', seat: 5, picked: [1] }] },
])('a record with the answer %j is refused', (answer) => {
  const text = JSON.stringify({ ...lessonAfter(2).toRecord(), answers: [answer] });
  expect(openRecord(text)).toBeInstanceOf(Refusal);
});

test('a save of the quiz of format 1 goes on on its own board, and reports what it has', () => {
  const match = opened('quiz-format-1.json');
  const { answers } = cardReport(match, english);
  expect([match.game.finish, match.history.length]).toEqual([63, 22]);
  expect(new Set(answers.map(({ given }) => given))).toEqual(new Set([null]));
  expect(answers.map(({ right }) => (right ? 'pass' : 'fail'))).toEqual(
    match.toRecord().actions.flatMap((action) => ('card' in action ? action.card : [])),
  );
});

test('a stored lesson of a class opens whole', () => {
  const match = opened('class-format-2.json');
  expect(JSON.parse(match.toText())).toEqual(
    JSON.parse(readFileSync(fixture('class-format-2.json'), 'utf8')),
  );
  expect([match.stopped, cardResults(match)[0].votes.length]).toEqual([true, 3]);
});

test('the missed questions come again, each of them, and then the round ends the game', () => {
  const match = lessonAfter(16);
  const missed = cardReport(match, english).answers.filter(({ right }) => !right);
  const again = revisionOf(match, 'again')!;
  while (!again.isDue) {
    again.playChance();
    answerCard(again, true);
  }
  const asked = cardReport(again, english).answers.map(({ question }) => question);
  expect([missed.length, asked.length, again.seats]).toEqual([6, 8, match.seats]);
  expect(asked.slice(0, 6).sort()).toEqual(missed.map(({ question }) => question).sort());
  expect(revisionOf(again)).toBeUndefined();
});

describe('the report', () => {
  function answered(card: object, picked: number[], name = 'Ann') {
    const match = cardMatch(card, {
      seats: [
        { name, player: 'human' },
        { name: 'Rob', player: 'easy' },
      ],
    });
    match.playChance();
    match.answers.note(match.draws[0], { picked, votes: [] });
    match.play({ type: 'draw', option: 1 });
    match.playChance();
    match.play({ type: 'draw', option: 0 });
    return match;
  }

  test("as JSON has each answer in order, a computer's too", () => {
    const { answers, seats } = JSON.parse(reportText(answered(GIANTS, [3, 0]), 'json', english));
    expect(answers).toMatchObject([
      { seat: 1, question: GIANTS.question.en, given: ['Mars', 'Saturn'], right: false },
      { seat: 2, question: GIANTS.question.en, given: null, right: true, by: 'computer' },
    ]);
    expect(seats).toMatchObject([
      { right: 0, wrong: 1 },
      { right: 1, wrong: 0 },
    ]);
  });

  test('as CSV begins with the mark that Excel needs for Chinese', () => {
    expect(
      reportText(answered(SUM, [0], '小明'), 'csv', messagesFor('zh')).split('\r\n', 2),
    ).toEqual([
      '\ufeff序号,题目,正确答案,小组,姓名,所选答案,结果',
      '1,7乘8等于几？,56,小明,,54,答错',
    ]);
  });

  test.each(['=1+1', '+cmd', '-2', '@SUM(A1)', '＝1', '1/2', '3-4', '007', '1e5', '1.50', '10:30'])(
    'as CSV keeps %s a text in every column',
    (text) => {
      const match = answered({ question: text, options: [text, 'x'], answer: text }, [0], text);
      const [, row] = parse(reportText(match, 'csv', english), { bom: true });
      expect([row[1], row[2], row[3], row[5]]).toEqual(Array(4).fill(`'${text}`));
    },
  );

  test('as a table has the missed questions first, and no control character', () => {
    const text = reportText(lessonAfter(5), 'table', english);
    expect(text).toContain('Questions: 2 of 5 missed');
    expect(text.match(/^ {2}(Right|Wrong)/gm)!.join('')).toBe(
      '  Wrong  Wrong  Right  Right  Right',
    );
    expect(
      reportText(answered({ ...SUM, question: 'a\x1b[2Jb' }, [0]), 'table', english),
    ).not.toContain('\x1b');
  });

  test('is a command, which says why a file has none', () => {
    const home = newHome();
    const run = (...args: string[]) => runCommand(['report', ...args], { home });
    const file = putFile(join(home, 'game.json'), lessonAfter(5).toText());
    expect(JSON.parse(run(file, '--json').stdout).answers).toHaveLength(5);
    expect(run(file, '--csv').stdout).toMatch(/^\ufeffNo\.,Question/);
    expect(run(file, '--csv', '--json').status).toBe(2);
    expect(run(fixture('../format-1/games/classic.json'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no questions'),
    });
    expect(run()).toMatchObject({ status: 1, stdout: '' });
  });
});

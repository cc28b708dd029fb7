import { sum } from '../../src/core/lists';
import { analyze } from '../../src/simulation/analyze';
import { emptyTally, winShares } from '../../src/simulation/tally';
import { grouped } from '../../src/text/common/format';
import { findings, methodLine } from '../../src/text/findings';
import { messagesFor } from '../../src/text/messages';
import { race } from '../support/boards';
import { ENDLESS, SOMETIMES_ENDLESS } from '../support/endless';

function analysisOf(board: object, players: number) {
  const analysis = analyze({ board: race(board).board, players, seed: 'test' });
  if (analysis.method !== 'simulated') throw new Error('The board was solved');
  const wordsIn = (language: 'en' | 'zh') =>
    [
      methodLine(analysis, messagesFor(language)),
      ...findings(analysis, messagesFor(language)),
    ].join('\n');
  return { analysis, english: wordsIn('en'), chinese: wordsIn('zh') };
}

test('games that were cut off are counted, and left out of every figure', () => {
  const { analysis, english } = analysisOf(SOMETIMES_ENDLESS, 3);
  const { games, unfinished, winProbability, expectedRolls, lengths, landings } = analysis;
  expect(unfinished).toBeGreaterThan(games / 20);
  expect(sum(winProbability)).toBeCloseTo(1, 9);
  expect(expectedRolls).toBeLessThan(10);
  expect(lengths.p99).toBeLessThan(10);
  expect(sum(landings)).toBeLessThan(10);
  expect(english).toContain(`${grouped(games - unfinished)} of ${grouped(games)} games ended`);
  expect(english).toContain('leave those games out');
});

test('with no finished game, the fields are null and the words give no figure', () => {
  const { analysis, english, chinese } = analysisOf(ENDLESS, 2);
  expect(JSON.parse(JSON.stringify(analysis))).toMatchObject({
    unfinished: analysis.games,
    winProbability: [null, null],
    expectedRolls: null,
    marginOfError: { winProbability: null, expectedRolls: null },
    lengths: { median: null, histogram: [] },
  });
  expect(english).toContain('With no finished game');
  expect(english + chinese).not.toMatch(/NaN|%/);
});

test('two games won by one seat do not make its share certain', () => {
  const { shares, margin } = winShares({ ...emptyTally(2), games: 9, unfinished: 7, wins: [2, 0] });
  expect(shares).toEqual([1, 0]);
  expect(margin).toBeGreaterThan(0.5);
});

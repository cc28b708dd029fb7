import { ChanceSource } from '../../src/chance/chance-source';
import { range } from '../../src/core/lists';
import { rollOf } from '../../src/race/action';
import { Distribution, meanFace, rollsByTotal } from '../../src/race/odds';
import { chances } from '../../src/race/options';
import { playFrom } from '../support/moves';

const dieOf = (weights: number[]) =>
  new Distribution(weights.map((weight, side) => ({ action: rollOf([side + 1]), weight })));

test.each([
  [[1, 1, 1, 1], '11223344'],
  [[6, 1, 0, 1], '11111124'],
  [[0, 1, 1, 6], '23444444'],
])('weights of %j share out the range as %s', (weights, faces) => {
  const die = dieOf(weights);
  expect(
    range(8)
      .map((eighth) => die.at(eighth / 8).total)
      .join(''),
  ).toBe(faces);
});

test('totals and the mean follow the weights of the die', () => {
  const die = dieOf([3, 1]);
  expect(meanFace(die)).toBe(1.25);
  expect(
    rollsByTotal(die, 2).map(({ action, probability }) => [action.total, probability * 16]),
  ).toEqual([
    [2, 9],
    [3, 6],
    [4, 1],
  ]);
});

const luck = { at: [1], effect: { random: [{ move: 1 }, { move: 2 }, { move: 3 }] } };

test.each([
  ['one die', '', 1],
  ['three dice', '', 3],
  ['a draw', '1', 1],
])('play samples the odds that solvers read: %s', (_, actions, dice) => {
  const { game, state } = playFrom({ track: { length: 30 }, tiles: { luck } }, '0', actions, {
    dice,
  });
  const source = new ChanceSource('odds', 1);
  const name = (action: ReturnType<ChanceSource['next']>) =>
    action.type === 'roll' ? action.total : action.option;
  const seen = range(20_000).map(() => name(source.next(game, state)));
  const odds = chances(game, state);
  expect(
    odds.map(({ action }) => seen.filter((each) => each === name(action)).length / seen.length),
  ).toEqual(odds.map(({ probability }) => expect.closeTo(probability, 1.7)));
});

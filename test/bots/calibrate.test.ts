import { calibrate, logLikelihood } from '../../src/bots/calibrate';
import { chancesAt, Estimator } from '../../src/bots/estimator';
import { createGame } from '../../src/race/game';
import { race } from '../support/boards';
import { playFrom } from '../support/moves';

const LEAD = { strengths: [Math.log(3), 0], left: 0.5 };
const flat = (value: number) => ({ opening: value, ending: value });

test('a lead counts by the opening confidence at first, and by the ending one at last', () => {
  const confidence = { opening: 2, ending: 1 };
  expect(chancesAt({ ...LEAD, left: 1 }, confidence)[0]).toBeCloseTo(0.9);
  expect(chancesAt({ ...LEAD, left: 0 }, confidence)[0]).toBeCloseTo(0.75);
});

test('a seat that has finished does not say how much of the race is left', () => {
  const rules = { pieces: 2, afterWinner: 'playOn' };
  const { game, state } = playFrom('aeroplane', '56 55 | h h | h h', '1', rules);
  expect(state.places).toEqual([0]);
  expect(new Estimator(game).judge(state).left).toBeCloseTo(1);
});

test('short games, in which a lead held, do not make the fit overconfident', () => {
  // The leader wins from three positions in four, which is what a confidence of 1 says.
  const held = { winner: 0, samples: [LEAD] };
  const trials = [...new Array(6).fill(held), { winner: 1, samples: [LEAD, LEAD] }];
  for (const other of [0.9, 1.1])
    expect(logLikelihood(trials, flat(1))).toBeGreaterThan(logLikelihood(trials, flat(other)));
});

test.each([1, 2])('with %d pieces each, a lead is worth less where swaps undo it', (pieces) => {
  const confidenceWith = (tiles: object) => {
    const game = createGame(race({ track: { length: 41 }, rules: { pieces }, tiles }).board, 3);
    return calibrate(game, new Estimator(game)).ending;
  };
  const swaps = { swap: { at: [30, 31, 32, 33, 34, 35], effect: { swap: true } } };
  expect(confidenceWith(swaps)).toBeLessThan(0.7 * confidenceWith({}));
});

import { rivalsInReach } from '../../src/bots/danger';
import { range } from '../../src/core/lists';
import { endEarly } from '../../src/race/apply';
import { areRivals, createGame, rivalCount } from '../../src/race/game';
import { hasFinished, openPlace, outcome, placeOf, settledChances } from '../../src/race/outcome';
import { opponentOn, opponents, preyOn } from '../../src/race/position';
import { positionState } from '../../src/race/state';
import { leadOf } from '../../src/simulation/rolls';
import { race } from '../support/boards';
import { playFrom } from '../support/moves';

const TRACK = { track: { length: 11 } };
const four = createGame(race(TRACK, { capture: true }).board, 4);

test('every seat is a rival of all the others', () => {
  const rivals = range(4).map((seat) => range(4).filter((other) => areRivals(four, seat, other)));
  expect(rivals.map((seats) => seats.join(''))).toEqual(['123', '023', '013', '012']);
  expect(rivalCount(four, 2)).toBe(3);
});

test.each([
  ['9 | 8 | 0', '', 'end', undefined],
  ['9', '1', 'end', [[0]]],
  ['0 | 8 | 0', '1 2', 'end', [[1]]],
  ['8 | 8 | 0', '1 2', 'playOn', [[1]]],
  ['8 | 8 | 0', '1 2 1 1', 'playOn', [[1], [0]]],
])('the outcome of "%s" after "%s" under %s', (position, actions, afterWinner, places) => {
  const { game, state } = playFrom(TRACK, position, actions, { afterWinner });
  expect(outcome(game, state)).toEqual(places && { winners: places[0], places });
});

test('only those who have finished have a place', () => {
  const { game, state } = playFrom(TRACK, '8 | 8 | 0', '1 2 1 1', { afterWinner: 'playOn' });
  expect(range(3).map((seat) => placeOf(game, state, seat))).toEqual([2, 1, undefined]);
  expect(range(3).map((seat) => hasFinished(state, seat))).toEqual([true, true, false]);
  expect(openPlace(game, state)).toBe(3);
  const chances = [1, 2, 3].map((place) => settledChances(game, state, place));
  expect(chances).toEqual([[0, 1, 0], [1, 0, 0], undefined]);
});

test('a leader who gives up is placed last', () => {
  const { game, state } = playFrom(TRACK, '9 | 2 | 5', '');
  expect(outcome(game, endEarly(game, state, 0))?.places).toEqual([[2], [1], [0]]);
});

describe('seats on one side', () => {
  const game = { ...four, sides: [0, 1, 0, 1] };

  test('are no rivals', () => {
    expect(range(4).filter((other) => areRivals(game, 0, other))).toEqual([1, 3]);
  });

  test('neither meet, capture, threaten nor trail each other', () => {
    const state = positionState(game, [5, 9, 3, 9]);
    const cell = game.routes[0].cells[3];
    const seenBy = (each: typeof game) => [
      opponents(each, state),
      opponentOn(each, state, cell),
      preyOn(each, state.steps, 0, cell),
      rivalsInReach(each, state, 0),
      leadOf(each, [5, 1, 7, 2], 0),
    ];
    expect(seenBy(four)).toEqual([[1, 2, 3], 2, 0b100, 1, -2]);
    expect(seenBy(game)).toEqual([[1, 3], -1, 0, 0, 3]);
  });

  test('share the place that the last of them takes', () => {
    expect(outcome(game, { places: [0, 1] })).toBeUndefined();
    expect(outcome(game, { places: [0, 1, 3] })?.winners).toEqual([1, 3]);
    const state = { places: [0, 1, 3, 2] };
    expect(range(4).map((seat) => placeOf(game, state, seat))).toEqual([2, 1, 2, 1]);
    expect(settledChances(game, state)).toEqual([0, 1, 0, 1]);
  });
});

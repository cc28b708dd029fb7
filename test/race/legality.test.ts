import { rollOf, type Action } from '../../src/race/action';
import { isLegal, legalActions } from '../../src/race/options';
import { NOBODY } from '../../src/race/state';
import { playFrom } from '../support/moves';

const forks = {
  track: { length: 20 },
  tiles: {
    luck: { at: [1], effect: { random: [{ move: 1 }, { move: 2 }] } },
    pick: { at: [2], effect: { choose: [{ move: 1 }, { swap: true }] } },
  },
};

const SITUATIONS = {
  'one die': playFrom(forks, '*0 | 0', ''),
  'two dice': playFrom(forks, '*0 | 0', '', { dice: 2 }),
  'a draw': playFrom(forks, '*0 | 5', '1'),
  'a choice': playFrom(forks, '*0 | 5', '2'),
  'a piece': playFrom('aeroplane', '*1 2 h h | 3 h h h', '1'),
  'the end': playFrom(forks, '*18 | 0', '6'),
};

const draw = (option: number): Action => ({ type: 'draw', option });
const choose = (option: number, opponent: number): Action => ({ type: 'choose', option, opponent });
const piece = (piece: number): Action => ({ type: 'piece', piece });

test.each<[keyof typeof SITUATIONS, Action[], Action[]]>([
  [
    'one die',
    [rollOf([1]), rollOf([6])],
    [...[[99], [7], [0], [1.5], [], [1, 1]].map(rollOf), { ...rollOf([1]), total: 6 }, draw(0)],
  ],
  ['two dice', [rollOf([3, 4]), rollOf([6, 6])], [rollOf([6]), rollOf([0, 7]), piece(0)]],
  ['a draw', [draw(0), draw(1)], [draw(2), draw(-1), draw(0.5), choose(0, NOBODY), rollOf([1])]],
  [
    'a choice',
    [choose(0, NOBODY), choose(1, 1)],
    [choose(2, NOBODY), choose(1, 0), choose(1, 2), choose(1, NOBODY), draw(0), piece(0)],
  ],
  ['a piece', [piece(0), piece(1)], [piece(2), piece(4), piece(-1), choose(0, 1), rollOf([1])]],
  ['the end', [], [rollOf([1]), draw(0), choose(0, NOBODY), piece(0)]],
])('what is legal at %s', (name, legal, illegal) => {
  const { game, state } = SITUATIONS[name];
  const allowed = (action: Action) => isLegal(game, state, action);
  expect([...legal, ...illegal].filter(allowed)).toEqual(legal);
  expect(legalActions(game, state).every(allowed)).toBe(true);
});

import { createBot } from '../../src/bots/bot';
import { Expert, quickExpertBot } from '../../src/bots/expert';
import { normalBot } from '../../src/bots/normal';
import { randomStream } from '../../src/core/random';
import { createGame } from '../../src/race/game';
import { race } from '../support/boards';
import { foremostBot, gamesWon } from '../support/contest';
import { playFrom } from '../support/moves';

const FIRST_HOME = { homeToWin: 1 };
const TWO_IDLE = '| h h h h | h h h h';

describe.each(['normal', 'expert'] as const)('%s', (level) => {
  const pieceMoved = (position: string, roll: string, rules: object) => {
    const { game, state } = playFrom('aeroplane', `${position} ${TWO_IDLE}`, roll, rules);
    const decision = createBot(level, game, randomStream('test', 'bots'))(state);
    return decision.type === 'piece' ? decision.piece : undefined;
  };

  test.each([
    ['runs on rather than launch a third plane', FIRST_HOME, '40 5 h h | h h h h', '4'],
    ['captures for the extra roll', { rollAgainOnCapture: true }, '15 2 h h | 6 h h h', '4'],
    ['comes home for the extra roll', { rollAgainOnHome: true }, '55 21 h h | 3 h h h', '1'],
  ])('%s, only with %j', (_, rules, position, roll) => {
    expect(pieceMoved(position, roll, rules)).toBe(0);
    expect(pieceMoved(position, roll, {})).not.toBe(0);
  });

  test('stops the rival who is about to bring the first plane home', () => {
    expect(pieceMoved('30 7 h h | 49 h h h', '3', FIRST_HOME)).toBe(1);
  });
});

describe('when the first plane home wins', () => {
  const game = createGame(race('aeroplane', FIRST_HOME).board, 4);

  test('normal wins more against three easy than always moving the foremost plane', () => {
    const contest = { rivals: 'easy', games: 3000, seed: 'test' } as const;
    const foremost = gamesWon(game, { ...contest, player: foremostBot(game) });
    expect(Math.abs(foremost / contest.games - 0.72)).toBeLessThan(0.03);
    expect(gamesWon(game, { ...contest, player: normalBot(game) })).toBeGreaterThan(foremost);
  });

  test("the expert's judgement alone wins more than its share against three normal", () => {
    const contest = { rivals: 'normal', games: 2000, seed: 'test', rotated: true } as const;
    const won = gamesWon(game, { ...contest, player: quickExpertBot(game) });
    expect(won / contest.games).toBeGreaterThan(0.27);
  });

  test('the odds favour one plane in its lane over four that have gone further together', () => {
    const chanceWith = (rules: object) => {
      const { game, state } = playFrom('aeroplane', '53 h h h | 20 21 23 24', '', rules);
      return new Expert(game).winChances(state)[0];
    };
    expect(chanceWith(FIRST_HOME)).toBeGreaterThan(0.6);
    expect(chanceWith({})).toBeLessThan(0.5);
  });
});

import fc from 'fast-check';
import { range } from '../../src/core/lists';
import { apply } from '../../src/race/apply';
import type { RaceEvent } from '../../src/race/events';
import { createGame } from '../../src/race/game';
import { initialState } from '../../src/race/state';
import { anyMatch, houseRules, playAtRandom, runs } from '../support/arbitraries';
import { race } from '../support/boards';

/** Where the pieces are according to the events alone. */
function follow(before: readonly number[], events: readonly RaceEvent[]) {
  const steps = [...before];
  for (const event of events) {
    if (event.type === 'swapped')
      [steps[event.piece], steps[event.other]] = [steps[event.other], steps[event.piece]];
    if (event.type !== 'moved' && event.type !== 'sentBack') continue;
    steps[event.piece] = steps[event.piece] === event.from ? event.to : NaN;
  }
  return steps;
}

test('pieces stay on their routes, and the events account for every move', () => {
  fc.assert(
    fc.property(anyMatch, ({ game, history }) => {
      for (const { before, events, after } of history) {
        expect(
          after.steps.filter(
            (step) => !Number.isInteger(step) || step < game.base || step > game.finish,
          ),
        ).toEqual([]);
        expect(follow(before.steps, events)).toEqual(after.steps);
      }
    }),
    runs(150),
  );
});

test('an action leaves its state untouched, and does the same unobserved', () => {
  fc.assert(
    fc.property(anyMatch, ({ game, history }) => {
      for (const { before, action, after } of history) {
        const snapshot = JSON.stringify(before);
        expect(JSON.stringify(apply(game, before, action))).toBe(JSON.stringify(after));
        expect(JSON.stringify(before)).toBe(snapshot);
      }
    }),
    runs(80),
  );
});

test('under any house rules a game ends, and no piece is lost, doubled or called back from home', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('aeroplane', 'ludo'),
      houseRules,
      fc.integer({ min: 2, max: 4 }),
      fc.nat(),
      (board, rules, players, seed) => {
        const game = createGame(race(board, rules).board, players);
        let last = initialState(game);
        const faults: string[] = [];
        const { winners } = playAtRandom(game, `${seed}`, (state, events) => {
          if (follow(last.steps, events).join() !== state.steps.join())
            faults.push(`unexplained ${state.steps}`);
          if (last.steps.some((step, piece) => step === 56 && state.steps[piece] !== 56))
            faults.push('recalled');
          last = state;
        });
        expect(faults).toEqual([]);
        expect(last.steps).toHaveLength(players * 4);
        expect(last.places).toHaveLength(rules.afterWinner === 'playOn' ? players - 1 : 1);
        expect(range(4).filter((piece) => last.steps[winners[0] * 4 + piece] === 56)).toHaveLength(
          rules.homeToWin,
        );
      },
    ),
    runs(120),
  );
});

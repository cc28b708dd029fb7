import fc from 'fast-check';
import { runJob } from '../../src/jobs/jobs';
import { reviewed } from '../../src/jobs/studied';
import { startRace } from '../../src/match/start-match';
import { apply } from '../../src/race/apply';
import { initialState } from '../../src/race/state';
import { anyMatch, people, playOn, runs } from '../support/arbitraries';
import { race } from '../support/boards';

test('a position is one move at most, and leads to the state that the whole game does', () => {
  fc.assert(
    fc.property(anyMatch, (match) => {
      const { from = initialState(match.game), actions } = match.position();
      expect(from.move).toBeUndefined();
      expect(actions.filter(({ type }) => type === 'roll').length).toBeLessThanOrEqual(1);
      expect(actions.reduce((now, each) => apply(match.game, now, each), from)).toEqual(
        match.state,
      );
    }),
    runs(80),
  );
});

test('a job judges a copy of a position as it does the whole game', () => {
  const match = startRace(race('classic'), 'classic', people(2), 'jobs');
  for (let left = 25; left > 0; left--) {
    playOn(match, 1);
    expect(runJob('odds', structuredClone(match.position()))).toEqual(
      runJob('odds', match.soFar()),
    );
  }
});

test('a review in stretches is that of the whole game', async () => {
  const match = playOn(startRace(race('classic'), 'classic', people(2), 'stretches'), 1000);
  const jobs = { run: async (name, input) => runJob(name, input) };
  const stretches = match.stretches(16);
  const whole = runJob('review', match.soFar())!;
  expect([stretches.length > 8, whole.mistakes.length > 0]).toEqual([true, true]);
  expect(await reviewed(jobs, stretches, new AbortController().signal)).toEqual({
    ...whole,
    seats: whole.seats.map(({ luck, mistakes, cost }) => ({
      luck: expect.closeTo(luck, 9),
      mistakes,
      cost: expect.closeTo(cost, 9),
    })),
  });
});

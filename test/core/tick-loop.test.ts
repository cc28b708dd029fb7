import { TickLoop } from '../../src/core/tick-loop';
import { FakeClock } from '../support/fakes';

function running() {
  const clock = new FakeClock();
  const ticker = {
    delay: 100 as number | undefined,
    ticks: [] as number[],
    tickDelay: () => ticker.delay,
    tick: () => void ticker.ticks.push(clock.time),
  };
  const loop = new TickLoop(clock, ticker);
  loop.update();
  return { clock, ticker, loop };
}

test('late timers do not add up to drift', () => {
  const { clock, ticker } = running();
  for (let tick = 0; tick < 50; tick++) clock.fire(7);
  expect(ticker.ticks.at(-1)).toBe(5007);
});

test('after a stall it does not catch up', () => {
  const { clock, ticker } = running();
  clock.fire(5000);
  clock.advance(250);
  expect(ticker.ticks).toEqual([5100, 5200, 5300]);
});

test('keys between ticks do not delay the next', () => {
  const { clock, ticker, loop } = running();
  clock.advance(60);
  loop.update();
  clock.advance(60);
  expect(ticker.ticks).toEqual([100]);
});

test('it holds no timer while nothing moves', () => {
  const { clock, ticker, loop } = running();
  ticker.delay = undefined;
  loop.update();
  expect(clock.pending).toBe(0);
});

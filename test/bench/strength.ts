import { ChanceSource } from '../../src/analysis/chance-source';
import { playOut } from '../../src/analysis/play-out';
import { shareMargin } from '../../src/analysis/tally';
import { createBot } from '../../src/bots/bot';
import { range, sum } from '../../src/core/lists';
import { randomStream } from '../../src/core/random';
import { createGame } from '../../src/race/game';
import { race } from '../support/boards';
import { runCommand } from '../support/pty';
import { note, target } from './report';

function wins(board: string, seats: string[], games: number): number[] {
  const args = [
    'simulate',
    board,
    '--seats',
    seats.join(),
    '--games',
    String(games),
    '--seed',
    `bench ${seats}`,
    '--json',
  ];
  return JSON.parse(runCommand(args).stdout).wins;
}

function share(won: number, games: number) {
  const margin = shareMargin(won / games, games);
  const figure = `${((100 * won) / games).toFixed(1)}% ± ${(100 * margin).toFixed(1)} over ${games} games`;
  return { figure, low: won / games - margin, high: won / games + margin };
}

function thinkingTime() {
  const game = createGame(race('aeroplane').board, 4);
  const expert = createBot('expert', game, randomStream('bench', 'bots'));
  const chance = new ChanceSource('bench', 4);
  playOut(game, chance, expert);
  let decisions = 0;
  const start = performance.now();
  for (let played = 0; played < 10; played++)
    playOut(game, chance, (state) => (decisions++, expert(state)));
  return (performance.now() - start) / decisions;
}

export function strength() {
  note('the expert thinks', `${thinkingTime().toFixed(1)} ms a decision on aeroplane`);
  const classic = share(wins('classic', ['expert', 'easy'], 200_000)[0], 200_000);
  target(
    'classic, expert against easy',
    classic.figure,
    '62.0% within the interval',
    classic.low < 0.62027 && classic.high > 0.62027,
  );
  const normal = share(wins('aeroplane', ['normal', 'easy', 'easy', 'easy'], 40_000)[0], 40_000);
  target(
    'aeroplane, normal against three easy',
    normal.figure,
    'interval above 87%',
    normal.low >= 0.87,
  );
  const rotated = range(4).map(
    (seat) =>
      wins(
        'aeroplane',
        range(4).map((at) => (at === seat ? 'expert' : 'normal')),
        400,
      )[seat],
  );
  const expert = share(sum(rotated), 1600);
  target(
    'aeroplane, expert against three normal, seats rotated',
    expert.figure,
    'interval above 30%',
    expert.low >= 0.3,
  );
}

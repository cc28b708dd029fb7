import { createBot } from '../../src/bots/bot';
import { ChanceSource } from '../../src/chance/chance-source';
import { playOut } from '../../src/chance/play-out';
import { range, sum } from '../../src/core/lists';
import { randomStream } from '../../src/core/random';
import { createGame } from '../../src/race/game';
import { shareMargin } from '../../src/simulation/tally';
import { race } from '../support/boards';
import { MANY_CHOICES } from '../support/many-choices';
import { runCommand } from '../support/pty';
import { ratioTarget, target } from './report';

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

/** CPU milliseconds a decision, once the expert has got to know the board. */
function thinkingTime(board: string | object) {
  const game = createGame(race(board).board, 4);
  const expert = createBot('expert', game, randomStream('bench', 'bots'));
  const chance = new ChanceSource('bench', 4);
  playOut(game, chance, expert);
  let decisions = 0;
  const start = process.cpuUsage();
  for (let played = 0; played < 10; played++)
    playOut(game, chance, (state) => (decisions++, expert(state)));
  return process.cpuUsage(start).user / 1000 / decisions;
}

export function thinking() {
  ratioTarget(
    'a decision among twelve choices in a row, against one on aeroplane',
    thinkingTime(MANY_CHOICES),
    thinkingTime('aeroplane'),
    2,
  );
}

export function strength() {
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

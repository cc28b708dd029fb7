import { join } from 'node:path';
import { framedRows } from '../../src/boards/snake/compile-snake';
import { range } from '../../src/core/lists';
import { resizeLevel } from '../../src/snake/field';
import { snakeLevel } from '../support/boards';
import { newHome, putFile } from '../support/homes';
import { journeyLevels, playToLastGoal, secondsToGoals } from '../support/journey';
import { runCommand } from '../support/pty';
import { note, target } from './report';

function simulate(level: string, games: number) {
  const start = performance.now();
  const { stdout } = runCommand([
    'simulate',
    level,
    '--games',
    String(games),
    '--seed',
    'bench',
    '--threads',
    '1',
    '--json',
  ]);
  return { ...JSON.parse(stdout), seconds: (performance.now() - start) / 1000 / games };
}

export function autopilot() {
  const { wins, meanSteps, stepsDeviation, seconds } = simulate('snake', 1000);
  target('default field, games that fill it', `${wins} of 1000`, 'all', wins === 1000);
  const margin = (1.96 * stepsDeviation) / Math.sqrt(1000);
  target(
    'default field, mean steps',
    `${meanSteps.toFixed(0)} ± ${margin.toFixed(0)}`,
    'under 7700',
    meanSteps + margin < 7700,
  );
  note('default field, one thread', `${seconds.toFixed(3)} s a game`);

  const odd = putFile(join(newHome(), 'open 17x17.json'), {
    game: 'snake',
    rows: framedRows(resizeLevel(snakeLevel('snake').level, 17, 17)),
  });
  for (const level of [odd, ...journeyLevels().map(([id]) => id)]) {
    const { board, wins, losses, meanLength, cells } = simulate(level, 5);
    const share = ((100 * meanLength) / cells).toFixed(0);
    const figure = `crashes in ${losses} of 5, fills ${wins}, mean length ${share}% of the floor`;
    target(board, figure, 'no crash', losses === 0);
  }
}

export function journey() {
  for (const [id, definition] of journeyLevels()) {
    const games = range(100).map((seed) => playToLastGoal(definition, `bench ${seed}`).isCleared);
    const cleared = games.filter(Boolean).length;
    target(`${id}, the last goal`, `${cleared} of 100`, 'at least 98', cleared >= 98);
    const seconds = secondsToGoals(definition, 100);
    const figure = `${seconds.map(Math.round).join(', ')} s`;
    const last = seconds[seconds.length - 1];
    target(`${id}, time to each star`, figure, '120 to 180 s for all', last >= 120 && last <= 180);
  }
}

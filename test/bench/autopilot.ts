import { join } from 'node:path';
import { framedRows } from '../../src/boards/snake/compile-snake';
import { resizeLevel } from '../../src/snake/field';
import { snakeLevel } from '../support/boards';
import { newHome, putFile } from '../support/homes';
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
  for (const level of [
    'orchard',
    'pond',
    'windmill',
    odd,
    'courtyard',
    'islands',
    'terraces',
    'bamboo',
    'labyrinth',
  ]) {
    const result = simulate(level, 20);
    note(
      result.board,
      `fills ${result.wins} of 20, mean length ${((100 * result.meanLength) / result.cells).toFixed(0)}% of the floor`,
    );
  }
}

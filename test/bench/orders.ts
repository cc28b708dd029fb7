import { spawnSync } from 'node:child_process';
import { newHome } from '../support/homes';
import { COMMAND, gameEnvironment } from '../support/pty';
import { elapsed, median, note, ratioTarget, target } from './report';

const ORDERS = [
  [1, 1],
  [30, 1],
  [2, 2],
  [10, 2],
  [60, 2],
  [5, 3],
  [20, 4],
  [2, 5],
  [10, 5],
  [15, 6],
  [45, 7],
  [2, 8],
  [10, 8],
  [120, 8],
];

/** Orders maps from the command line, and holds each to what `analyze` then says of it. */
export function orders() {
  const env = gameEnvironment(newHome());
  const node = (...args: string[]) => spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  const results = ORDERS.map(([minutes, players]) => {
    const id = `order-${minutes}-${players}`;
    const flags = ['--minutes', `${minutes}`, '--players', `${players}`, '--seed', id];
    const bare = elapsed(() => node('-e', '0'));
    const ms = elapsed(() => node(COMMAND, 'new', id, ...flags));
    const analysis = JSON.parse(node(COMMAND, 'analyze', id, '--json').stdout);
    const shares: number[] = analysis.winProbability;
    return {
      bare,
      ms,
      late: Math.abs(analysis.expectedMinutes / minutes - 1) * 100,
      unfair: Math.max(...shares.map((share) => Math.abs(share - 1 / players))) * 100,
    };
  });
  const all = (key: keyof (typeof results)[0]) => results.map((result) => result[key]);
  const [bare, late, unfair] = [
    median(all('bare')),
    Math.max(...all('late')),
    Math.max(...all('unfair')),
  ];
  ratioTarget('the slowest order, against node -e 0', Math.max(...all('ms')), bare, 60);
  note('the median order', `${(median(all('ms')) / bare).toFixed(1)}x`);
  target('minutes, furthest from the order', `${late.toFixed(1)}%`, 'within 15%', late <= 15);
  target('a seat, furthest from equal', `${unfair.toFixed(2)} points`, 'within 3', unfair <= 3);
}

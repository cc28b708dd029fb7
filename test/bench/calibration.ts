import { createBot } from '../../src/bots/bot';
import { ChanceSource } from '../../src/chance/chance-source';
import { playOut } from '../../src/chance/play-out';
import { range, sum } from '../../src/core/lists';
import { randomStream } from '../../src/core/random';
import { runJob } from '../../src/jobs/jobs';
import { createGame } from '../../src/race/game';
import { race } from '../support/boards';
import { target } from './report';

const TABLES = [
  { name: 'aeroplane for four', players: 4, rules: {}, games: 2000 },
  { name: 'aeroplane for three', players: 3, rules: {}, games: 2000 },
  // Few of these short games ever show odds above 90%.
  { name: 'homeToWin 1 for four', players: 4, rules: { homeToWin: 1 }, games: 12_000 },
];
const BANDS = 10;
const MOST_POINTS = 3;

/** What one game adds to a band: how many odds fell in it, their sum, and how many came true. */
interface Entry {
  count: number;
  odds: number;
  won: number;
}

/** For each game among `normal`s, its entry in each band, from every seat's odds before every roll. */
function oddsShown({ name, players, rules, games }: (typeof TABLES)[number]): Entry[][] {
  const { board } = race('aeroplane', rules);
  const game = createGame(board, players);
  const chance = new ChanceSource('bench odds', players);
  const normal = createBot('normal', game, randomStream('bench odds', 'bots'));
  const asked = { id: name, board, players, actions: [] };
  return range(games).map(() => {
    const shown: (readonly number[])[] = [];
    const { winner } = playOut(game, chance, normal, (from) => {
      if (from.waiting === 'roll') shown.push(runJob('odds', { ...asked, from }).chances);
    });
    const entries = range(BANDS).map(() => ({ count: 0, odds: 0, won: 0 }));
    for (const chances of shown) {
      chances.forEach((odds, seat) => {
        const entry = entries[Math.min(BANDS - 1, Math.floor(odds * BANDS))];
        entry.count++;
        entry.odds += odds;
        if (seat === winner) entry.won++;
      });
    }
    return entries;
  });
}

/** In points. The odds of one game share its result, so the interval counts games, not odds. */
function summarize(entries: Entry[]) {
  const total = (key: keyof Entry) => sum(entries.map((entry) => entry[key]));
  const count = total('count');
  const [odds, won] = [total('odds') / count, total('won') / count];
  const squares = entries.map(
    (entry) => (entry.won - entry.odds - (won - odds) * entry.count) ** 2,
  );
  return { odds: 100 * odds, won: 100 * won, margin: (196 * Math.sqrt(sum(squares))) / count };
}

export function calibration() {
  for (const table of TABLES) {
    const games = oddsShown(table);
    for (const band of range(BANDS)) {
      const { odds, won, margin } = summarize(games.map((entries) => entries[band]));
      target(
        `${table.name}, odds of ${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`,
        `${odds.toFixed(1)}% shown, ${won.toFixed(1)}% ± ${margin.toFixed(1)} won`,
        `within ${MOST_POINTS} points`,
        Math.abs(odds - won) <= MOST_POINTS,
      );
    }
  }
}

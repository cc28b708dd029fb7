import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { packageRoot } from '../../src/boards/package-root';
import type { PlayerKind } from '../../src/bots/levels';
import { range } from '../../src/core/lists';
import { startRace } from '../../src/match/start-match';
import { playOn } from '../support/arbitraries';
import { badRecords, ENDLESS } from '../support/bad-records';
import { race } from '../support/boards';
import { closeGames, openMatch } from '../support/game';
import { newHome, putFile } from '../support/homes';
import { elapsed, median, medians, ratioTarget, target } from './report';

const ROLLS = 20;

/** The time from a key to its frame. The rival's turn and the save follow, and are not timed. */
async function rollAfter(actions: number, rival: PlayerKind) {
  const seats = [
    { name: 'Ann', player: 'human' as const },
    { name: 'Bob', player: rival },
  ];
  const match = playOn(startRace(race(ENDLESS), 'bench', seats, 'bench'), actions);
  const game = await openMatch(match, { pace: 'instant', odds: true });
  return async () => {
    const played = match.history.length;
    let time = 0;
    for (let roll = 0; roll < ROLLS; roll++) {
      game.clock.advance(1000);
      game.sent = '';
      time += elapsed(() => game.send('j')) / ROLLS;
      if (game.sent === '') throw new Error('The key drew no frame');
      do await new Promise(setImmediate);
      while (game.jobs.runAll());
      await game.storage.flush();
    }
    if (match.history.length < played + ROLLS) throw new Error('The keys did not play');
    await game.settled();
    return time;
  };
}

async function rolls() {
  for (const rival of ['human', 'expert'] as const) {
    const games = [await rollAfter(20, rival), await rollAfter(100_000, rival)];
    const [early, late] = await medians(15, ...games);
    ratioTarget(`a roll after 100,000 actions, against 20 (${rival} rival)`, late, early, 2);
    await closeGames();
  }
}

const REPORT_USAGE = `process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())));`;

function refusals() {
  const home = newHome();
  const preload = putFile(join(home, 'usage.cjs'), REPORT_USAGE);
  const node = (...args: string[]) => {
    const { stdout, stderr } = spawnSync(process.execPath, ['-r', preload, ...args], {
      env: { ...process.env, FLIGHT_CHESS_HOME: home },
      encoding: 'utf8',
    });
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout) as NodeJS.ResourceUsage;
    return { stderr, cpu: (userCPUTime + systemCPUTime) / 1000, peak: maxRSS / 1024 };
  };
  const command = join(packageRoot(), 'dist/flight-chess.js');
  const bare = median(range(9).map(() => node('-e', '0').cpu));
  for (const [fault, make] of Object.entries(badRecords(12_000_000))) {
    const { stderr, cpu, peak } = node(command, 'replay', putFile(join(home, 'bad.json'), make()));
    if (!stderr.includes('bad.json')) throw new Error(`Not refused (${fault}): ${stderr}`);
    const name = `refusing 12 MB with ${fault}`;
    ratioTarget(`${name}, CPU time against node -e 0`, cpu, bare, 50);
    target(`${name}, memory`, `${Math.round(peak)} MB`, 'under 300 MB', peak < 300);
  }
}

export async function longGames() {
  refusals();
  await rolls();
}

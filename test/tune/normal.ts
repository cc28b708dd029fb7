import { createBot } from '../../src/bots/bot';
import { NORMAL_WEIGHTS, normalBot, type NormalWeights } from '../../src/bots/normal';
import { ChanceSource } from '../../src/chance/chance-source';
import { playOut } from '../../src/chance/play-out';
import { randomStream } from '../../src/core/random';
import { createGame } from '../../src/race/game';
import { race } from '../support/boards';

const game = createGame(race('aeroplane').board, 4);

function shareAgainstEasy(weights: NormalWeights, games: number, seed: string) {
  const chance = new ChanceSource(seed, 4);
  const normal = normalBot(game, weights);
  const easy = createBot('easy', game, randomStream(seed, 'bots'));
  let wins = 0;
  for (let index = 0; index < games; index++) {
    const { winner } = playOut(game, chance, (state) => (state.turn === 0 ? normal : easy)(state));
    if (winner === 0) wins++;
  }
  return wins / games;
}

/** Tries each weight larger and smaller, and keeps a change that clearly wins more. */
export function tuneNormal(games = 20_000) {
  let best = NORMAL_WEIGHTS;
  for (const factor of [2, 1.5]) {
    const seed = `tuning ${factor}`;
    let bestShare = shareAgainstEasy(best, games, seed);
    console.log(best, bestShare);
    for (const name of Object.keys(best) as (keyof NormalWeights)[]) {
      for (const scale of [factor, 1 / factor]) {
        const tried = { ...best, [name]: Number((best[name] * scale).toPrecision(2)) };
        const share = shareAgainstEasy(tried, games, seed);
        if (share < bestShare + 0.4 / Math.sqrt(games)) continue;
        [best, bestShare] = [tried, share];
        console.log(best, share);
        break;
      }
    }
  }
  console.log(
    'For NORMAL_WEIGHTS:',
    best,
    'on fresh dice:',
    shareAgainstEasy(best, games, 'fresh'),
  );
}

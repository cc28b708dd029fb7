import { createBot } from '../../src/bots/bot';
import { ChanceSource } from '../../src/chance/chance-source';
import { playOut } from '../../src/chance/play-out';
import { randomStream } from '../../src/core/random';
import { createGame } from '../../src/race/game';
import { builtInDocument, race } from '../support/boards';
import { elapsed, fastest, note, ratioTarget } from './report';

const GAMES = 10_000;
const [WHEEL, MINE, PAUSE, TUNNEL] = [1, 2, 3, 4];

/** `classic` for two random players, as fast as it can be written by hand. Returns its rolls. */
function bareLoop(tiles: Uint8Array) {
  const random = randomStream('bench', 'bare');
  let rolls = 0;
  for (let game = 0; game < GAMES; game++) {
    let [mine, theirs, mySkip, theirSkip] = [0, 0, false, false];
    while (theirs < 99) {
      if (mySkip) {
        mySkip = false;
      } else {
        rolls++;
        mine += 1 + Math.floor(random() * 6);
        const tile = mine < 99 ? tiles[mine] : 0;
        if (mine === theirs) theirs = Math.max(0, theirs - 6);
        else if (tile === MINE) mine = Math.max(0, mine - 6);
        else if (tile === PAUSE) mySkip = true;
        else if (tile === TUNNEL) mine += 10;
        else if (tile === WHEEL) {
          const here = mine;
          const swaps = random() < 0.5;
          if (swaps) mine = theirs;
          theirs = swaps ? here : 0;
        }
      }
      const step = mine;
      const skip: boolean = mySkip;
      mine = theirs;
      theirs = step;
      mySkip = theirSkip;
      theirSkip = skip;
    }
  }
  return rolls;
}

function throughRules() {
  const game = createGame(race('classic').board, 2);
  const chance = new ChanceSource('bench', 2);
  const bot = createBot('easy', game, randomStream('bench', 'bots'));
  let rolls = 0;
  for (let played = 0; played < GAMES; played++) rolls += playOut(game, chance, bot).rolls;
  return rolls;
}

export async function rules() {
  const tiles = new Uint8Array(100);
  const document = builtInDocument('classic');
  ['wheel', 'mine', 'pause', 'tunnel'].forEach((key, index) => {
    for (const cell of document.tiles[key].at) tiles[cell] = index + 1;
  });
  const [bareRolls, pureRolls] = [bareLoop(tiles), throughRules()];
  note(
    'mean rolls of the bare loop and of the rules',
    `${bareRolls / GAMES} and ${pureRolls / GAMES}`,
  );
  const [pure, bare] = await fastest(
    41,
    () => (elapsed(throughRules) * 1e6) / pureRolls,
    () => (elapsed(() => bareLoop(tiles)) * 1e6) / bareRolls,
  );
  ratioTarget('a roll through the rules, against a bare loop', pure, bare, 10, 'ns');
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/boards/package-root';
import { range } from '../../src/core/lists';
import { KEY } from '../support/emulator';
import { closeGames, openMenu, type Game } from '../support/game';
import { newHome, putFile } from '../support/homes';
import { sleep } from '../support/pty';
import { medians, note, ratioTarget } from './report';

const BOARD = readFileSync(join(packageRoot(), 'boards', 'classic.json'), 'utf8');
const fileName = (index: number) => `boards/map-${String(index).padStart(5, '0')}.json`;

const menuWith = (boards: number) =>
  openMenu({ home: newHome(Object.fromEntries(range(boards).map((at) => [fileName(at), BOARD]))) });

async function cpuMs(work: () => unknown) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** From the key to the picker's first frame. */
const opening = (game: Game) => async () => {
  const cost = await cpuMs(() => game.hit('1').then(() => game.app.paint()));
  (await game.settled()).screen.find('Classic');
  await game.press(KEY.esc);
  return cost;
};

/** From a save of the selected board to the frame that shows it. */
function reloading(game: Game, index: number) {
  let saves = 0;
  return async () => {
    const name = `Save ${++saves}.`;
    const path = join(game.home, fileName(index));
    putFile(path, { name, track: { length: 100 } });
    const cost = await cpuMs(() => sleep(150));
    (await game.settled()).screen.find(name);
    return cost;
  };
}

/** Opens the picker, waits until it lists everything, and selects the last board. */
async function selectLast(game: Game, boards: number) {
  const last = `map-${String(boards - 1).padStart(5, '0')}`;
  await game.press('1', KEY.end);
  while (!game.text.includes(last)) await sleep(20);
  await game.press('w');
}

export async function picker() {
  const [empty, full] = await medians(
    21,
    opening(await menuWith(0)),
    opening(await menuWith(3000)),
  );
  ratioTarget('opening with 3,000 boards, against none', full, empty, 2);

  const [few, many] = [await menuWith(30), await menuWith(10_000)];
  await selectLast(few, 30);
  const listing = await cpuMs(() => selectLast(many, 10_000));
  note('listing 10,000 boards in the background', `${listing.toFixed(0)} ms`);
  const [small, large] = await medians(21, reloading(few, 29), reloading(many, 9999));
  ratioTarget('a reload among 10,000 boards, against 30', large, small, 1.5);
  await closeGames();
}

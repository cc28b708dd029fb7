import { makeToOrder } from '../../src/boards/making/order';
import { startMatch } from '../../src/match/start-match';
import { OrderScene } from '../../src/ui/menus/order-scene';
import { race } from '../support/boards';
import { DARES } from '../support/orders';
import type { Picture, Studio } from './studio';

const ORDERS = [
  [2, 2],
  [3, 3],
  [5, 2],
  [5, 4],
  [10, 5],
  [3, 8],
  [10, 8],
  [20, 4],
  [10, 3],
  [10, 5, DARES],
  [20, 8, DARES],
  [4, 4, DARES],
] as const;

export const ORDER_SCENES: Record<string, (studio: Studio) => Promise<Picture[]>> = {
  async order(studio) {
    const game = await studio.open((shell) => new OrderScene(shell, () => undefined, 'gallery'));
    const pictures = [studio.picture(game)];
    for (const keys of [['s', 'd', 'd'], ['\t'], ['d', 'd', 'd', 'd', 'w', 'a', 'a', 'a']])
      pictures.push(studio.picture(await game.press(...keys)));
    return pictures;
  },
  async 'ordered-maps'(studio) {
    const pictures: Picture[] = [];
    for (const [index, [minutes, players, contents]] of ORDERS.entries()) {
      const made = makeToOrder({ minutes, players, contents, seed: `gallery ${index}` });
      if (!('text' in made)) throw new Error(`No map of ${minutes} minutes for ${players}`);
      const seats = Array.from({ length: players }, () => ({ player: 'human' as const }));
      const match = startMatch(race(JSON.parse(made.text)), 'order', seats, studio.messages, '1');
      pictures.push(studio.picture(await studio.play(match), `${minutes} min, ${players} players`));
    }
    return pictures;
  },
};

import { startRace } from '../../src/match/start-match';
import { decisions } from '../../src/race/options';
import { waitsForPlayer } from '../../src/race/state';
import { QUIET_MS } from '../../src/ui/key-gate';
import { race } from '../support/boards';
import { KEY } from '../support/emulator';
import { closeGames, openMatch, openMenu, type Game } from '../support/game';
import { longClassic } from './analysis';
import { elapsed, medians, ratioTarget } from './report';

const SEATS = ['Ann', 'Bob'].map((name) => ({ name, player: 'human' as const }));

function gameAfter(board: string | object, actions: number) {
  const match = startRace(race(board), 'bench', SEATS, 'bench');
  while (match.history.length < actions || match.state.waiting !== 'roll') {
    if (waitsForPlayer(match.state)) match.play(decisions(match.game, match.state).at(-1)!);
    else match.playChance();
  }
  return openMatch(match, { odds: false });
}

/** The mean time of the frames that show a roll. The roll is then undone, to be shown again. */
const frameCost = (game: Game) => () => {
  let [time, frames] = [0, 0];
  while (frames < 200) {
    game.clock.time += QUIET_MS;
    game.send('j');
    for (; game.clock.pending > 0; frames++) time += elapsed(() => game.clock.fire());
    game.clock.time += QUIET_MS;
    game.send('u');
  }
  return time / frames;
};

async function frameCosts() {
  const endless = longClassic(10);
  const games = [
    await gameAfter('classic', 20),
    await gameAfter(endless, 20),
    await gameAfter(endless, 20_000),
  ];
  const [short, long, late] = await medians(9, ...games.map(frameCost));
  ratioTarget('a moving frame on 1,000 cells, against 100', long, short, 1.5);
  ratioTarget('a moving frame after 20,000 actions, against 20', late, long, 1.25);
}

async function memory() {
  const game = await openMenu({ pace: 'instant' });
  game.storage.settings.rememberSetUp('classic', {
    seats: [{ player: 'easy' }, { player: 'normal' }],
  });
  const playGames = async (count: number) => {
    for (let played = 0; played < count; played++) {
      // Picker, set-up, game, result with its chart, help, and back to the menu.
      game.holdJobs = played % 20 !== 0;
      await game.press('j', 'j', 'j');
      await game.rest();
      game.screen.find(' wins');
      await game.press('?', KEY.esc, KEY.esc);
      await game.storage.flush();
      game.sent = '';
    }
    gc!();
    return process.memoryUsage().heapUsed / 2 ** 20;
  };
  const warm = await playGames(200);
  ratioTarget(
    'heap after 1,000 more games and 6,000 scene changes',
    await playGames(1000),
    warm,
    1.1,
    'MB',
  );
}

export async function frames() {
  await frameCosts();
  await closeGames();
  await memory();
  await closeGames();
}

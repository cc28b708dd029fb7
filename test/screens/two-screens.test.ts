import { RaceTable } from '../../src/match/race-table';
import { SnakeTable } from '../../src/match/snake-table';
import { startRace, startSnake } from '../../src/match/start-match';
import { RaceScene } from '../../src/ui/race/race-scene';
import type { Scene, Shell } from '../../src/ui/shell/scene';
import { SnakeScene } from '../../src/ui/snake/snake-scene';
import { startApp } from '../../src/ui/start';
import { race, snakeLevel } from '../support/boards';
import { KEY } from '../support/emulator';
import { FakeClock, QueuedJobs } from '../support/fakes';
import { closeGames, Game, type GameOptions } from '../support/game';

afterEach(closeGames);

const SEATS = ['Ann', 'Bob'].map((name) => ({ name, player: 'human' as const }));
const partsOf = () => ({ clock: new FakeClock(), jobs: new QueuedJobs(), save() {} });
const visit = (seat: number) => ({ seats: [seat], isHost: seat === 0, leave() {} });

function screen(scene: (shell: Shell) => Scene, options?: GameOptions) {
  const game = new Game(options);
  startApp(game.app, scene);
  return game.settled();
}

test('two screens follow one race, each at its own pace, and act for their own seats', async () => {
  const match = startRace(race({ track: { length: 20 } }), 'two', SEATS, 'two');
  const table = new RaceTable(match, partsOf(), { botPause: () => 0 });
  const ann = await screen((shell) => new RaceScene(shell, table, visit(0)), { pace: 'instant' });
  const bob = await screen((shell) => new RaceScene(shell, table, visit(1)), { size: [120, 30] });

  await bob.press('j', 'j');
  expect(match.history).toHaveLength(0);
  await ann.press('j', 'j', 'j');
  expect(match.history).toHaveLength(1);
  expect(ann.hintLine).toContain("Bob's turn");
  expect((await bob.settled()).hintLine).toContain("Ann's turn");
  expect((await bob.rest()).hintLine).toContain('Your turn');

  await bob.press('u', 'j', '?');
  await ann.press('j');
  expect(match.history).toHaveLength(3);
  await bob.press(KEY.esc);
  while (!match.over) await (await (match.state.turn === 0 ? ann : bob).rest()).press('j');
  const first = new RegExp(`1st +\\S+ +${SEATS[match.winner!].name}`);
  for (const game of [ann, bob]) expect((await game.rest()).text).toMatch(first);
  expect(bob.text).not.toMatch(/export|Quit/);
});

test('two screens follow one duel, and each steers its own snake', async () => {
  const match = startSnake(snakeLevel('snake'), 'snake', SEATS, 'two');
  const parts = partsOf();
  const table = new SnakeTable(match, parts);
  const ann = await screen((shell) => new SnakeScene(shell, table, visit(0)));
  const bob = await screen((shell) => new SnakeScene(shell, table, visit(1)));
  await bob.press('a');
  await ann.press(KEY.right);
  const before = bob.text;
  while (match.state.steps === 0) parts.clock.fire();
  expect(match.state.snakes.map(({ heading }) => heading)).toEqual(['right', 'left']);
  expect((await bob.settled()).text).not.toBe(before);
  await bob.press(' ');
  while (parts.clock.fire());
  for (const game of [ann, bob]) expect((await game.rest()).text).toMatch(/wins|You win/);
});

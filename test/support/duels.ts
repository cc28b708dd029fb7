import type { SnakeDefinition } from '../../src/boards/format/definition';
import type { BotLevel } from '../../src/bots/levels';
import { range } from '../../src/core/lists';
import { startSnake } from '../../src/match/start-match';

export function startDuel(level: SnakeDefinition, players: readonly BotLevel[], seed: string) {
  const seats = players.map((player, seat) => ({ name: `Bot ${seat}`, player }));
  return startSnake(level, 'snake', seats, seed);
}

export function playDuel(level: SnakeDefinition, players: readonly BotLevel[], seed: string) {
  const match = startDuel(level, players, seed);
  while (!match.over) match.advance();
  return match;
}

/** The matches that `player` wins. It changes sides after each, and each has its own seed. */
export function duelsWon(
  level: SnakeDefinition,
  player: BotLevel,
  rival: BotLevel,
  matches: number,
) {
  return range(matches).filter((index) => {
    const seat = index % 2;
    const players = seat === 0 ? [player, rival] : [rival, player];
    return playDuel(level, players, `duel ${index}`).winner === seat;
  }).length;
}

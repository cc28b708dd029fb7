import type { Decide } from '../chance/play-out';
import { pick, type Random } from '../core/random';
import type { RaceGame } from '../race/game';
import { decisions } from '../race/options';
import { expertFor } from './expert';
import type { BotLevel } from './levels';
import { normalBot } from './normal';

/** A bot gets the rules, a state and a random stream of its own: never the seed or the dice. */
export function createBot(level: BotLevel, game: RaceGame, random: Random): Decide {
  switch (level) {
    case 'easy':
      return (state) => pick(random, decisions(game, state));
    case 'normal':
      return normalBot(game);
    case 'expert':
      return (state) => expertFor(game).decide(state);
  }
}

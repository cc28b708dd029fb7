import { grouped, percentage, roughly } from '../common/format';

const forPlayers = (players: number) => (players === 1 ? 'one player' : `${players} players`);
const inMinutes = (minutes: string) => `${minutes} ${minutes === '1' ? 'minute' : 'minutes'}`;

/** Maps made to order, and what the analyser says for their sake. */
export const orders = {
  minutes: (minutes: number) =>
    minutes < 1
      ? 'People take less than a minute at the normal pace.'
      : `People take about ${inMinutes(roughly(minutes))} at the normal pace.`,
  quickWin: (rolls: number) =>
    `Warning: a player can win in ${rolls === 1 ? 'one roll' : 'two rolls'}.`,
  needsMinutes: '--players and --seed describe a map made to order. Add --minutes.',
  needsList: 'With --minutes, --from takes a list of tasks or questions, not a board.',
  badMinutes: 'Use a number of minutes, 1 or more.',
  made: (theme: string, cells: number, laps: number) =>
    `${theme}: ${laps > 1 ? `${laps} laps of ` : ''}${grouped(cells)} cells.`,
  takes: (minutes: number, players: number) =>
    `About ${inMinutes(roughly(minutes))} for ${forPlayers(players)}.`,
  chances: (worst: number, best: number) =>
    `Each seat wins ${percentage(worst)} to ${percentage(best)}.`,
  fewCards: (cards: number) =>
    `${cards === 1 ? 'The one card' : `The ${cards} cards`} will come round again in so long a game.`,
  seed: (seed: string) => `For the same map again, add --seed ${seed}`,
  unmet: (minutes: number, players: number, least: number, most: number) =>
    `${
      minutes > most
        ? `A game of ${inMinutes(grouped(minutes))} is too long for ${forPlayers(players)}.`
        : `No fair map for ${forPlayers(players)} is over in ${inMinutes(grouped(minutes))}.`
    } Order from ${least} to ${most} minutes.`,
  hopeless: (players: number) =>
    `No fair map for ${forPlayers(players)} was found with this list's moves. Take some out, or make the board without choosing minutes.`,
  way: 'Made to order: minutes and players',
  title: 'A map to order',
  minutesField: 'Minutes',
  playersField: 'Players',
  listField: 'List',
  noList: 'none',
  entries: (count: number) => `${grouped(count)} ${count === 1 ? 'entry' : 'entries'}`,
  otherList: 'Use another list',
  dropList: 'Use no list',
  another: 'Another map',
  keep: 'Keep this one',
  anotherKey: 'another',
  keepKey: 'keep',
  help: 'Say how long you have and how many play. Each map takes people about that long, and gives every seat nearly the same chance. Give it a list of tasks or questions, and they become its cards.',
};

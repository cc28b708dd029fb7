import type { SnakeDefinition } from '../../src/boards/format/definition';
import type { BotLevel } from '../../src/bots/levels';
import { pilotFor } from '../../src/bots/snake/pilot';
import { randomStream } from '../../src/core/random';
import { withSnakeOptions } from '../../src/match/start-match';
import { shareMargin } from '../../src/simulation/tally';
import { snakeLevel } from '../support/boards';
import { duelsWon, startDuel } from '../support/duels';
import { elapsed, note, target } from './report';

const MATCHES = 200;
const FASTEST_STEP_MS = 50;

function contest(level: SnakeDefinition, player: BotLevel, rival: BotLevel) {
  const share = duelsWon(level, player, rival, MATCHES) / MATCHES;
  const margin = shareMargin(share, MATCHES);
  const figure = `${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)} of ${MATCHES} matches`;
  return { figure, low: share - margin };
}

/** The milliseconds of each of two experts' decisions on the largest field, in rising order. */
function decisionTimes(steps: number) {
  const level = withSnakeOptions(snakeLevel('snake'), { size: [198, 198] }) as SnakeDefinition;
  const match = startDuel(level, ['easy', 'easy'], 'bench');
  const pilots = [0, 1].map((seat) =>
    pilotFor(match.game, seat, 'expert', randomStream('bench', `${seat}`)),
  );
  const times: number[] = [];
  while (!match.over && match.state.steps < steps) {
    const wishes = match.state.snakes.map(({ heading }) => heading);
    if (match.state.waiting === 'steer')
      pilots.forEach((pilot, seat) =>
        times.push(elapsed(() => (wishes[seat] = pilot.steer(match.state)))),
      );
    match.play(wishes);
  }
  return times.sort((a, b) => a - b);
}

export function rivals() {
  for (const [player, rival] of [
    ['normal', 'easy'],
    ['expert', 'normal'],
  ] as const) {
    for (const id of ['snake', 'courtyard', 'labyrinth']) {
      const { figure, low } = contest(snakeLevel(id), player, rival);
      target(`${id}, ${player} against ${rival}`, figure, 'interval above 70%', low >= 0.7);
    }
    for (const rules of [{ wrap: true }, { foods: 4 }]) {
      const { figure } = contest(snakeLevel('snake', rules), player, rival);
      note(`snake with ${JSON.stringify(rules)}, ${player} against ${rival}`, figure);
    }
  }
  const times = decisionTimes(2000);
  const stepShare = (rank: number) =>
    `${(times[Math.floor(rank * times.length)] / FASTEST_STEP_MS).toFixed(3)}x`;
  note(
    `the expert's decision on 198x198, against a step of ${FASTEST_STEP_MS} ms`,
    `median ${stepShare(0.5)}, 99th percentile ${stepShare(0.99)}`,
  );
}

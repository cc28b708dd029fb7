import { startRace } from '../../src/match/start-match';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';
import {
  ANN_AND_BOB,
  BOTH,
  cardMatch,
  DARE,
  drawnMatch,
  EXPLAINED_RIDDLE,
  GIANTS,
  playedOut,
  LEGS,
  RIDDLE,
  SUM,
  YEAR,
  partyAt,
} from '../support/card-games';
import type { Picture, Studio } from './studio';

const LONG = { ...SUM, question: 'A farmer has seven fields with eight sheep in each. '.repeat(9) };

/** The card that a first roll draws, after some keys. */
const drawn =
  (card: unknown, ...keys: string[]) =>
  async (studio: Studio): Promise<Picture[]> => {
    const game = await studio.play(cardMatch(card), { pace: 'instant' });
    return [studio.picture(await game.press('j', ...keys))];
  };

const result = (newMatch: typeof drawnMatch) => async (studio: Studio) => [
  studio.picture(await (await studio.play(newMatch())).rest()),
];

const ONE_ROW = {
  track: { length: 50 },
  tiles: { ladder: { at: [2], effect: { goto: 7 } }, snake: { at: [30], effect: { goto: 25 } } },
};

export const CARDS = {
  'links-in-a-row': async (studio: Studio) => [
    studio.picture(await studio.play(startRace(race(ONE_ROW), 'links', ANN_AND_BOB, 'links'))),
  ],
  'eight-sharing': async (studio: Studio) => [
    studio.picture(await studio.play(partyAt([1, 1, 3, 3, 3, 7, 8, 8]))),
  ],
  'drawn-starter': async (studio: Studio) => [
    studio.picture(await studio.play(startRace(race('quiz'), 'quiz', people(4), 'kept'))),
  ],
  'card-task': drawn(DARE),
  'card-question': drawn(SUM, 's'),
  'card-verdict': drawn(SUM, 'a', 'j'),
  'card-wordy': drawn({
    ...SUM,
    options: ['Fifty and four', 'Fifty and six', 'Sixty and four', '56'],
  }),
  'card-legs': drawn(LEGS, 'j'),
  'card-year': drawn(YEAR),
  'card-riddle': drawn(RIDDLE, 'j'),
  'card-several': drawn(GIANTS, '1', '3'),
  'card-several-verdict': drawn(GIANTS, '1', '2', '3', 'j'),
  'card-in-order': drawn(BOTH),
  'card-explained': drawn(BOTH, 'a', 'j'),
  'card-explained-riddle': drawn(EXPLAINED_RIDDLE, 'j'),
  'card-long': drawn(LONG),
  'card-finish': async (studio: Studio) => {
    const game = await studio.play(playedOut(true), { pace: 'instant' });
    return [studio.picture(await game.press('j'))];
  },
  'card-result': result(playedOut),
  'card-draw': result(drawnMatch),
};

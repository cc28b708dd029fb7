import { range } from '../../src/core/lists';
import { openRecord } from '../../src/match/open-record';
import type { RaceMatch } from '../../src/match/race-match';
import { RaceTable } from '../../src/match/race-table';
import { startRace, withHouseRules } from '../../src/match/start-match';
import type { HouseRules } from '../../src/race/board';
import { decisions } from '../../src/race/options';
import { waitsForPlayer } from '../../src/race/state';
import type { Review } from '../../src/simulation/review';
import { streakTable, winTable } from '../../src/storage/leaderboards';
import { resultOf } from '../../src/storage/result';
import { english } from '../../src/text/en';
import type { Messages } from '../../src/text/messages';
import { chinese } from '../../src/text/zh';
import { changeHouseRule, houseRuleItems } from '../../src/view/menus/house-rules';
import { animate } from '../../src/view/race/animation';
import { Offer } from '../../src/view/race/choice-view';
import type { Errands } from '../../src/view/race/errands';
import { Hindsight } from '../../src/view/race/hindsight';
import { OwnPeople } from '../../src/view/race/own-people';
import { raceView } from '../../src/view/race/race-view';
import { resultView } from '../../src/view/race/result-view';
import { race } from '../support/boards';
import { FakeClock, QueuedJobs } from '../support/fakes';
import { ANN_HELPS, BOB_AND_DEV_WIN, FOUR, played, SMALL_LOOP, WELLS } from '../support/teams';
import { WELL_AND_RANKS } from '../support/well-and-ranks';

const TWO = FOUR.slice(0, 2);
const loopWith = (rules: object) => ({ ...SMALL_LOOP, rules: { ...SMALL_LOOP.rules, ...rules } });

function viewOf(match: RaceMatch, seats: number[] = []) {
  const parts = { clock: new FakeClock(), jobs: new QueuedJobs(), save() {} };
  const own = new OwnPeople(new RaceTable(match, parts, { botPause: () => 1 }), seats);
  return raceView(match, { count: match.history.length, logTurns: 0, own }, english);
}

function hindsightOf(match: RaceMatch) {
  const errands = { jobs: new QueuedJobs(), when() {} } as unknown as Errands;
  return new Hindsight(errands, match, new AbortController().signal);
}

const resultFor = (match: RaceMatch, own: number[] = [], messages: Messages = english) =>
  resultView(hindsightOf(match), own, messages);

const motionsOf = ({ game, history }: RaceMatch) =>
  animate(game, history.at(-1)!).flatMap(({ motions }) => (motions ? [motions] : []));

describe('house rules', () => {
  const offered = (board: string | object, changed: Partial<HouseRules> = {}) =>
    houseRuleItems(english, race(board), changed).map(({ id }) => id);

  test.each([
    ['aeroplane', ['partners', 'stacksMove', 'capture']],
    ['ludo', ['partners', 'stacksMove', 'capture']],
    ['ring', ['partners']],
    ['ladders', []],
    [{ ...SMALL_LOOP, rules: { capture: true }, players: { max: 3 } }, ['capture']],
  ])('%j offers %j', (board, rules) => {
    const isNew = (id: string) => ['partners', 'stacksMove', 'capture'].includes(id);
    expect(offered(board).filter(isNew)).toEqual(rules);
  });

  test('a gentle game hides what needs captures, and refuses a third 6 that sends back', () => {
    const gentle = { capture: false };
    expect(offered('aeroplane', gentle).join()).not.toMatch(/OnStack|passStack|OnCapture/);
    const harsh = { type: 'setHouseRule', rule: 'thirdSix', value: 'allBack' } as const;
    expect(changeHouseRule(english, race('aeroplane'), gentle, harsh)).toMatch(/no longer/);
  });

  test.each([
    ['aeroplane', {}],
    ['aeroplane', { thirdSix: 'allBack', partners: true, stacksMove: true }],
    ['ludo', {}],
  ] as const)('nobody is sent back in gentle games of %s with %j', (board, rules) => {
    const gentle = withHouseRules(race(board), { ...rules, capture: false });
    if (!('game' in gentle)) throw new Error('The board does not load');
    const events = range(5).flatMap((seed) => {
      const match = startRace(gentle, board, FOUR, `gentle ${seed}`);
      while (!match.over)
        if (waitsForPlayer(match.state)) match.play(decisions(match.game, match.state)[0]);
        else match.playChance();
      expect(openRecord(match.toText())).toMatchObject({ winners: match.winners });
      return match.history.flatMap((each) => each.events);
    });
    expect(events.filter(({ type }) => type === 'sentBack')).toEqual([]);
  });
});

describe('a player who is home', () => {
  test("picks among the partner's pieces, by their own numbers", () => {
    const match = played(SMALL_LOOP, ANN_HELPS);
    const { seat, title, options } = new Offer(match, match.state).view(english);
    expect([seat, title]).toEqual([2, 'Ann moves for Cleo']);
    expect(options.map(({ number, pieces }) => [number, pieces])).toEqual([
      [1, [4]],
      [2, [5]],
    ]);
    const { players, shot } = viewOf(match);
    expect(players.map(({ partner }) => partner)).toEqual([2, 3, 0, 1]);
    expect([players[0].remark, shot.focus]).toEqual(['helps', 5]);
  });

  test("leaves a track with the partner's piece", () => {
    const { tracks } = viewOf(played(SMALL_LOOP, `${ANN_HELPS} p2`));
    expect(tracks.at(-1)).toEqual({ piece: 5, from: 4, path: [5, 6] });
  });

  test("is told of the partner's losses", () => {
    const match = played(loopWith({ capture: true }), '12 12 4 12 12 1 1 p1 2');
    expect(viewOf(match, [0]).losses?.entries).toMatchObject([{ piece: 4, own: false }]);
  });

  test('concedes for both', () => {
    const match = played(SMALL_LOOP, ANN_HELPS);
    match.concede(0);
    expect(resultFor(match).verdict).toBe('Bob and Dev win');
  });
});

describe('a stack', () => {
  const STACKS = { track: { length: 20 }, rules: { pieces: 2, stacksMove: true, capture: true } };
  const STACKED = '3 1 3 p2 1 p1';

  test('walks as one, and leaves one track', () => {
    const match = played(STACKS, `${STACKED} 2`, TWO);
    expect(motionsOf(match)).toEqual([[{ piece: 0, riders: [1], style: 'hop', steps: [3, 4, 5] }]]);
    expect(animate(match.game, match.history.at(-1)!).at(-1)!.steps).toEqual(match.state.steps);
    expect(viewOf(match).tracks.filter(({ piece }) => piece < 2)).toHaveLength(1);
  });

  test('falls back in one shot', () => {
    const falls = motionsOf(played(STACKS, `${STACKED} 2 3 p1`, TWO)).slice(1);
    expect(falls.map((motions) => motions.map(({ piece }) => piece))).toEqual([[0, 1], [2]]);
  });

  test('is not its own victim in a crash', () => {
    const board = { ...STACKS, rules: { ...STACKS.rules, pieces: 3 } };
    const match = played(board, '3 5 3 p2 5 p2 2', TWO);
    const [{ intention, pieces }] = new Offer(match, match.state).view(english).options;
    expect([pieces, intention!.victims]).toEqual([
      [0, 1],
      [3, 4],
    ]);
  });

  test('swaps as one', () => {
    const board = { ...STACKS, tiles: { swap: { at: [5], effect: { swap: true } } } };
    expect(motionsOf(played(board, `${STACKED} 2`, TWO)).at(-1)).toEqual([
      { piece: 0, riders: [1], style: 'fly', steps: [5, 2] },
      { piece: 2, style: 'fly', steps: [2, 5] },
    ]);
  });
});

test('an exit flies', () => {
  expect(motionsOf(played(WELL_AND_RANKS, '6', TWO))).toEqual([
    [{ piece: 0, style: 'fly', steps: [0, 12] }],
  ]);
});

describe('the result of partners', () => {
  test('places them together, whoever was home first', () => {
    const { standings } = resultFor(played(SMALL_LOOP, BOB_AND_DEV_WIN));
    expect(standings.map(({ name, place, isWinner }) => `${place} ${name} ${isWinner}`)).toEqual([
      '1st Bob true',
      '1st Dev true',
      '2nd Ann false',
      '2nd Cleo false',
    ]);
  });

  test('charts one course for each team', () => {
    const hindsight = hindsightOf(played(SMALL_LOOP, BOB_AND_DEV_WIN));
    const seats = FOUR.map(() => ({ luck: 0, mistakes: 0 }));
    const review = { chances: [[0.4, 0.6, 0.4, 0.6]], seats } as unknown as Review;
    jest.spyOn(hindsight, 'review', 'get').mockReturnValue(review);
    const charted = resultView(hindsight, [], english).standings.filter(({ course }) => course);
    expect(charted).toMatchObject([
      { team: 'Bob and Dev', course: [0.6] },
      { team: 'Ann and Cleo', course: [0.4] },
    ]);
  });

  test.each([
    [[], english, 'Bob and Dev win'],
    [[0], english, 'Bob and Dev win. You came 2nd.'],
    [[3], english, 'You and Bob win'],
    [[3], chinese, '你和Bob 获胜'],
  ])('is worded for the seats %j', (own, messages, verdict) => {
    const seats = own[0] === 3 ? FOUR.with(3, { ...FOUR[3], calledBy: 'red' }) : FOUR;
    expect(resultFor(played(SMALL_LOOP, BOB_AND_DEV_WIN, seats), own, messages).verdict).toBe(
      verdict,
    );
  });

  test('is a win for both in the records, against the rivals alone', () => {
    const levels = ['easy', 'human', 'easy', 'expert'] as const;
    const seats = FOUR.map((seat, at) => ({ ...seat, player: levels[at] }));
    const result = resultOf(played(SMALL_LOOP, BOB_AND_DEV_WIN, seats), new Date());
    expect(result.seats.map(({ team }) => team)).toEqual([1, 2, 1, 2]);
    const winners = winTable([result]).filter(({ wins }) => wins === 1);
    expect(winners.map(({ name }) => name)).toEqual(['Bob', 'Dev']);
    expect(streakTable([result])[0].against).toEqual({ easy: { wins: 1, games: 1 } });
  });
});

describe('a tile that holds', () => {
  test('shows beside the name', () => {
    const { players } = viewOf(played(WELLS, '2', TWO));
    expect(players.map(({ remark }) => remark)).toEqual(['held', '']);
  });

  test('draws the game if all are held, and the result says so', () => {
    const match = played(WELLS, '2 3', TWO);
    const { verdict, whyEnded, standings } = resultFor(match);
    expect([verdict, standings[0].place]).toEqual(['A draw', '=']);
    expect(whyEnded).toContain('every player is held');
    expect(resultOf(match, new Date())).toMatchObject({ finished: true, drawn: 'held' });
    expect(openRecord(match.toText())).toMatchObject({ drawn: 'held' });
  });
});

import { decisions } from '../../src/race/options';
import { playFrom } from '../support/moves';

describe('classic', () => {
  test.each([
    ['a plain move passes the turn', '0 | 0', '4', '4 | *0'],
    ['a mine goes back 6', '30 | 0', '3', '27 | *0'],
    ['nobody goes below 0', '2 | 1', '3', '0 | *1'],
    ['a cell reached by an effect fires nothing', '32 | 0', '1', '27 | *0'],
    ['a tunnel goes forward 10', '18 | 0', '2', '30 | *0'],
    ['the tunnel on 90 wins', '89 | 0', '1', '99 wins | 0'],
    ['passing 99 wins', '97 | 0', '6', '99 wins | 0'],
    ['a pause costs the next turn', '8 | 0', '1 1', '9 | *1'],
    ['and only that one', '8 | 0', '1 1 1', '*9 | 2'],
    ['two pauses cancel out', '8 | 26', '1 1', '*9 | 27'],
    ['landing on the opponent pushes them back', '10 | 12', '2', '12 | *6'],
    ['the tile underneath does not fire', '10 | 13', '3', '13 | *7'],
    ['the wheel waits for a choice', '0 | 30', '6', '?6 | 30'],
    ['the wheel swaps', '0 | 30', '6 c1', '30 | *6'],
    ['the wheel bombs', '0 | 30', '6 c2', '6 | *0'],
    ['with three players the opponent is picked', '0 | 30 | 50', '6 c2', '50 | *30 | 6'],
    ['of two on one cell, the next in turn is pushed', '12 | *10 | 12', '2', '12 | 12 | *6'],
  ])('%s', (_, before, actions, after) => {
    expect(playFrom('classic', before, actions).position).toBe(after);
  });
});

describe('ring', () => {
  test.each([
    ['own colour jumps 3', '0 | 0 | 0 | 0', '4', '7 | *0 | 0 | 0'],
    ["another seat's colour does not", '0 | *0 | 0 | 0', '3', '0 | 3 | *0 | 0'],
    ['step 48 wins', '46 | 0 | 0 | 0', '2', '51 wins | 0 | 0 | 0'],
    ['an overshoot bounces', '50 | 0 | 0 | 0', '3', '49 | *0 | 0 | 0'],
    ['a bounce onto 48 wins', '50 | 0 | 0 | 0', '4', '51 wins | 0 | 0 | 0'],
    ['nobody is captured', '12 | 1 | 0 | 0', '2', '14 | *1 | 0 | 0'],
  ])('%s', (_, before, actions, after) => {
    expect(playFrom('ring', before, actions).position).toBe(after);
  });

  test('two players sit opposite each other', () => {
    expect(
      playFrom('ring', '0 | 0', '').game.routes.map(({ cells }) => [cells[0], cells[51]]),
    ).toEqual([
      [0, 51],
      [26, 25],
    ]);
  });
});

const line = (effect: unknown, more = {}) => ({
  track: { length: 21 },
  tiles: { tile: { at: [5], effect }, ...more },
});

describe('effects on cell 5 of 0 to 20', () => {
  test.each<[unknown, object, string, string, string]>([
    [{ move: 'roll' }, {}, '2 | 0', '3', '8 | *0'],
    [{ move: 18 }, { finish: 'bounce' }, '2 | 0', '3', '17 | *0'],
    [{ move: 18 }, { finish: 'exact' }, '2 | 0', '3', '5 | *0'],
    [{ move: 18 }, { finish: 'clamp' }, '2 | 0', '3', '20 wins | 0'],
    [[{ move: 18 }, { move: 'roll' }], { finish: 'bounce' }, '2 | 0', '3', '14 | *0'],
    [{ goto: 0 }, {}, '2 | 0', '3', '0 | *0'],
    [{ skip: 2 }, {}, '2 | 0', '3', '5 z2 | *0'],
    [[{ skip: 3 }, { skip: 1 }], {}, '2 | 0', '3', '5 z3 | *0'],
    [{ rollAgain: true }, {}, '2 | 0', '3', '*5 | 0'],
    [[{ skip: 1 }, { rollAgain: true }], {}, '2 | 0', '3', '5 | *0'],
    [{ swap: true }, {}, '2 | 9 z2 | 7', '3', '9 | 5 z1 | *7'],
    [{ swap: true }, {}, '2 | 9 | 9', '3', '9 | *5 | 9'],
    [{ swap: true }, {}, '2', '3', '*5'],
    [{ opponent: { move: -2 } }, {}, '2', '3', '*5'],
    [{ opponent: { move: 15 } }, {}, '2 | 9', '3', '5 | 20 wins'],
    [[{ opponent: { goto: 20 } }, { goto: 20 }], {}, '2 | 9', '3', '5 | 20 wins'],
    [{ opponent: [{ move: -9 }, { skip: 2 }] }, {}, '2 | 7 | 9', '3', '5 | *7 | 0 z2'],
    [{ opponent: { random: [{ move: 1 }, { move: -1 }] } }, {}, '2 | 9', '3 d2', '5 | *8'],
    [[{ random: [{ move: 1 }, { move: 2 }] }, { move: 4 }], {}, '2 | 0', '3 d2', '11 | *0'],
    [
      { choose: [{ move: 1 }, [{ say: 'Hi' }, { opponent: { skip: 2 } }]] },
      {},
      '2 | 9 | 3',
      '3 c3',
      '5 | *9 | 3 z2',
    ],
    [{ say: 'Hi' }, {}, '2 | 0', '3', '5 | *0'],
    [{ move: 1 }, { dice: 2 }, '0 | 0', '2+3', '6 | *0'],
    [{ move: 1 }, { finish: 'exact' }, '18 | 0', '3', '18 | *0'],
    [{ move: 1 }, { afterWinner: 'playOn' }, '19 | 19 | 0', '1', '20 wins | *19 | 0'],
    [{ move: 1 }, { afterWinner: 'playOn' }, '19 | 18 | 0', '1 1 1', '20 wins | *19 | 1'],
    [{ move: 1 }, { afterWinner: 'playOn' }, '19 | 19 | 0', '1 1', '20 wins | 20 | 0'],
  ])('%j under %j: %s, then %s', (effect, rules, before, actions, after) => {
    expect(playFrom(line(effect), before, actions, rules).position).toBe(after);
  });

  test('equal options of a choice count as one', () => {
    const { game, state } = playFrom(
      line({ choose: [{ move: 1 }, { move: 1 }, { move: 2 }] }),
      '2',
      '3',
    );
    expect(decisions(game, state)).toHaveLength(2);
  });

  test('under exact, an overshoot does not fire the tile that the piece stands on', () => {
    const { events } = playFrom(line({ skip: 1 }), '5', '16', { finish: 'exact', dieSides: 20 });
    expect(events.map(({ type }) => type)).toEqual(['rolled', 'stuck']);
  });
});

describe('chains', () => {
  const tiles = (second: unknown) => line({ move: 3 }, { second: { at: [8], effect: second } });
  const meeting = { chain: true, landOnOpponent: { opponent: { goto: 0 } } };
  test.each<[string, object, object, string, string]>([
    ['are off by default', tiles({ move: 2 }), {}, '2 | 0', '8 | *0'],
    ['fire the next tile', tiles({ move: 2 }), { chain: true }, '2 | 0', '10 | *0'],
    ['fire each cell once', tiles({ move: -3 }), { chain: true }, '2 | 0', '5 | *0'],
    [
      'wait for the whole effect',
      line([{ move: 3 }, { move: 1 }], { second: { at: [8], effect: { goto: 0 } } }),
      { chain: true },
      '2 | 0',
      '9 | *0',
    ],
    ['meet no opponents', tiles({ move: 2 }), meeting, '2 | 8', '10 | *8'],
    ['leave out the tile under a meeting', tiles({ move: 2 }), meeting, '2 | 5', '5 | *0'],
  ])('%s', (_, board, rules, before, after) => {
    expect(playFrom(board, before, '3', rules).position).toBe(after);
  });
});

describe('loops', () => {
  const loop = (track: object, tiles = {}) => ({ track: { path: 'R3 D3 L3 U3', ...track }, tiles });
  const starts = { starts: [0, 6] };
  test.each<[string, object, string, string, string]>([
    ['laps finish on the start', loop({ laps: 2 }), '22 | 0', '2', '24 wins | 0'],
    [
      'a cell fires on every lap',
      loop({ laps: 2 }, { mud: { at: [2], effect: { skip: 2 } } }),
      '12 | 0',
      '2',
      '14 z2 | *0',
    ],
    [
      '"at" goes by cell',
      loop(starts, { mud: { at: [7], effect: { move: 2 } } }),
      '0 | *0',
      '1',
      '*0 | 3',
    ],
    [
      '"swap" goes by step',
      loop(starts, { mud: { at: [1], effect: { swap: true } } }),
      '0 | 4',
      '1',
      '4 | *1',
    ],
    [
      'meeting goes by cell',
      { ...loop(starts), rules: { landOnOpponent: { opponent: { goto: 0 } } } },
      '5 | 2',
      '3',
      '8 | *0',
    ],
  ])('%s', (_, board, before, actions, after) => {
    expect(playFrom(board, before, actions).position).toBe(after);
  });
});

test('links and notes are a goto and a say, before the effect of their tile', () => {
  const board = {
    track: { length: 21 },
    tiles: { both: { links: { 3: 9 }, notes: { 3: 'Up' }, effect: { skip: 2 } } },
  };
  const { position, events } = playFrom(board, '0 | 0', '3');
  expect(position).toBe('9 z2 | *0');
  expect(events).toContainEqual({ type: 'said', seat: 0, text: 'Up' });
});

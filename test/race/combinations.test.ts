import { playFrom } from '../support/moves';

/** A line from 0 to 20, with an effect on cell 5 and perhaps another on cell 8. */
const line = (rules: object, onFive?: unknown, onEight?: unknown) => ({
  track: { length: 21 },
  rules,
  tiles: {
    ...(onFive ? { five: { at: [5], effect: onFive } } : {}),
    ...(onEight ? { eight: { at: [8], effect: onEight } } : {}),
  },
});

type Case = [name: string, board: object, before: string, actions: string, after: string];

function table(topic: string, cases: Case[]) {
  test.each(cases)(`${topic}: %s`, (_, board, before, actions, after) => {
    expect(playFrom(board, before, actions).position).toBe(after);
  });
}

const capture = { pieces: 2, capture: true };
const hopThenSkip = [{ move: 2 }, { skip: 2 }];
table('captures', [
  [
    'a swap captures the piece that stays behind',
    line(capture, { swap: true }),
    '2 9 | 12 12',
    '3 p1',
    '12 9 | *5 0',
  ],
  [
    'a rival pushed onto the mover is not captured',
    line(capture, { opponent: { move: -2 } }),
    '2 9 | 7 20',
    '3 p1',
    '5 9 | *5 20',
  ],
  [
    'pieces on the start form no stack',
    line(capture, [{ goto: 0 }, { move: 1 }]),
    '2 9 | 0 0',
    '3 p1',
    '1 9 | *0 0',
  ],
  [
    'a crash drops the rest of the effect',
    line(capture, hopThenSkip),
    '2 9 | 7 7',
    '3 p1',
    '0 9 | *0 0',
  ],
  [
    'a blocked hop drops the rest of the effect',
    line({ ...capture, landOnStack: 'blocked' }, hopThenSkip),
    '2 9 | 7 7',
    '3 p1',
    '5 9 | *7 7',
  ],
]);

const push = { opponent: { move: -1 } };
table('the opponent', [
  [
    'is not met on a safe tile, which fires instead',
    {
      ...line({ landOnOpponent: push }),
      tiles: { star: { at: [5], safe: true, effect: { move: 1 } } },
    },
    '2 | 5',
    '3',
    '6 | *5',
  ],
  [
    'of a chained tile is the leader, not the one met before',
    line({ chain: true, landOnOpponent: { move: 3 } }, undefined, push),
    '2 | 5 | 12',
    '3',
    '8 | *5 | 11',
  ],
  [
    'is never one who has finished',
    line({ afterWinner: 'playOn' }, push),
    '19 | 2 | 9',
    '1 3',
    '20 wins | 5 | *8',
  ],
  [
    'is not swapped out of the hangar',
    line({ launchOn: [6] }, { swap: true }),
    '2 | h',
    '3',
    '5 | *h',
  ],
  [
    "does not turn the mover's throw round by bouncing",
    line({ finish: 'bounce' }, [{ opponent: { move: 12 } }, { move: 'roll' }]),
    '2 | 9',
    '3',
    '8 | *19',
  ],
  [
    "does not end the mover's effect by taking a place",
    line({ afterWinner: 'playOn' }, [{ opponent: { goto: 20 } }, { move: 1 }]),
    '2 | 9 | 0',
    '3',
    '6 | 20 wins | *0',
  ],
]);

const maybe = (effect: object) => ({ random: [effect, { move: 1 }] });
table('a move that stops for a draw remembers', [
  [
    'its bounce',
    line({ finish: 'bounce' }, [{ move: 18 }, maybe({ move: 'roll' })]),
    '2 | 0',
    '3 d1',
    '14 | *0',
  ],
  [
    'the cells that have fired',
    line({ chain: true }, { move: 3 }, maybe({ move: -3 })),
    '2 | 0',
    '3 d1',
    '5 | *0',
  ],
  ['whom it met', line({ landOnOpponent: maybe(push) }), '2 | 5 | 12', '3 d1', '5 | *4 | 12'],
  [
    'whom the player picked',
    line({}, { choose: [{ move: 2 }, maybe(push)] }),
    '2 | 9 | 3',
    '3 c3 d1',
    '5 | *9 | 2',
  ],
  ['its extra turn', line({ rollAgainOn: [3] }, maybe({ move: 2 })), '2 | 0', '3 d1', '*7 | 0'],
]);

table('rolling again', [
  [
    "a tile's extra turn does not count as a six",
    line({ rollAgainOn: [6], thirdSix: 'forfeit' }, { rollAgain: true }),
    '2 | 0',
    '3 6 6',
    '*17 | 0',
  ],
  [
    'a six whose turn is missed does not count against the next player',
    line({ rollAgainOn: [6], thirdSix: 'forfeit' }, undefined, { skip: 1 }),
    '2 | 0',
    '6 6 6',
    '8 | *12',
  ],
  [
    "a third six spares what an earlier turn's six moved",
    line({ pieces: 2, rollAgainOn: [6], thirdSix: 'movedBack' }),
    '0 1 | 0 0',
    '6 p2 1 p2 1 6 p1 6 p1 6',
    '0 8 | *1 0',
  ],
  [
    'a six that finishes earns no turn',
    line({ rollAgainOn: [6], afterWinner: 'playOn' }),
    '14 | 0 | 0',
    '6',
    '20 wins | *0 | 0',
  ],
]);

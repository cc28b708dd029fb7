import { problemLine } from '../../src/boards/format/problem';
import { loadBoardText, loadBoardValue } from '../../src/boards/load-text';
import { analyze } from '../../src/simulation/analyze';
import { messagesFor } from '../../src/text/messages';
import { race } from '../support/boards';
import { playFrom } from '../support/moves';
import { DEADLOCK, SCHOOL_RUN } from '../support/school-run';

const line = (tiles: object, rules = {}) => ({ track: { length: 20 }, tiles, rules });
const gate = { gate: { at: [17], stop: true } };

test.each<[string, string | object, string, string, string]>([
  ['a roll past a stop ends on it', SCHOOL_RUN, '10', '6', '*12'],
  ['and the next one leaves it', SCHOOL_RUN, '12', '1', '*13'],
  ['also where the roll would overshoot', SCHOOL_RUN, '31', '6', '*32'],
  ['or win', line(gate), '16', '5', '*17'],
  ['the way back after a bounce passes it', line(gate, { finish: 'bounce' }), '18', '6', '*14'],
  [
    'and so does an effect',
    line({ ...gate, up: { at: [15], effect: { move: 3 } } }),
    '14',
    '1',
    '*18',
  ],
  [
    'a stop fires its effect',
    line({ gate: { ...gate.gate, effect: { skip: 1 } } }),
    '14 | 0',
    '6',
    '17 z1 | *0',
  ],
  ['a hold keeps a piece', SCHOOL_RUN, '8 | 0', '4', '8 | *0'],
  ['until its roll comes', SCHOOL_RUN, '21', '5', '*26'],
  [
    'and fires nothing meanwhile',
    line({ mud: { at: [5], leaveOn: [6], effect: { skip: 1 } } }),
    '5 | 0',
    '1',
    '5 | *0',
  ],
  [
    'an effect moves a piece that is held',
    line({ mud: { at: [5], leaveOn: [6], effect: { move: 1 } } }),
    '4',
    '1',
    '*6',
  ],
  ['the origin is where the roll began', SCHOOL_RUN, '13', '2', '*13'],
  ['also after a meeting', SCHOOL_RUN, '1 | 4', '3', '1 | *4'],
  [
    'or a choice',
    line({ up: { at: [5], effect: [{ move: 4 }, { choose: [{ goto: 'origin' }, []] }] } }),
    '2',
    '3 c1',
    '*2',
  ],
  ["an opponent goes to the mover's", DEADLOCK, '1 | 4', '3', '4 | *1'],
  [
    'a launch has the hangar for its origin',
    {
      track: { path: 'R6 D4 L6 U4', starts: [0, 10] },
      rules: { launchOn: [6], landOnOpponent: { goto: 'origin' } },
    },
    'h | 10',
    '6',
    'h | *10',
  ],
  ['a card that is passed', SCHOOL_RUN, '1', '4 d1', '*8'],
  ['a card that is failed', SCHOOL_RUN, '1', '4 d2', '*2'],
  ['a card that is only shown', SCHOOL_RUN, '1 | 0', '2', '3 | *0'],
])('%s', (_, board, from, actions, to) => {
  expect(playFrom(board, from, actions).position).toBe(to);
});

// From a separate exact model.
test('school run takes 18.6806997 rolls alone; of two the first wins 0.5419079, in 30.594475', () => {
  const [alone, two] = [1, 2].map((players) =>
    analyze({ board: race(SCHOOL_RUN).board, players, seed: 'test' }),
  );
  expect([alone.method, two.method]).toEqual(['exact', 'exact']);
  expect(alone.expectedRolls).toBeCloseTo(18.6806997, 6);
  expect(two.winProbability[0]).toBeCloseTo(0.5419079, 6);
  expect(two.expectedRolls).toBeCloseTo(30.594475, 5);
});

const problemsOf = (board: object) =>
  loadBoardText(JSON.stringify(board), 'board.json', 'warnings').problems.map((problem) =>
    problemLine('board', problem, messagesFor('en')),
  );
const cards = (deck: unknown[], draw: unknown = 'sums') => ({
  ...line({ quiz: { at: [5], effect: { draw } } }),
  decks: { sums: deck },
});

test.each<[object, RegExp]>([
  [line({ gate: { at: [9], stop: true, effect: { move: -2 } } }), /Nobody can get past 9/],
  [line({ gate: { at: [9], stop: true, effect: { goto: 'origin' } } }), /past 9/],
  [line({ mud: { at: [17], leaveOn: [5, 6] } }, { finish: 'exact' }), /on 17 can never/],
  [
    line({ mud: { at: [5], leaveOn: [2] }, back: { at: [7], effect: { move: -2 } } }),
    /on 5 can never/,
  ],
  [line({ mud: { at: [5], leaveOn: [7] } }), /cannot show 7/],
  [DEADLOCK, /warning.*block each other for ever/],
  [cards(['Hop'], 'sum'), /no deck "sum". Did you mean "sums"/],
  [cards([{ question: '1+1', options: [1, 2], answer: 3 }]), /"3" is none of the options.*1, 2/],
  [cards([{ question: '1+1', options: [1, 2] }]), /"answer"/],
  [cards([{ question: '1+1', options: [2, '２'], answer: 2 }]), /there twice/],
  [cards([{ question: '1+1', option: [1, 2] }]), /Did you mean "options"/],
  [{ ...line({}), decks: { idle: ['Hop'] } }, /warning.*No tile draws from "idle"/],
  [{ ...line({}), players: { max: 9 } }, /limit of 8/],
  [{ track: { path: 'R6 D4 L6 U4', starts: [0, 10] }, players: { max: 5 } }, /at most 2 players/],
])('check finds what is wrong with %j', (board, problem) => {
  expect(problemsOf(board)[0]).toMatch(problem);
  expect(!!loadBoardValue(board).definition).toBe(problem.source.includes('warning'));
});

test('and nothing in sound boards', () => {
  const safeGate = { ...DEADLOCK, tiles: { gate: { ...DEADLOCK.tiles.gate, safe: true } } };
  const answer = { question: 'Sky?', options: [{ en: 'blue', zh: '蓝' }, 'red'], answer: '蓝' };
  const boards = [
    SCHOOL_RUN,
    safeGate,
    cards([answer, { en: 'Hop', zh: '跳' }, { question: 'Why?' }]),
  ];
  expect(boards.flatMap(problemsOf)).toEqual([]);
});

test('a line seats four unless it asks for more', () => {
  const most = (players?: object) => race({ ...line({}), players }).players.max;
  expect([most(), most({ max: 8 }), most({ default: 6 })]).toEqual([4, 8, 6]);
});

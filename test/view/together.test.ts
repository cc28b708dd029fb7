import { packageRoot } from '../../src/boards/package-root';
import { pick, randomStream } from '../../src/core/random';
import type { Hall } from '../../src/room/hall';
import { DEFAULTS } from '../../src/storage/settings-format';
import type { Language } from '../../src/text/common/language';
import { messagesFor } from '../../src/text/messages';
import type { GuestAction, GuestItem } from '../../src/view/together/actions';
import { boardChoiceView } from '../../src/view/together/boards';
import { carryOut, refusalOf } from '../../src/view/together/carry-out';
import { chatView } from '../../src/view/together/chat';
import { dialogView } from '../../src/view/together/dialogs';
import { doorstepView, nameQuestion } from '../../src/view/together/doorstep';
import { asMember, leads, type Guest } from '../../src/view/together/guest';
import { invitationView } from '../../src/view/together/invitation';
import { lobbyView } from '../../src/view/together/lobby';
import { delayView, partView } from '../../src/view/together/part';
import { rulesForm } from '../../src/view/together/rules';
import { served } from '../support/guests';
import { newHome, putFile, removeHomes } from '../support/homes';
import { expectPlain } from '../support/plain-data';

afterEach(removeHomes);

const { refused } = messagesFor('en').together;

/** Somebody without a screen, who has given their name. */
function comeIn(hall: Hall, name: string, language: Language = 'en') {
  const { person, token } = hall.newcomer('');
  const own = { ...DEFAULTS };
  const preferences: Guest['preferences'] = {
    get: (key) => own[key],
    set: (key, value) => void (own[key] = value),
  };
  const guest: Guest = { hall, person, messages: messagesFor(language), preferences };
  const dismiss = () => hall.disconnect(person, dismiss);
  hall.connect(person, dismiss);
  carryOut(guest, { type: 'giveName', value: name });
  return {
    guest,
    token,
    drop: dismiss,
    /** As a page would send it. */
    does: (action: unknown) => carryOut(guest, JSON.parse(JSON.stringify(action))),
    get member() {
      return asMember(guest)!;
    },
  };
}
type Visitor = ReturnType<typeof comeIn>;

function item(items: readonly GuestItem[], label: string) {
  const found = items.find((each) => each.label.includes(label));
  if (!found) throw new Error(`No "${label}" among ${items.map((each) => each.label)}`);
  return found;
}

const choice = (setting: GuestItem, name: string) =>
  setting.choices!.find((each) => each.name === name)!.action;
const table = ({ guest }: Visitor, label: string) => item(doorstepView(guest).tables, label).action;
const lobby = ({ member }: Visitor, label: string) => item(lobbyView(member).items, label);
const rule = ({ member }: Visitor, id: string) =>
  rulesForm(member).items.find((each) => each.id === id)!;
const board = ({ member }: Visitor, kind: 'race' | 'snake', id: string) =>
  boardChoiceView(member, kind).boards.find(({ action }) => action.board === id)!.action;
const inMenu = ({ member }: Visitor, label: string) =>
  item(dialogView(member, { name: 'menu' }).items, label).action;

function about({ member }: Visitor, name: string, label: string) {
  const { id } = item(dialogView(member, { name: 'guests' }).items, name);
  return item(dialogView(member, { name: 'guest', guest: id }).items, label).action;
}

/** Ann leads a table, at which the others are. */
function company(venue = served(), others = ['Bob']) {
  const ann = comeIn(venue.hall, 'Ann');
  ann.does(table(ann, 'Open a table'));
  const guests = others.map((name) => comeIn(venue.hall, name));
  for (const each of guests) each.does(table(each, 'Ann'));
  ann.does(board(ann, 'race', 'aeroplane'));
  return { ...venue, ann, bob: guests[0], guests, room: ann.member.room };
}

/** All that somebody could have on a screen now. */
function viewsOf({ guest, member }: Visitor): unknown[] {
  if (!member) return [doorstepView(guest), nameQuestion(guest)];
  const own = ['menu', 'settings', 'gameSettings', 'leaving'] as const;
  const guests = dialogView(member, { name: 'guests' });
  const leading = () => [
    guests,
    ...guests.items.slice(1).map(({ id }) => dialogView(member, { name: 'guest', guest: id })),
    dialogView(member, { name: 'tableRules' }),
    rulesForm(member),
    boardChoiceView(member, 'race'),
    boardChoiceView(member, 'snake'),
  ];
  return [
    lobbyView(member),
    invitationView(member),
    chatView(member),
    { part: partView(member), delay: delayView(member) },
    ...own.map((name) => dialogView(member, { name })),
    ...(leads(member) ? leading() : []),
  ];
}

function actionsIn(value: unknown): GuestAction[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'type' in value ? [value as GuestAction] : Object.values(value).flatMap(actionsIn);
}

test('whatever guests do, their views are plain data without a seed, a path or a token', () => {
  const home = newHome();
  putFile(`${home}/boards/mine.json`, JSON.stringify({ track: { length: 20 } }));
  const venue = served({ home, boards: ['mine'] });
  const { hall, clock } = venue;
  hall.invitations = [{ ...hall.invitations[0], ssh: { host: 'h', port: 22, user: 'code' } }];
  const { ann, bob } = company(venue);
  const all = [ann, bob, comeIn(hall, '朵朵', 'zh')];
  const secrets = new Set([home, packageRoot()]);
  const random = randomStream('views', 'walk');
  const done = new Set<string>();
  for (let step = 0; step < 120; step++) {
    const at = step % all.length;
    if (!all[at].guest.person.isHere) all[at] = comeIn(hall, `Guest ${step}`);
    for (const { token, guest } of all) secrets.add(token).add(guest.person.key!);
    for (const { sitting } of hall.rooms) if (sitting) secrets.add(sitting.match.header.seed);
    const views = viewsOf(all[at]);
    expectPlain(views);
    const text = JSON.stringify(views);
    expect([...secrets].filter((secret) => text.includes(secret))).toEqual([]);
    const actions = actionsIn(views);
    const type = pick(random, [...new Set(actions.map((each) => each.type))]);
    const action = pick(
      random,
      actions.filter((each) => each.type === type),
    );
    if (!all[at].does(action).refused) done.add(type);
    clock.advance(300);
  }
  expect([...done]).toEqual(expect.arrayContaining(['start', 'adjourn', 'join', 'pickBoard']));
  hall.close();
});

describe('an action stays good while unrelated things change', () => {
  test('all who saw a table get in, though others join and an earlier table closes', () => {
    const venue = served();
    const early = comeIn(venue.hall, 'Early');
    early.does(table(early, 'Open a table'));
    const { room } = company(venue, []);
    const crowd = [...'ABCDEFGH'].map((letter) => comeIn(venue.hall, `Guest ${letter}`));
    const taps = crowd.map((each) => table(each, 'Ann'));
    early.does({ type: 'leave' });
    for (const [at, each] of crowd.entries())
      expect(each.does(taps[at])).toEqual({ entered: true });
    expect(room.people).toHaveLength(9);
  });

  test('a removal hits its guest, who has moved up the list and has another name', () => {
    const { ann, guests, room } = company(served(), ['Bob', 'Cat', 'Dan']);
    const remove = about(ann, 'Cat', 'Remove');
    guests[0].does({ type: 'leave' });
    guests[1].does({ type: 'rename', value: 'Kit' });
    guests[2].does({ type: 'rename', value: 'Cat' });
    expect(ann.does(remove).notice).toContain('Kit still has the link');
    expect(room.people).toEqual([ann.guest.person, guests[2].guest.person]);
  });

  test('a setting names its value, and keeps the others that were changed meanwhile', () => {
    const { ann, room } = company();
    const two = choice(rule(ann, 'pieces'), '2');
    const timer = choice(rule(ann, 'turnSeconds'), '30 seconds');
    ann.does({ ...rule(ann, 'launchOn').question!.action, value: '６、1' });
    ann.does(choice(rule(ann, 'help'), 'allowed'));
    for (const action of [two, timer, two, timer]) expect(ann.does(action)).toEqual({});
    expect(room.arranged.board.options.houseRules).toMatchObject({ pieces: 2, launchOn: [1, 6] });
    expect(room.arranged.rules).toMatchObject({ turnSeconds: 30, help: true });
  });

  test('the leader takes everybody to the lobby, though the game has just ended', () => {
    const { ann, bob, room, clock } = company();
    ann.does(board(ann, 'snake', 'snake'));
    ann.does(lobby(ann, 'Start').action);
    const adjourn = inMenu(ann, 'to the lobby');
    bob.does({ type: 'leave' });
    for (let minutes = 0; minutes < 5 && room.unfinished; minutes++) clock.advance(60_000);
    expect(room.sitting!.match.over).toBe(true);
    expect(ann.does(adjourn)).toEqual({});
    expect(room.sitting!.keeper).toBeUndefined();
  });

  test('boards of one name from two folders are told apart', () => {
    const home = newHome();
    const boards = [20, 30].map((length) =>
      putFile(
        `${home}/${length}/quiz.json`,
        JSON.stringify({ name: `L${length}`, track: { length } }),
      ),
    );
    const { ann } = company(served({ home, boards }));
    ann.does(boardChoiceView(ann.member).boards.at(-1)!.action);
    expect(lobbyView(ann.member).boardTitle).toBe('L30');
  });
});

describe('an action is refused, with a reason, when its own state has gone', () => {
  test('a table that has closed, or has closed its door', () => {
    const { hall, ann } = company(served(), []);
    const cat = comeIn(hall, 'Cat');
    const join = table(cat, 'Ann');
    ann.does({ type: 'setDoor', isOpen: false });
    expect(cat.does(join).refused).toContain('closed the door');
    ann.does({ type: 'leave' });
    expect(cat.does(join)).toEqual({ refused: refused.tableGone });
    expect(cat.does({ type: 'start' })).toEqual({ refused: refused.noTable });
  });

  test('a second Open or Start replaces nothing, and an old game’s action leaves a new one alone', () => {
    const { hall, ann, room } = company();
    expect(ann.does({ type: 'openTable' })).toEqual({ refused: refused.atTable });
    expect(hall.rooms).toEqual([room]);
    const start = lobby(ann, 'Start').action;
    ann.does(start);
    const first = room.sitting;
    expect(ann.does(start)).toEqual({ refused: refused.gameBegun });
    expect(room.sitting).toBe(first);
    const adjourn = inMenu(ann, 'to the lobby');
    ann.does(adjourn);
    const putAside = lobby(ann, 'another game').action;
    ann.does(lobby(ann, 'Go on').action);
    expect(ann.does(putAside)).toEqual({ refused: refused.gameBegun });
    for (const action of [adjourn, putAside, start]) expect(ann.does(action)).toEqual({});
    for (const action of [adjourn, putAside])
      expect(ann.does(action)).toEqual({ refused: refused.gameGone });
    expect(room.sitting!.keeper).toBeDefined();
  });

  test('a guest who has left, and a seat that has been given away', () => {
    const { hall, ann, bob, room } = company();
    ann.does(lobby(ann, 'Start').action);
    for (const each of [comeIn(hall, 'Cat'), comeIn(hall, 'Dan')]) each.does(table(each, 'Ann'));
    const remove = about(ann, 'Bob', 'Remove');
    bob.does({ type: 'leave' });
    expect(ann.does(remove)).toEqual({ refused: refused.guestGone });
    const [toCat, toDan] = ['Cat', 'Dan'].map((name) => about(ann, name, "Bob's seat"));
    ann.does(toCat);
    expect(ann.does(toDan)).toEqual({ refused: refused.seatTaken });
    expect(room.sitting!.holders.map((each) => each?.name)).toEqual(['Ann', 'Cat']);
  });

  test('a wait that is over', () => {
    const { hall, ann, bob, clock } = company();
    ann.does(board(ann, 'snake', 'snake'));
    ann.does(lobby(ann, 'Start').action);
    bob.drop();
    clock.advance(10_000);
    const { action } = delayView(ann.member)!.goOn!;
    expect(refusalOf(ann.guest, action)).toBeUndefined();
    expect(refusalOf(bob.guest, action)).toBe(refused.notHeldUp);
    hall.connect(bob.guest.person, bob.drop);
    expect(ann.does(action)).toEqual({ refused: refused.notHeldUp });
  });

  test('a rule of another board, and values that nothing offers', () => {
    const { ann, room } = company();
    const pieces = choice(rule(ann, 'pieces'), '2');
    expect(ann.does({ ...rule(ann, 'launchOn').question!.action, value: '7' }).refused).toMatch(
      /6/,
    );
    ann.does(board(ann, 'snake', 'snake'));
    const { arranged } = room;
    for (const action of [
      pieces,
      { type: 'setSnakeOption', option: 'stepMs', value: 1 },
      { type: 'setTableRule', rule: 'turnSeconds', value: 1 },
      { type: 'setComputers', value: 5 },
      { type: 'setLevel', value: 'human' },
      { type: 'prefer', key: 'theme', value: 'plaid' },
      { type: 'showAddress', host: '127.0.0.1' },
      { type: 'emote', emote: 'rude' },
    ])
      expect(ann.does(action)).toEqual({ refused: refused.notOffered });
    expect(room.arranged).toBe(arranged);
  });
});

test('only the leader arranges the room, or opens its list of guests', () => {
  const { ann, bob, room } = company(served(), ['Bob', 'Cat']);
  const { arranged, people } = room;
  for (const action of [
    lobby(ann, 'Start').action,
    lobby(ann, 'Guests').action,
    board(ann, 'race', 'classic'),
    choice(rule(ann, 'pieces'), '2'),
    about(ann, 'Cat', 'Remove'),
  ])
    expect(bob.does(action)).toEqual({ refused: refused.notLeader });
  expect(room.arranged).toBe(arranged);
  expect([room.people, room.sitting]).toEqual([people, undefined]);
});

test('a taken name is asked for again, and the answer leads on to the same table', () => {
  const { hall, room } = company();
  const other = comeIn(hall, 'bob');
  const { askName } = other.does(table(other, 'Ann'));
  const { action, text } = nameQuestion(other.guest, askName!.table);
  expect(other.does({ ...action, value: 'BOB' })).toEqual({ refused: text });
  expect(other.does({ ...action, value: 'Rob' })).toEqual({ entered: true });
  expect(room.people.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Rob']);
});

import { BOT_LEVELS, type BotLevel } from '../../bots/levels';
import { range } from '../../core/lists';
import { setting } from '../menus/items';
import { preferenceItem } from '../menus/preferences';
import { opening, type GuestAction, type GuestItem } from './actions';
import { boardOf, boardTitle } from './boards';
import { classItems } from './class-items';
import { idOf, leads, type Member } from './guest';
import { hostOf } from './invitation';
import { leaveItem, nameItem, teamItems, watchItem } from './own-items';
import { waitingWords } from './part';
import { peopleView, type PeopleView } from './people';

/** A room between its games. Its invitation and its chat are views of their own. */
export interface LobbyView {
  readonly title: string;
  readonly boardTitle: string;
  readonly people: PeopleView;
  readonly items: readonly GuestItem[];
  /** For whom it waits, unless the viewer leads. */
  readonly waiting?: string;
  readonly help: readonly string[];
}

export function lobbyView(member: Member): LobbyView {
  const { room, messages } = member;
  return {
    title: messages.menu.together,
    boardTitle: boardTitle(boardOf(room), messages),
    people: peopleView(member),
    items: lobbyItems(member),
    waiting: waitingWords(member),
    help: messages.together.help,
  };
}

export function lobbyItems(member: Member): GuestItem[] {
  const { room, person, messages } = member;
  const { together } = messages;
  const { unfinished } = room;
  const settings = opening('settings', together.ownSettings);
  const invite = opening('invitation', together.invite);
  const screen = opening('bigScreen', together.bigScreen);
  if (!leads(member)) {
    const own = unfinished ? [] : [watchItem(member), ...teamItems(member)];
    // The first item is harmless, since J may still be in somebody's fingers.
    return [
      settings,
      ...own,
      preferenceItem(member, 'language'),
      invite,
      screen,
      leaveItem(member),
    ];
  }
  return [
    ...(unfinished ? adjournedItems(member, idOf(unfinished)) : planItems(member)),
    opening('guests', together.guests),
    // Guests are asked their name at the door, and the host is not.
    ...(person.isHost ? [nameItem(member)] : []),
    settings,
    ...addressItem(member),
    invite,
    screen,
  ];
}

function adjournedItems({ messages: { together } }: Member, game: string): GuestItem[] {
  return [
    { id: 'takeUp', label: together.goOn, primary: true, action: { type: 'takeUp', game } },
    {
      id: 'putAside',
      label: together.anotherGame,
      sure: together.sureToPutAside,
      action: { type: 'putAside', game },
    },
  ];
}

function planItems(member: Member): GuestItem[] {
  const { room, messages } = member;
  const { together, setup } = messages;
  const { board } = room.arranged;
  const { people, computers, teams } = room.lineup;
  const changes = Object.keys({ ...board.options.houseRules, ...board.options.snake }).length;
  return [
    {
      id: 'start',
      label: setup.start,
      primary: true,
      value: teams
        ? messages.lesson.inTeams(people.length, teams.length)
        : together.sides(people.length, computers),
      action: { type: 'start' },
    },
    { ...opening('boards', together.board), value: boardTitle(board.original, messages) },
    ...classItems(member),
    {
      ...opening('houseRules', setup.houseRules),
      value: changes > 0 ? setup.rulesChanged(changes) : undefined,
    },
    ...teamItems(member),
    ...(teams ? [] : computerItems(member)),
  ];
}

/** They stay in the list whoever comes, so that no item moves under a finger. */
function computerItems({ room, messages: { together, setup } }: Member): GuestItem[] {
  const { level } = room.arranged;
  const {
    computers,
    range: [least, most],
  } = room.lineup;
  return [
    setting<number, GuestAction>(
      { id: 'computers', label: together.computers },
      range(most + 1).slice(least),
      computers,
      String,
      (value) => ({ type: 'setComputers', value }),
    ),
    setting<BotLevel, GuestAction>(
      { id: 'level', label: together.level },
      BOT_LEVELS,
      level,
      (each) => setup.levels[each],
      (value) => ({ type: 'setLevel', value }),
    ),
  ];
}

/** Only the host can tell which of this machine's networks the guests are on. */
function addressItem({ hall, person, messages }: Member): GuestItem[] {
  if (!person.isHost || hall.invitations.length < 2) return [];
  const hosts = hall.invitations.map(hostOf);
  const show = (host: string): GuestAction => ({ type: 'showAddress', host });
  const about = { id: 'address', label: messages.together.address };
  return [setting(about, hosts, hosts[0], String, show)];
}

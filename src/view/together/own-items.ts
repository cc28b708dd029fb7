import { range } from '../../core/lists';
import { teamOf } from '../../match/teams';
import { setting } from '../menus/items';
import { preferenceItem } from '../menus/preferences';
import { opening, type GuestAction, type GuestItem } from './actions';
import { teamNames } from './class-items';
import type { Guest, Member } from './guest';

const PREFERENCES = ['language', 'theme', 'glyphs', 'autoRoll'] as const;

/** What concerns only this screen. */
export function preferenceItems(guest: Guest): GuestItem[] {
  return PREFERENCES.map((key) => preferenceItem(guest, key));
}

export function watchItem({ person, messages: { together } }: Member): GuestItem {
  const watch = (value: boolean): GuestAction => ({ type: 'watch', value });
  const about = { id: 'watch', label: together.part };
  return setting(about, [false, true], person.watches, together.parts, watch);
}

/** For those who play in the next game, if it is one of partners or of shared seats. */
export function teamItems(member: Member): GuestItem[] {
  const { room, person, messages } = member;
  const { holders, teams, people } = room.lineup;
  if (!(teams ?? room.arranged.board.hasTeams) || room.unfinished || !people.includes(person))
    return [];
  const names = teams
    ? teamNames(member)
    : range(holders.length / 2).map((team) => messages.setup.team(team + 1));
  return [
    setting<number, GuestAction>(
      { id: 'team', label: messages.together.yourTeam },
      range(names.length),
      teams ? (person.team ?? 0) : teamOf(holders.indexOf(person), holders.length),
      (team) => names[team],
      (value) => ({ type: 'pickTeam', value }),
    ),
  ];
}

export function nameItem({ person: { name }, messages: { together } }: Member): GuestItem {
  const { yourName: label, namePrompt: text } = together;
  const action: GuestAction = { type: 'rename', value: '' };
  return {
    id: 'name',
    label,
    value: name,
    question: { title: label, text, initial: name, action },
  };
}

/** It asks first, unless the host is alone. */
export function leaveItem({ room, person, messages: { together } }: Member): GuestItem {
  const item = opening('leaving', (person.isHost ? together.closing : together.leaving).label);
  return person.isHost && room.people.length === 1 ? { ...item, action: { type: 'leave' } } : item;
}

import type { Dialog } from '../menus/items';
import { goingBack, opening, type DialogSheet, type GuestAction, type GuestItem } from './actions';
import { countdownItem } from './class-items';
import { idOf, leads, type Member } from './guest';
import { guestDialog, guestsDialog } from './guest-list';
import { leaveItem, nameItem, preferenceItems, watchItem } from './own-items';
import { tableRuleItems } from './rules';

export function dialogView(member: Member, sheet: DialogSheet): Dialog<GuestAction> {
  switch (sheet.name) {
    case 'menu':
      return roomMenu(member);
    case 'settings':
      return settings(member, [
        // The lobby itself has the host's name, and a guest's wish to watch.
        ...(member.person.isHost ? [] : [nameItem(member)]),
        ...(leads(member) ? [watchItem(member)] : []),
      ]);
    case 'gameSettings':
      return settings(member, []);
    case 'tableRules':
      return {
        title: member.messages.together.tableRules,
        items: [
          ...tableRuleItems(member),
          ...(member.room.arranged.board.hasQuestions ? [countdownItem(member)] : []),
        ],
      };
    case 'guests':
      return guestsDialog(member);
    case 'guest':
      return guestDialog(member, sheet.guest);
    case 'leaving':
      return leaving(member);
  }
}

function settings(member: Member, first: readonly GuestItem[]): Dialog<GuestAction> {
  const { together, hints } = member.messages;
  const items = [...first, ...preferenceItems(member), goingBack(hints.accept)];
  return { title: together.ownSettings, items };
}

/** During a game, which goes on behind it. */
function roomMenu(member: Member): Dialog<GuestAction> {
  const { together, limit } = member.messages;
  const { sitting, unfinished } = member.room;
  const adjourn = (game: string): GuestItem => ({
    id: 'adjourn',
    label: together.adjourn,
    sure: together.sureToAdjourn,
    action: { type: 'adjourn', game },
  });
  const ending = (game: string): GuestItem[] =>
    (['withRound', 'now'] as const).map((when) => ({
      id: when,
      label: limit[when],
      sure: when === 'now' ? limit.sureNow : limit.sureWithRound,
      action: { type: 'endGame', game, when },
    }));
  const leading = [
    opening('guests', together.guests),
    ...(sitting?.match.kind === 'race' ? [opening('tableRules', together.tableRules)] : []),
    ...(sitting ? [adjourn(idOf(sitting))] : []),
    ...(unfinished ? ending(idOf(unfinished)) : []),
  ];
  const items = [
    goingBack(together.backToGame),
    opening('chat', together.chat),
    opening('invitation', together.invite),
    opening('gameSettings', together.ownSettings),
    ...(leads(member) ? leading : []),
    leaveItem(member),
  ];
  return { title: together.gameGoesOn, items };
}

function leaving({ room, person, messages: { together } }: Member): Dialog<GuestAction> {
  const { isHost } = person;
  const words = isHost ? together.closing : together.leaving;
  const hasGame = isHost ? room.unfinished : room.unfinished?.seatOf(person) !== undefined;
  return {
    title: words.title,
    text: hasGame ? words.text : isHost ? together.closing.withoutGame : undefined,
    items: [
      { id: 'stay', label: together.stay },
      { id: 'leave', label: words.label, action: { type: 'leave' } },
    ],
    asks: true,
  };
}

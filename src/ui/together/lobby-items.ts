import { BOT_LEVELS } from '../../bots/levels';
import { range } from '../../core/lists';
import { choiceItem, type MenuItem } from '../widgets/menu';
import { languageItem } from '../widgets/setting-items';
import { BoardChoiceScene, boardTitle } from './board-choice';
import { guestsItem } from './guest-list';
import { showsCode } from './invite';
import { nameItem, settingsItem, watchItem } from './own-items';
import { inviteItem, leaveItem } from './room-menu';
import { rulesScene } from './rules-form';
import { leads, type Company } from './stay';

export function lobbyItems(company: Company): MenuItem[] {
  const { shell, room, person } = company;
  const { together } = shell.messages;
  const invite = showsCode(shell) ? [] : [inviteItem(company)];
  if (!leads(company)) {
    const own = room.unfinished ? [] : [watchItem(company)];
    // The first item is harmless, since J may still be in somebody's fingers.
    return [
      settingsItem(company, () => [nameItem(company)]),
      ...own,
      ...(shell.touch ? [] : [languageItem(shell)]),
      ...invite,
      leaveItem(company),
    ];
  }
  const { unfinished } = room;
  const { isHost } = person;
  const goOn = { label: together.goOn, primary: true, run: () => room.takeUp(person) };
  const putAside = { label: together.anotherGame, run: () => room.putAside(person) };
  return [
    ...(unfinished ? [goOn, putAside] : planItems(company)),
    guestsItem(company),
    // Guests are asked their name at the door, and the host is not.
    ...(isHost ? [nameItem(company)] : []),
    settingsItem(company, () => [...(isHost ? [] : [nameItem(company)]), watchItem(company)]),
    ...addressItem(company),
    ...invite,
  ];
}

export function startGame({ shell, room, person }: Company): void {
  const { ruled } = room.arranged.board;
  if ('game' in ruled) room.start(person, shell.messages);
  else shell.notify(ruled.wording(shell.messages.problems));
}

function planItems(company: Company): MenuItem[] {
  const { shell, room, person } = company;
  const { together, setup } = shell.messages;
  const { board, level } = room.arranged;
  const {
    people,
    computers,
    range: [least, most],
  } = room.lineup;
  const changes = Object.keys({ ...board.options.houseRules, ...board.options.snake }).length;
  const counts = range(most + 1).slice(least);
  const count = choiceItem(together.computers, counts, computers, String, (wanted) =>
    room.arrange(person, { computers: wanted }),
  );
  const strength = choiceItem(
    together.level,
    BOT_LEVELS,
    level,
    (each) => setup.levels[each],
    (wanted) => room.arrange(person, { level: wanted }),
  );
  return [
    {
      label: setup.start,
      primary: true,
      value: together.sides(people.length, computers),
      run: () => startGame(company),
    },
    {
      label: together.board,
      value: boardTitle(board.original, shell.messages),
      run: () => shell.push(new BoardChoiceScene(company)),
    },
    {
      label: setup.houseRules,
      value: changes > 0 ? setup.rulesChanged(changes) : undefined,
      run: () => shell.push(rulesScene(company)),
    },
    // They stay in the list whoever comes, so that no item moves under a finger.
    count,
    strength,
  ];
}

/** Only the host can tell which of this machine's networks the guests are on. */
function addressItem({ shell, hall, room, person }: Company): MenuItem[] {
  const { invitations } = hall;
  if (!person.isHost || invitations.length < 2) return [];
  const change = (distance: number): void => {
    const at = distance > 0 ? 1 : -1;
    hall.invitations = [...invitations.slice(at), ...invitations.slice(0, at)];
    room.arrange(person, {});
  };
  const { hostname } = new URL(invitations[0].url);
  return [{ label: shell.messages.together.address, value: hostname, change }];
}

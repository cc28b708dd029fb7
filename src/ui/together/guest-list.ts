import type { Person } from '../../room/person';
import { ask, DialogScene } from '../widgets/dialogs';
import { choiceItem, type MenuItem } from '../widgets/menu';
import type { Company } from './stay';

/** For the leader: the door, and what can be done about each guest. */
export function guestsItem(company: Company): MenuItem {
  const { shell, room, person } = company;
  const { together } = shell.messages;
  const setDoor = (isOpen: boolean): void => room.arrange(person, { isOpen });
  const items = (): MenuItem[] => [
    choiceItem(together.door, [true, false], room.arranged.isOpen, together.doorIs, setDoor),
    ...room.people
      .filter((guest) => guest !== person)
      .map((guest) => ({
        label: guest.name,
        value: guest.isHere ? undefined : together.away,
        run: () => askAbout(company, guest),
      })),
    ...room.former.expected.map((guest) => ({
      label: guest.name,
      value: together.away,
      run: () =>
        ask(shell, guest.name, undefined, [{ label: together.never }, removeItem(company, guest)]),
    })),
  ];
  const open = (): void =>
    shell.push(new DialogScene(shell, together.guests, items, together.guestsText));
  return { label: together.guests, run: open };
}

function removeItem({ shell, room, person }: Company, guest: Pick<Person, 'key' | 'name'>) {
  const { together } = shell.messages;
  const run = (): void => {
    room.remove(person, guest);
    if (room.arranged.isOpen) shell.notify(together.mayComeAgain(guest.name));
  };
  return { label: together.remove, warning: true, run };
}

function askAbout(company: Company, guest: Person): void {
  const { shell, room, person } = company;
  const { together } = shell.messages;
  const { unfinished } = room;
  const seats =
    unfinished && guest.isHere && unfinished.seatOf(guest) === undefined
      ? unfinished.emptySeats
      : [];
  ask(shell, guest.name, undefined, [
    { label: together.never },
    ...seats.map((seat) => ({
      label: together.giveSeat(unfinished?.match.seats[seat].name ?? ''),
      run: () => room.giveSeat(person, seat, guest),
    })),
    ...(room.lineup.people.includes(guest)
      ? []
      : [{ label: together.seatNext, run: () => room.putFirst(person, guest) }]),
    removeItem(company, guest),
  ]);
}

import type { Person } from '../../room/person';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import { spansWidth, type Line } from '../canvas/paragraphs';
import { seatLooks } from './seat-looks';
import { ownName, type Company } from './stay';

export interface PersonRow {
  readonly lead: Line;
  readonly remark?: Span;
}

/** The seats in their order, and then those who watch. */
export function peopleRows(company: Company): PersonRow[] {
  const { shell, room } = company;
  const { theme, messages } = shell;
  const { together, setup } = messages;
  const seats = seatLooks(room);
  const remarkOn = (person: Person, watches = false): Span => {
    if (!person.isHere) return { text: together.away, style: theme.error };
    const roles = [
      person === company.person && together.you,
      person === room.leader && ownName(person) !== undefined && together.host,
      watches && together.watching,
    ];
    return { text: roles.filter(Boolean).join(messages.effects.comma), style: theme.dim };
  };
  const players = seats.map(({ holder, player, name, color, ...seat }): PersonRow => {
    const text = player === 'human' ? (holder?.name ?? name) : setup.kinds[player];
    const style = holder ? { ...theme.ink(color), bold: true } : theme.dim;
    const hasLeft = player === 'human' ? { text: together.gone, style: theme.dim } : undefined;
    return {
      lead: [seat.token(shell), { text: ` ${text}`, style }],
      remark: holder ? remarkOn(holder) : hasLeft,
    };
  });
  const watchers = room.people
    .filter((person) => !seats.some(({ holder }) => holder === person))
    .map((person) => ({ lead: [{ text: `   ${person.name}` }], remark: remarkOn(person, true) }));
  return [...players, ...watchers];
}

/** Whoever does not fit is counted on the frame. */
export function peoplePane(company: Company, area: Rect, rows: readonly PersonRow[]): PaneContent {
  const { shell, room } = company;
  const { theme, messages } = shell;
  const { together } = messages;
  const hidden = rows.length - (area.height - 2);
  const notes = [
    hidden > 0 && together.morePeople(hidden),
    !room.arranged.isOpen && together.doorIsClosed,
  ];
  return {
    area,
    border: {
      title: together.whoIsHere(room.people.filter(({ isHere }) => isHere).length),
      note: notes.filter(Boolean).join('  '),
      style: theme.border,
    },
    paint: (surface) =>
      rows.slice(0, surface.height).forEach(({ lead, remark }, y) => {
        const end = surface.spans(1, y, lead);
        const x = surface.width - 1 - spansWidth(remark ? [remark] : [], theme.ruler);
        if (remark) surface.spans(Math.max(end + 1, x), y, [remark]);
      }),
  };
}

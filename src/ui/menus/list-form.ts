import { columnName } from '../../boards/lists/columns';
import { LIST_KINDS, rolesIn, Unclear, type Layout, type Role } from '../../boards/lists/request';
import { printable } from '../../text/common/ruler';
import type { Looks } from '../shell/scene';
import { choiceItem, type MenuItem } from '../widgets/menu';
import { scriptOf, type ListChoices } from './list-choices';

/** How to read a list: its kind, each column's role and its encoding. An item has so many columns for its words. */
export function listItems(list: ListChoices, looks: Looks, itemColumns: number): MenuItem[] {
  const { request, layout, encoding, found, openEncodings } = list;
  const { columns: words } = looks.messages.lists;
  const isOpen = found instanceof Unclear && !layout && openEncodings.length === 0;
  const unsaid = layout ? 'columns' : isOpen ? 'open' : 'labelled';
  const kind = choiceItem(
    words.readAs,
    [undefined, ...LIST_KINDS],
    request.as,
    (as) => words.kinds[as ?? unsaid],
    (as) => list.takeAs(as),
  );
  return [
    { ...kind, detail: words.about[request.as ?? unsaid] },
    ...(layout && request.as !== 'tasks' ? columnItems(list, looks, layout, itemColumns) : []),
    ...(encoding ? [{ ...encodingItem(list, looks, encoding), detail: words.about.encoding }] : []),
  ];
}

function encodingItem(list: ListChoices, looks: Looks, current: string): MenuItem {
  const { encodings, openEncodings } = list;
  const { columns: words } = looks.messages.lists;
  const label = words.encoding;
  const read = (encoding: string): void => list.ask({ encoding });
  if (openEncodings.length === 0)
    return choiceItem(label, encodings, current, (name) => scriptOf(name, words), read);
  return { label, value: words.kinds.open, change: (by) => read(openEncodings[Number(by > 0)]) };
}

function columnItems(
  list: ListChoices,
  looks: Looks,
  { columns, hasHeader }: Layout,
  itemColumns: number,
): MenuItem[] {
  const { messages, theme } = looks;
  const { columns: words } = messages.lists;
  const items = list.places.map((at) => {
    const { name, sample, role } = columns[at];
    const value = words.roles[role];
    const text = printable(`${columnName(at)}: ${(name || sample).split('\n')[0]}`);
    const label = theme.ruler.truncate(text, itemColumns - theme.ruler.width(value));
    const set = (next: Role): void => list.ask(list.withRole(at, next));
    const roles = list.rolesFor(at, rolesIn(messages));
    const item = choiceItem(label, roles, role, (each) => words.roles[each], set);
    return { ...item, detail: words.about[role] };
  });
  if (hasHeader === undefined) return items;
  const set = (isHeader: boolean): void => list.ask({ ...list.withRole(), hasHeader: isHeader });
  const firstRow = choiceItem(words.firstRow, [false, true], hasHeader, words.firstRows, set);
  return [...items, { ...firstRow, detail: words.about.firstRow }];
}

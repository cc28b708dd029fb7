import { columnName } from '../../boards/lists/columns';
import type { Layout, Role } from '../../boards/lists/request';
import { clamp, sum } from '../../core/lists';
import { rect } from '../../terminal/geometry';
import type { Style, Surface } from '../../terminal/surface';
import { oneLine } from '../../text/common/ruler';
import type { Theme } from '../look/theme';
import type { Looks } from '../shell/scene';
import { filledColumns } from './list-choices';

const ROLE_COLORS: Record<Role, string> = {
  '-': 'gray',
  task: 'blue',
  question: 'blue',
  option: 'yellow',
  options: 'yellow',
  wrong: 'red',
  answer: 'green',
  answer0: 'green',
  answer1: 'green',
  'answer-text': 'green',
  explanation: 'purple',
  type: 'cyan',
};
/** With a blank on either side. */
const COLUMN = { least: 11, forName: 14, most: 60 };
const NARROW_COLUMNS = 76;

export const roleStyle = (role: Role, { paper }: Theme): Style => paper.tile(ROLE_COLORS[role]);

/** White would be lost on a light page. */
export const blankPaper = ({ paper, options }: Theme): number =>
  options.light ? paper.tones('gray').faint : paper.white;

const hasHeaderRow = ({ columns }: Layout): boolean => columns.some(({ name }) => name);

/** The roles, the header if there is one, and the rows. */
export const sheetRows = (layout: Layout): number =>
  1 + Number(hasHeaderRow(layout)) + layout.rows.length;

/** Each column gets its least, and of the rest a share by what it lacks; what is spare is shared evenly. */
function fitted(wanted: readonly number[], room: number): number[] {
  const lacks = wanted.map((width) => width - COLUMN.least);
  const share = Math.min(1, (room - COLUMN.least * wanted.length) / (sum(lacks) || 1));
  const widths = lacks.map((lack) => COLUMN.least + Math.floor(lack * share));
  const spare = room - sum(widths);
  return widths.map((width, at) => width + Math.floor((spare + at) / widths.length));
}

/** A list's first rows on paper, each column in the colour of its role. */
export function paintSheet(
  surface: Surface,
  layout: Layout,
  { theme, messages }: Looks,
  { selected, select }: { selected: number | undefined; select: (place: number) => void },
): void {
  const { paper, ruler } = theme;
  const hasNames = hasHeaderRow(layout);
  const rows = layout.rows.slice(0, surface.height - 1 - Number(hasNames));
  const numbers = ['', ...(hasNames ? [''] : []), ...rows.map(({ number }) => `${number} `)];
  const margin = ruler.widest(numbers) + 1;
  numbers.forEach((text, y) => surface.text(margin - text.length, y, text, theme.dim));

  const all = filledColumns(layout).map((place) => {
    const { name, role } = layout.columns[place];
    const head = `${columnName(place)} ${messages.lists.columns.roles[role]}`;
    const cells = [...(hasNames ? [name] : []), ...rows.map(({ cells }) => cells[place] ?? '')];
    const texts = [head, ...cells.map((cell) => ruler.truncate(oneLine(cell), COLUMN.most))];
    // Neither a role nor a long name widens a column: they would move it, or crowd the others.
    const widest = ruler.widest(texts.slice(1 + Number(hasNames)));
    const named = Math.min(ruler.width(name), COLUMN.forName);
    return { place, role, texts, wanted: Math.max(COLUMN.least, widest + 2, named + 2) };
  });
  const room = surface.width - margin - 1;
  // On a wide screen, the sheet rather scrolls than cuts its longest column to the least.
  const lack = Math.max(...all.map(({ wanted }) => wanted)) - COLUMN.least;
  const reserved = clamp((room - NARROW_COLUMNS) / 3, 0, lack);
  const count = Math.max(1, Math.floor((room - reserved) / COLUMN.least));
  const first = Math.max(0, all.findIndex(({ place }) => place === selected) - count + 1);
  const shown = all.slice(first, first + count);
  const widths = fitted(
    shown.map(({ wanted }) => wanted),
    room,
  );
  if (first > 0) surface.text(0, 0, '‹', theme.accent);
  if (first + count < all.length) surface.text(surface.width - 1, 0, '›', theme.accent);

  shown.forEach(({ place, role, texts }, at) => {
    const width = widths[at];
    const column = surface.sub(rect(margin + sum(widths.slice(0, at)), 0, width, texts.length));
    const head = place === selected ? theme.selected : roleStyle(role, theme);
    const bg = role === '-' ? blankPaper(theme) : paper.tones(ROLE_COLORS[role]).faint;
    const body = { bg, fg: role === '-' ? paper.quiet : paper.ink };
    column.clickable(column.bounds, () => select(place));
    texts.forEach((text, y) => {
      const style = y === 0 ? head : { ...body, bold: hasNames && y === 1 };
      column.fill(rect(0, y, width, 1), style);
      if (at > 0) column.text(0, y, ruler.narrowed('│'), { bg: style.bg, fg: paper.quiet });
      column.text(1, y, ruler.truncate(text, width - (y === 0 ? 1 : 2)), style);
    });
    if (place === selected) column.text(0, 0, ruler.narrowed('▶'), head);
  });
}

/** The roles in the order in which D steps through them, as far as there is room. */
export function paintRoles(
  surface: Surface,
  roles: readonly Role[],
  current: Role,
  { theme, messages }: Looks,
): void {
  let [x, y] = [0, 0];
  for (const role of roles) {
    const name = messages.lists.columns.roles[role];
    const text = role === current ? `[${name}]` : ` ${name} `;
    if (x + theme.ruler.width(text) > surface.width) [x, y] = [0, y + 1];
    x = surface.text(x, y, text, role === current ? roleStyle(role, theme) : theme.dim);
  }
}

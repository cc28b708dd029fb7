import type { Messages } from '../../text/messages';

export type Saying = (messages: Messages) => string;
export type Doubt = keyof Messages['lists']['doubts'];
export type Done = keyof Messages['lists']['done'];

/** Something to tell a list's owner. A `doubtful` one asks to be checked. */
export interface Remark {
  readonly text: string;
  readonly doubtful: boolean;
  /** The first of the rows that it is about, in their own words. */
  readonly quotes: readonly string[];
}

interface Noted {
  readonly saying: Saying;
  readonly sheet: string | undefined;
  readonly doubtful: boolean;
  readonly rows: number[];
  readonly quotes: [row: number, text: string][];
}

/** So many of the rows that raise a doubt are quoted, each with so many characters. */
const QUOTED = { rows: 3, characters: 60 };

/** In the order in which they came up. Rows of which the same is said are named together. */
export class Remarks {
  private readonly noted = new Map<unknown, Noted>();

  add(saying: Saying, sheet: string | undefined): void {
    this.noted.set(saying, { saying, sheet, doubtful: false, rows: [], quotes: [] });
  }

  addDone(done: Done, sheet: string | undefined, row: number): void {
    this.name(done, { saying: ({ lists }) => lists.done[done], sheet, doubtful: false }, row);
  }

  addDoubt(doubt: Doubt, sheet: string | undefined, row: number, text?: string): void {
    const saying: Saying = ({ lists }) => lists.doubts[doubt];
    this.name(doubt, { saying, sheet, doubtful: true }, row, text);
  }

  worded(messages: Messages): Remark[] {
    const { lists } = messages;
    return [...this.noted.values()].map(({ saying, sheet, doubtful, rows, quotes }) => {
      const said = saying(messages);
      const text = rows.length > 0 ? lists.inRows(runsOf(rows), rows.length, said) : said;
      return {
        text: sheet === undefined ? text : lists.inSheet(sheet, text),
        doubtful,
        quotes: quotes.map(([row, words]) =>
          rows.length > 1 ? lists.inRows([`${row}`], 1, lists.quote(words)) : lists.quote(words),
        ),
      };
    });
  }

  private name(kind: string, about: Omit<Noted, 'rows' | 'quotes'>, row: number, text = ''): void {
    const key = `${kind} ${about.sheet}`;
    const noted = this.noted.get(key) ?? { ...about, rows: [], quotes: [] };
    this.noted.set(key, noted);
    if (noted.rows.at(-1) === row) return;
    noted.rows.push(row);
    if (text && noted.quotes.length < QUOTED.rows) noted.quotes.push([row, shortened(text)]);
  }
}

/** Both ends stay, since a move or an answer mostly stands last. */
function shortened(text: string): string {
  const characters = [...text.trim().replace(/\s+/g, ' ')];
  const half = QUOTED.characters / 2;
  if (characters.length <= QUOTED.characters) return characters.join('');
  return [...characters.slice(0, half), '...', ...characters.slice(-half)].join('');
}

/** 3, 4, 5, 9 as "3-5" and "9". */
function runsOf(rows: readonly number[]): string[] {
  const runs: [first: number, last: number][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run?.[1] === row - 1) run[1] = row;
    else runs.push([row, row]);
  }
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`));
}

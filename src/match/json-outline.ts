// JSON.parse takes up to a hundred times a text's size in memory. These look at the brackets
// alone, so that a large text can be measured first, and parsed a piece at a time. A limit
// on size alone would not do: records of 52 MB must open, and so much nesting takes gigabytes.

interface Extent {
  /** The place of the comma or bracket that follows, or else the end of the text. */
  readonly end: number;
  /** Roughly how many keys and values lie inside, and how deep. */
  readonly values: number;
  readonly depth: number;
}

/** Measures the value, or the key with its value, that begins at `start`. */
export function extentOf(text: string, start = 0): Extent {
  let [end, values, depth, open] = [start, 0, 0, 0];
  for (; end < text.length; end++) {
    const char = text[end];
    if (char === '"') {
      for (end++; end < text.length && text[end] !== '"'; end++) if (text[end] === '\\') end++;
    } else if (char === '[' || char === '{') {
      values++;
      depth = Math.max(depth, ++open);
    } else if (char === ':') {
      values++;
    } else if (char === ',' || char === ']' || char === '}') {
      if (open === 0) break;
      if (char === ',') values++;
      else open--;
    }
  }
  return { end, values, depth };
}

/** Where each member of the list or object that opens at `open` starts and ends. */
function* members(text: string, open: number): Generator<[start: number, end: number]> {
  let end = open;
  do {
    const start = end + 1;
    end = extentOf(text, start).end;
    yield [start, end];
  } while (text[end] === ',');
}

function* itemsOf(list: string): Generator<string> {
  if (/^\[\s*\]$/.test(list)) return;
  for (const [start, end] of members(list, 0)) {
    // What follows an early closing bracket goes with the item, which then fails to parse.
    yield list.slice(start, list[end] === ',' ? end : -1);
  }
}

/** An object's text with the list under `key` emptied, and the text of each item of that list. */
export function splitOffList(text: string, key: string): { rest: string; items: Iterable<string> } {
  const head = new RegExp(`\\s*"${key}"\\s*:\\s*\\[`, 'y');
  for (const [start, end] of members(text, text.indexOf('{'))) {
    head.lastIndex = start;
    if (!head.test(text)) continue;
    const open = head.lastIndex - 1;
    const list = text.slice(open, end).trimEnd();
    if (end >= text.length || !list.endsWith(']')) break;
    return { rest: `${text.slice(0, open)}[]${text.slice(end)}`, items: itemsOf(list) };
  }
  return { rest: text, items: [] };
}

const list =
  (word: string) =>
  (items: readonly (string | number)[]): string =>
    items.length === 1 ? `${items[0]}` : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;

export const or = list('or');
export const and = list('and');
export const turns = (count: number): string => (count === 1 ? 'a turn' : `${count} turns`);

/** A name such as Meerkats or James may be one or many, so it gets words that suit both. */
export const mayBePlural = (name: string): boolean => /s$/i.test(name);
export const owned = (name: string): string => (mayBePlural(name) ? `${name}'` : `${name}'s`);

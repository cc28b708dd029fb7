export const or = (rolls: readonly number[]): string =>
  rolls.length === 1 ? `${rolls[0]}` : `${rolls.slice(0, -1).join(', ')} or ${rolls.at(-1)}`;
export const turns = (count: number): string => (count === 1 ? 'a turn' : `${count} turns`);

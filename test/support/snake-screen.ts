import type { Game, GameOptions } from './game';

/** A terminal on which the field is drawn in letters. */
export const PLAIN: GameOptions = { env: { NO_COLOR: '1' } };

/** The first snake's head in letters. The legend has one too, further to the right. */
export function headOn({ screen }: Game) {
  const heads = screen.lines.map((line, y) => ({ x: line.search(/O[>^v*]|<O/), y }));
  const [head] = heads.filter(({ x }) => x >= 0).sort((a, b) => a.x - b.x);
  if (!head) throw new Error(`No head is on the screen:\n${screen.text}`);
  return head;
}

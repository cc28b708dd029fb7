import { neighbour, WALL, type Direction } from './field';
import { step } from './rules';
import type { SnakeGame, SnakeState } from './state';

export type CrashCause = 'wall' | 'self' | 'rival' | 'headOn';

/** What a snake has run into, if it has. It lies next to the head, in the way of its heading. */
export function crashOf(
  { field }: SnakeGame,
  { snakes }: SnakeState,
  seat: number,
): CrashCause | undefined {
  const { body, heading, crashed } = snakes[seat];
  if (!crashed) return undefined;
  const cell = neighbour(field, body[0], heading);
  if (cell === WALL) return 'wall';
  if (body.includes(cell)) return 'self';
  const other = snakes[1 - seat];
  if (!other) return undefined;
  const aim = neighbour(field, other.body[0], other.heading);
  const isMutual = other.crashed && (aim === cell || (aim === body[0] && cell === other.body[0]));
  return isMutual ? 'headOn' : 'rival';
}

/** Whether one step that way would be a snake's last, if its rival went straight on. */
export function isFatal(game: SnakeGame, state: SnakeState, seat: number, way: Direction): boolean {
  const wishes = state.snakes.map(({ heading }, at) => (at === seat ? way : heading));
  return step(game, state, wishes).snakes[seat].crashed;
}

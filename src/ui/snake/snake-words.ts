import { speedRank } from '../../boards/snake/speeds';
import type { Looks } from '../shell/scene';

export function speedName(stepMs: number, { messages }: Looks): string {
  return messages.snake.speeds[speedRank(stepMs)];
}

/** Such as ★★☆. */
export function starsText(stars: number, most: number, { theme }: Looks): string {
  return theme.glyph('★', '*').repeat(stars) + theme.glyph('☆', '-').repeat(most - stars);
}

/** Past this, `check` would call a game absurdly long. */
export function mostMinutes(players: number): number {
  return Math.min(120, 30 * players);
}

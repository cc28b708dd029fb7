/** What a board may ask of the game. Past these it is refused, quickly and by name. */
export const LIMITS = {
  fileBytes: 1024 * 1024,
  routeSteps: 10_000,
  effectDepth: 16,
  skip: 20,
  levelSide: 200,
  players: 4,
  pieces: 4,
  foods: 20,
} as const;

export const BOARD_FORMAT = 1;

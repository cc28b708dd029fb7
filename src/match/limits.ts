const MB = 1024 * 1024;
/**
 * A match ends with the action that takes it past one of these, so whatever is played can be
 * opened in seconds. Lowering one would shut out stored games.
 */
export const GAME_LIMITS = {
  raceWork: 5_000_000,
  actionBytes: 32 * MB,
  snakeSteps: 5_000_000,
  snakeWork: 4_000_000_000,
};
/** The actions, with room for two boards and a last action that are all escapes. */
export const MAX_RECORD_BYTES = GAME_LIMITS.actionBytes + 20 * MB;

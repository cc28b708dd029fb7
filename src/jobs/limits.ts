/** By one thread. A solved game can take tens of megabytes. */
export const GAMES_KEPT = 2;

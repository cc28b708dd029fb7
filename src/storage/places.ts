import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where everything is kept. */
export interface Places {
  readonly config: string;
  readonly data: string;
  readonly boards: string;
}

export function placesFor(env: Readonly<Record<string, string | undefined>>): Places {
  const home = env.FLIGHT_CHESS_HOME && resolve(env.FLIGHT_CHESS_HOME);
  const { config, data } = home
    ? { config: home, data: home }
    : envPaths('flight-chess', { suffix: '' });
  return { config, data, boards: join(data, 'boards') };
}

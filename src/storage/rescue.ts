import { homedir, tmpdir } from 'node:os';
import { within } from './patience';

/** A disk that hangs must leave time for the other places before the program ends. */
const MS_A_PLACE = 1000;

/**
 * Has `keep` put work that is about to be lost in the first folder that takes it: the user's
 * home or the temporary folder. Fails with the first folder's error.
 */
export async function rescueWith<T>(keep: (folder: string) => Promise<T>): Promise<T> {
  const errors: unknown[] = [];
  // Functions, because asking for the home folder fails for a user who has none.
  for (const folder of [homedir, tmpdir]) {
    try {
      return await within(MS_A_PLACE, keep(folder()));
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}

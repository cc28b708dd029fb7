/** How a job settles when its owner has given it up. */
export class Abandoned extends Error {}

/** A promise that settles at the latest when `owner` aborts. `start` returns what stops the work. */
export function ownedBy<T>(
  owner: AbortSignal,
  start: (resolve: (value: T) => void, reject: (error: unknown) => void) => () => void,
): Promise<T> {
  if (owner.aborted) return Promise.reject(new Abandoned());
  let abandon: () => void;
  return new Promise<T>((resolve, reject) => {
    const stop = start(resolve, reject);
    abandon = () => {
      stop();
      reject(new Abandoned());
    };
    owner.addEventListener('abort', abandon);
  }).finally(() => owner.removeEventListener('abort', abandon));
}

/** For `catch`: a job that nobody wants any more is no failure. */
export function ignoreAbandoned(error: unknown): void {
  if (!(error instanceof Abandoned)) throw error;
}

import { promises as fs } from 'node:fs';

const { open, rename } = fs;

/** Makes the last step of every write under `folder` fail with `code`, for so many times. */
export function failWrites(folder: string, code: string, times = Infinity) {
  return jest.spyOn(fs, 'rename').mockImplementation((from, to) => {
    const fails = String(to).startsWith(folder) && times > 0;
    // A save's quick copy fails along with it.
    if (fails && !String(to).endsWith('.latest')) times--;
    return fails ? Promise.reject(Object.assign(new Error(code), { code })) : rename(from, to);
  });
}

/** Holds some calls back until they are let go. */
class Stall {
  private readonly held: (() => void)[] = [];
  private onHold = () => {};
  private ended = false;

  hold() {
    if (this.ended) return Promise.resolve();
    return new Promise<void>((resolve) => {
      this.held.push(resolve);
      this.onHold();
    });
  }

  /** Resolves once a call is being held. */
  async reached() {
    if (this.held.length === 0) await new Promise<void>((resolve) => (this.onHold = resolve));
  }

  async letOneGo() {
    await this.reached();
    this.held.shift()!();
  }

  end() {
    this.ended = true;
    for (const letGo of this.held.splice(0)) letGo();
  }
}

/** A disk on which the last step of every write under `folder` takes as long as a test likes. */
export function stallWrites(folder: string) {
  const stall = new Stall();
  jest.spyOn(fs, 'rename').mockImplementation(async (from, to) => {
    if (String(to).startsWith(folder)) await stall.hold();
    return rename(from, to);
  });
  return stall;
}

/** Likewise for every flush. */
export function stallFlushes() {
  const stall = new Stall();
  jest
    .spyOn(fs, 'open')
    .mockImplementation(async (...args) =>
      Object.assign(await open(...args), { sync: () => stall.hold() }),
    );
  return stall;
}

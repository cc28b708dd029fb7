import { promises as fs } from 'node:fs';

const rename = fs.rename;

/** Makes the last step of every write under `folder` fail with `code`, for so many times. */
export function failWrites(folder: string, code: string, times = Infinity) {
  return jest.spyOn(fs, 'rename').mockImplementation((from, to) => {
    const fails = String(to).startsWith(folder) && times-- > 0;
    return fails ? Promise.reject(Object.assign(new Error(code), { code })) : rename(from, to);
  });
}

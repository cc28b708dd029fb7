/** Stands in for `freshSeed`: the same seeds in the same order, in every run. */
export function seeds(name: string) {
  let count = 0;
  return () => `${name}${String(++count).padStart(10 - name.length, '0')}`;
}

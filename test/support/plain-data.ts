/** The places in a value that hold what JSON would lose or change. A field may be undefined. */
function oddPlaces(value: unknown, path: string): string[] {
  if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return [];
  if (Array.isArray(value))
    return [...value].flatMap((each, at) => oddPlaces(each, `${path}[${at}]`));
  if (value?.constructor.name !== 'Object') return [path];
  return Object.entries(value).flatMap(([key, each]) =>
    each === undefined ? [] : oddPlaces(each, `${path}.${key}`),
  );
}

/** Fails for a function, a Map, an instance of a class, or anything else that a page cannot be sent. */
export function expectPlain(view: unknown) {
  expect(oddPlaces(view, 'view')).toEqual([]);
  expect(JSON.parse(JSON.stringify(view))).toEqual(view);
}

/** While a room's game waits for somebody. */
export const waiting = {
  for: (name: string) => `Waiting for ${name}`,
  goOnWithout: (name: string) => `go on without ${name}`,
};

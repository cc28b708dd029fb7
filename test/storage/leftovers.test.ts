import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { clearLeftovers } from '../../src/storage/leftovers';
import { placesFor } from '../../src/storage/places';
import { newHome, putFile, removeHomes } from '../support/homes';

afterAll(removeHomes);

test("only earlier releases' temporary files that are old are cleared", async () => {
  const home = newHome();
  const abandoned = 'saves/20260101120000-abcdefghij.json.3735928559';
  const others = [
    'saves/20260101120000-abcdefghij.json',
    'saves/20260101120000-abcdefghij.json.1',
    'boards/mine.json.1767268800',
    'boards/mine.tmp',
  ];
  for (const name of [abandoned, ...others]) utimesSync(putFile(join(home, name), ''), 1, 1);
  const recent = 'games/20260101120000-abcdefghij.json.3735928559';
  putFile(join(home, recent), '');
  await clearLeftovers(placesFor({ FLIGHT_CHESS_HOME: home }));
  const left = [abandoned, ...others, recent].filter((name) => existsSync(join(home, name)));
  expect(left).toEqual([...others, recent]);
});

import { spawnSync } from 'node:child_process';
import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { clearLeftovers } from '../../src/storage/leftovers';
import { placesFor } from '../../src/storage/places';
import { newHome, putFile, removeHomes } from '../support/homes';

afterAll(removeHomes);

test('only temporary files that are ours, old and abandoned are cleared', async () => {
  const home = newHome();
  const ended = spawnSync(process.execPath, ['-v']).pid;
  const abandoned = [
    `.flight-chess-${ended}-a1.tmp`,
    `boards/.flight-chess-${ended}-a1.tmp`,
    `results/.flight-chess-${ended}-a1.tmp`,
    'saves/20260101120000-abcdefghij.json.3735928559',
  ];
  const others = [
    `saves/.flight-chess-${process.pid}-a1.tmp`,
    'saves/20260101120000-abcdefghij.json',
    'saves/20260101120000-abcdefghij.json.1',
    'boards/mine.json.1767268800',
    'boards/mine.tmp',
  ];
  for (const name of [...abandoned, ...others]) utimesSync(putFile(join(home, name), ''), 1, 1);
  const recent = `games/.flight-chess-${ended}-a1.tmp`;
  putFile(join(home, recent), '');
  await clearLeftovers(placesFor({ FLIGHT_CHESS_HOME: home }));
  const left = [...abandoned, ...others, recent].filter((name) => existsSync(join(home, name)));
  expect(left).toEqual([...others, recent]);
});

import { SavedActions } from '../../src/match/saved-actions';

function saving(saved: SavedActions, length: number) {
  let resolve!: () => void;
  const written = new Promise<void>((each) => (resolve = each));
  saved.note(length, { written });
  return () => (resolve(), written);
}

test('a receipt from before an undo says nothing of the actions that came after it', async () => {
  const onCatchUp = jest.fn();
  const saved = new SavedActions(4, onCatchUp);
  const [before, , , , after] = [5, 2, 3, 4, 5].map((length) => saving(saved, length));
  await before();
  expect([saved.showable, onCatchUp.mock.calls.length]).toEqual([3, 0]);
  await after();
  expect([saved.showable, onCatchUp.mock.calls.length]).toEqual([Infinity, 1]);
});

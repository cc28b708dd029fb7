import { join } from 'node:path';
import { Abandoned } from '../../src/jobs/owner';
import { WorkerRunner } from '../../src/jobs/worker-runner';
import { newHome, removeHomes } from '../support/homes';

afterAll(removeHomes);

/** Answers with the input, and with how many jobs its thread has been given. */
const SCRIPT = `const { parentPort } = require('node:worker_threads');
let jobs = 0;
parentPort.on('message', ({ input }) => {
  if (input === 'fail') throw new Error('broken');
  while (input === 'endless');
  parentPort.postMessage([input, ++jobs]);
});`;

function open() {
  const runner = new WorkerRunner(join(newHome({ 'worker.js': SCRIPT }), 'worker.js'));
  return (input: string, owner = new AbortController()) =>
    runner.run('odds', input as never, owner.signal).catch((error: Error) => error);
}

test("an owner's abort settles its own jobs, running or waiting, and spares the others", async () => {
  const run = open();
  const owner = new AbortController();
  const jobs = [run('endless', owner), run('mine', owner), run('theirs')];
  owner.abort();
  const abandoned = expect.any(Abandoned);
  expect(await Promise.all([...jobs, run('late', owner)])).toEqual([
    abandoned,
    abandoned,
    ['theirs', 1],
    abandoned,
  ]);
});

test('a job that fails is rejected, and the next one still runs', async () => {
  const run = open();
  expect(await Promise.all([run('fail'), run('next'), run('last')])).toMatchObject([
    { message: 'broken' },
    ['next', 1],
    ['last', 2],
  ]);
});

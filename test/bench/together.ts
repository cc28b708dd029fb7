import { range } from '../../src/core/lists';
import { DOOR_LIMITS } from '../../src/net/limits';
import { PageClient } from '../support/page-client';
import { sleep } from '../support/pty';
import { killServers } from '../support/server';
import { arrive, atOwnTable, busyTable, deviceOf, tap, watchedServer } from './crowd';
import { median, note, ratioTarget, target } from './report';

const TABLES = 25;
const ROUNDS = 5;
const KEYS_A_ROUND = 200;
/** Rounds of a troublemaker's loop: far more than one measurement takes. */
const MOST_TROUBLE = 5000;
const ROUNDS_TO_FILL = 500;

const percentile99 = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.ceil(0.99 * values.length) - 1];

/** From a key in the lobby's menu to the first byte of its frame. */
async function keyTimes(page: PageClient, count = KEYS_A_ROUND) {
  const times: number[] = [];
  for (const index of range(count)) {
    await sleep(20 + (index % 7) * 3);
    const start = performance.now();
    await new Promise((resolve) => {
      page.onScreen = resolve;
      page.type(index % 2 === 0 ? 's' : 'w');
    });
    times.push(performance.now() - start);
  }
  return times;
}

/** Comes in, and returns what it then does again and again, and what ends it. */
type Trouble = (url: string) => Promise<{ round(): Promise<unknown>; end(): Promise<unknown> }>;

/** A watcher with the largest window, who resizes it and asks for all of it ten times a second. */
async function greedy(url: string) {
  const page = await arrive(url, 'Greedy', { columns: 240, rows: 100 });
  await tap(page, 'Join T0');
  let rounds = 0;
  const round = () => {
    if (!page.isOpen) throw new Error('The watcher was cut off');
    page.resize(240 - (rounds++ % 7), 100);
    page.type('\x0c');
    return sleep(100);
  };
  return { page, round, end: () => page.drop() };
}

/** The same one reads nothing. The system's buffers hide that from the server until they are full. */
const stalled: Trouble = async (url) => {
  const watcher = await greedy(url);
  watcher.page.stall();
  for (let round = 0; round < ROUNDS_TO_FILL; round++) await watcher.round();
  return watcher;
};

/** Sends 4 kB of clicks every 10 ms, and comes back whenever it is thrown out. */
const flooding: Trouble = async (url) => {
  let page = await arrive(url, 'Flooding');
  await tap(page, 'Join T0');
  const round = async () => {
    if (!page.isOpen) page = await PageClient.join(url, { token: page.token }).catch(() => page);
    page.type('\x1b[<0;9;9M\x1b[<0;9;9m'.repeat(227));
    await sleep(10);
  };
  return { round, end: () => page.drop() };
};

async function keyTimesBeside(trouble: Trouble, url: string, typist: PageClient, keys?: number) {
  const { round, end } = await trouble(url);
  let goesOn = true;
  const troubling = async () => {
    for (let done = 0; done < MOST_TROUBLE && goesOn; done++) await round();
  };
  const [times] = await Promise.all([
    keyTimes(typist, keys).finally(() => (goesOn = false)),
    troubling(),
  ]);
  await end();
  return times;
}

/** From a dropped player's new connection to the buttons of their seat. */
async function comingBack(url: string, viewers: PageClient[]) {
  const times: number[] = [];
  for (const [at, viewer] of viewers.slice(0, 20).entries()) {
    await viewer.drop();
    const start = performance.now();
    const back = (viewers[at] = await PageClient.join(url, {
      ...deviceOf(at),
      token: viewer.token,
    }));
    await back.until(() => back.controls?.more.some(({ label }) => label.includes('take')));
    times.push(performance.now() - start);
  }
  const slowest = Math.max(...times);
  target('back in a seat, slowest of 20', `${Math.round(slowest)} ms`, 'under 1 s', slowest < 1000);
}

async function crowded() {
  const { url, heap } = await watchedServer();
  const typist = await atOwnTable(url, 'Typist');
  await keyTimes(typist);
  const lone = median(await keyTimes(typist));
  const before = await heap();
  const viewers: PageClient[] = [];
  for (const batch of range(TABLES / 5)) {
    const tables = await Promise.all(range(5).map((at) => busyTable(url, `T${5 * batch + at}`)));
    viewers.push(...tables.flat());
  }
  await sleep(5000);

  await comingBack(url, viewers);
  const [calm, besideStalled, besideFlood, besideGreed]: number[][] = [[], [], [], []];
  let [frames, seconds] = [0, 0];
  for (const viewer of viewers) viewer.onScreen = () => frames++;
  for (let round = 0; round < ROUNDS; round++) {
    const [start, shown] = [performance.now(), viewers.map(({ screenBytes }) => screenBytes)];
    calm.push(...(await keyTimes(typist)));
    // Once, since the games would be over before the buffers had been filled five times.
    if (round === ROUNDS >> 1)
      besideStalled.push(...(await keyTimesBeside(stalled, url, typist, ROUNDS * KEYS_A_ROUND)));
    besideFlood.push(...(await keyTimesBeside(flooding, url, typist)));
    besideGreed.push(...(await keyTimesBeside(greedy, url, typist)));
    seconds += (performance.now() - start) / 1000;
    if (viewers.some(({ screenBytes, isOpen }, at) => !isOpen || screenBytes === shown[at]))
      throw new Error('A viewer has stopped moving');
  }
  note('frames a second to each viewer', (frames / seconds / viewers.length).toFixed(1));
  note('a key among them, median', `${median(calm).toPrecision(3)} ms`);
  const usual = percentile99(calm);
  ratioTarget(
    `a key's 99th percentile among ${viewers.length}, against a lone median`,
    usual,
    lone,
    10,
  );
  for (const [guest, times] of [
    ['a stalled guest', besideStalled],
    ['a flooding guest', besideFlood],
    ['one who keeps resizing and redrawing 240×100', besideGreed],
  ] as const)
    ratioTarget(`the same beside ${guest}, against without`, percentile99(times), usual, 2);
  const each = ((await heap()) - before) / viewers.length;
  target('heap a viewer', `${each.toFixed(2)} MB`, 'under 1.5 MB', each < 1.5);
  await Promise.all([typist, ...viewers].map((page) => page.drop()));
}

/** Guests come to a table at which a game waits. Half of them say goodbye, and half just drop. */
async function comingAndGoing() {
  const { url, heap } = await watchedServer();
  const leader = await atOwnTable(url, 'Ann');
  await tap(leader, 'Start');
  const visit = async (name: string, isPolite: boolean) => {
    const page = await arrive(url, name);
    await tap(page, 'Join Ann');
    if (isPolite) for (const label of ['menu', 'Leave the room']) await tap(page, label);
    await page.drop();
  };
  const visits = async (first: number, count: number) => {
    for (let done = first; done < first + count; done += 20)
      await Promise.all(range(20).map((at) => visit(`G${done + at}`, at % 2 === 0)));
    await sleep(DOOR_LIMITS.lingerMs);
    return heap();
  };
  const warm = await visits(0, 100);
  const grown = (await visits(100, 1000)) - warm;
  target(
    'heap after 1,000 joins and leaves',
    `${grown.toFixed(2)} MB more`,
    'under 5 MB',
    grown < 5,
  );

  await sleep(12_000);
  const sent = () => leader.screenBytes + leader.noteBytes;
  const [bytes, beats] = [sent(), leader.beats];
  await sleep(12_000);
  const figure = `${sent() - bytes} bytes, ${leader.beats - beats} heartbeats`;
  target('12 s with nothing moving', figure, 'heartbeats alone', sent() === bytes);
  await leader.drop();
}

export async function together() {
  for (const measure of [crowded, comingAndGoing]) await measure().finally(killServers);
}

import { once } from 'node:events';
import { join } from 'node:path';
import { range } from '../../src/core/lists';
import { newHome, putFile } from '../support/homes';
import { eventually, PageClient, type PageOptions } from '../support/page-client';
import { COMMAND, sleep } from '../support/pty';
import { startServer } from '../support/server';

/** Past the quiet that a new screen asks for. */
const READING_MS = 450;
const TELL_HEAP = `process.on('message', () => { gc(); gc(); process.send(process.memoryUsage().heapUsed); });`;

/** The built server in a process of its own, whose heap can be asked for, in MB. */
export async function watchedServer() {
  const preload = putFile(join(newHome(), 'heap.cjs'), TELL_HEAP);
  const server = await startServer([], [process.execPath, '--expose-gc', '-r', preload, COMMAND]);
  const heap = async () => {
    server.child.send('heap');
    return (await once(server.child, 'message'))[0] / 1e6;
  };
  return { ...server, heap };
}

/** Waits for a button and presses it, again if it is still there. */
export async function tap(page: PageClient, label: string) {
  const find = () => {
    const { options = [], more = [], back } = page.controls ?? {};
    return [...options, ...more, back].find((button) => button?.label === label);
  };
  await eventually(find, () => `${label} in ${JSON.stringify(page.controls)}`);
  for (let tries = 0; tries < 20 && find(); tries++) {
    page.press(find()!);
    await sleep(READING_MS);
  }
  if (find()) throw new Error(`"${label}" does nothing`);
}

export async function arrive(url: string, name: string, options?: PageOptions) {
  const page = await PageClient.join(url, options);
  await page.until(() => page.controls?.field);
  page.answer(name);
  await page.until(() => !page.controls?.field);
  return page;
}

export async function atOwnTable(url: string, name: string, options?: PageOptions) {
  const page = await arrive(url, name, options);
  await tap(page, '+ Open a table');
  return page;
}

const PHONE = { columns: 60, rows: 44, touch: true };
const LAPTOP = { columns: 120, rows: 30 };

/** Of a table's guests, in their order. */
export const deviceOf = (place: number) => (place % 4 === 0 ? LAPTOP : PHONE);

/** Three phones and a laptop at aeroplane chess, who have all handed their seats to the computer. */
export async function busyTable(url: string, name: string) {
  const leader = await atOwnTable(url, name, LAPTOP);
  const others = await Promise.all(range(3).map((at) => arrive(url, `${name}.${at}`, PHONE)));
  await Promise.all(others.map((page) => tap(page, `Join ${name}`)));
  await tap(leader, 'Start');
  const all = [leader, ...others];
  await Promise.all(all.map((page) => tap(page, 'play for me')));
  return all;
}

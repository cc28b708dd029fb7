import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { packageRoot } from '../../src/boards/package-root';
import type { Match } from '../../src/match/start-match';
import { openDoors } from '../../src/net/open-doors';
import { receptionOf } from '../../src/net/reception';
import { servedHall } from '../../src/net/serving';
import type { TableRules } from '../../src/room/table-rules';
import { BoardOffers } from '../../src/storage/board-offers';
import { placesFor } from '../../src/storage/places';
import { Storage } from '../../src/storage/storage';
import {
  launchBrowser,
  openTab,
  type DEVICES,
  type Tab,
  type TabOptions,
} from '../support/browser';
import { FakeClock, QueuedJobs } from '../support/fakes';
import { newHome, removeHomes } from '../support/homes';
import { eventually, PageClient } from '../support/page-client';
import { seeds } from '../support/seeds';

type Device = keyof typeof DEVICES;

/** What `serve` runs, in this process and with seeded dice, and the browsers that visit it. */
export async function openHouse(browser: Browser) {
  const { shelf } = new Storage(placesFor({ FLIGHT_CHESS_HOME: newHome() }));
  const jobs = new QueuedJobs();
  // It keeps step with the pages' real time, unless a test skips ahead.
  const clock = new FakeClock();
  let ticked = performance.now();
  const working = setInterval(() => {
    jobs.runAll();
    const now = performance.now();
    clock.advance(now - ticked);
    ticked = now;
  }, 5);
  const failures: unknown[] = [];
  const hall = servedHall(
    {
      clock,
      newRunner: () => jobs,
      newSeed: seeds('page'),
      log: (event, facts) => event === 'failed' && failures.push(facts),
    },
    BoardOffers.forGuests(shelf, []),
  );
  const page = readFileSync(join(packageRoot(), 'dist', 'page.html'), 'utf8');
  const doors = await openDoors(
    receptionOf(hall),
    { listen: '127.0.0.1', port: 0 },
    { page, hostKey: (generate) => generate() },
  );
  hall.invitations = doors.invitations;
  const [{ url }] = doors.invitations;
  const tabs: Tab[] = [];

  const house = {
    hall,
    doors,
    url,

    get room() {
      return hall.rooms[0];
    },

    async visit(device: Device = 'phone', options: TabOptions & { url?: string } = {}) {
      const tab = await openTab(browser, options.url ?? url, device, options);
      tabs.push(tab);
      return tab;
    },

    /** The first to come opens the table, and the others join it. */
    async enter(name: string, device?: Device, options?: TabOptions & { url?: string }) {
      const tab = await house.visit(device, options);
      await tab.answer(name);
      await tab.press(tab.page.locator(house.room ? '.door .row' : '.door-foot .primary'));
      await tab.page.locator('.lobby, .game').waitFor();
      return tab;
    },

    /** Somebody else at the table, who needs no browser. */
    async companion(name: string) {
      const client = await PageClient.join(url);
      await client.giveName(name);
      await client.act(client.view.door!.tables[0].action!);
      await eventually(() => client.view.company);
      return client;
    },

    setRules(rules: Partial<TableRules>) {
      const { room } = house;
      room.arrange(room.leader!, { rules: { ...room.arranged.rules, ...rules } });
    },

    /** Puts a game on the table. Its people's seats go to those of the same names. */
    seat<Game extends Match>(match: Game) {
      const { room } = house;
      if (room.unfinished) {
        room.adjourn(room.leader!);
        room.putAside(room.leader!);
      }
      room.seat(
        match,
        match.seats.map(({ name }) => room.people.find((person) => person.name === name)),
      );
      room.takeUp(room.leader!);
      return match;
    },

    /** Lets the game on the table run to its end by itself, without the wait. */
    skipToTheEnd() {
      const { match } = house.room.sitting!;
      return eventually(() => (clock.advance(500), jobs.runAll(), match.over));
    },

    /** Returns whatever went wrong, on a page or at the host. */
    async close() {
      for (const tab of tabs) await tab.close();
      clearInterval(working);
      hall.close();
      await doors.close();
      removeHomes();
      return [...failures, ...tabs.flatMap(({ errors }) => errors)];
    },
  };
  return house;
}

export type House = Awaited<ReturnType<typeof openHouse>>;

/** Gives each test of a block a house of its own, in which nothing may go wrong. */
export function withHouses() {
  let browser: Browser;
  let house: House;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());
  beforeEach(async () => void (house = await openHouse(browser)));
  afterEach(async () => expect(await house.close()).toEqual([]));
  return () => house;
}

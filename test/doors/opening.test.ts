import { once } from 'node:events';
import { createServer, Server, type AddressInfo } from 'node:net';
import { DOOR_LIMITS } from '../../src/net/limits';
import { openDoors } from '../../src/net/open-doors';
import { DoorError } from '../../src/room/doors';
import { keptHostKey } from '../../src/storage/host-key';
import { newHome } from '../support/homes';
import { eventually } from '../support/page-client';
import { closeRigs, closing, CODE, enter, FakeReception, openRig, PAGE, rawSocket } from './rig';

const others: Server[] = [];

afterEach(async () => {
  for (const server of others.splice(0)) server.close();
  await closeRigs();
});

async function takenPort(port = 0) {
  const server = createServer().listen(port, '127.0.0.1');
  others.push(server);
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

async function freePort() {
  const port = await takenPort();
  await once(others.pop()!.close(), 'close');
  return port;
}

async function portFor(options: Parameters<typeof openDoors>[1], usualPorts: number[] = []) {
  const doors = await openDoors(
    new FakeReception(),
    { listen: '127.0.0.1', ...options },
    { page: PAGE, hostKey: (generate) => keptHostKey(newHome(), generate), usualPorts },
  );
  await doors.close();
  return doors.port;
}

test('the port is the preferred one, else a usual one, else any', async () => {
  const [taken, preferred, usual] = [await takenPort(), await freePort(), await freePort()];
  expect(await portFor({ preferredPort: preferred }, [usual])).toBe(preferred);
  expect(await portFor({ preferredPort: taken }, [taken, usual])).toBe(usual);
  expect(await portFor({}, [taken])).not.toBe(taken);
});

test.each([
  ['page', 'port', 'ssh'],
  ['ssh', 'ssh', 'port'],
])('a port in use for %s is an error that leaves nothing open', async (door, flag, other) => {
  const [port, free] = [await takenPort(), await freePort()];
  const error = await portFor({ [flag]: port, [other]: free }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DoorError);
  expect(error).toMatchObject({ code: 'EADDRINUSE', door, address: '127.0.0.1', port });
  expect(await takenPort(free)).toBe(free);
});

test('behind TLS, the bare page listens on loopback alone', async () => {
  const listen = jest.spyOn(Server.prototype, 'listen');
  await portFor({ listen: undefined, port: 0, url: 'https://play.example/' });
  expect(listen.mock.calls).toEqual([[{ port: 0, host: '127.0.0.1' }]]);
  listen.mockRestore();
});

test('without ssh, no key is asked for and none is offered', async () => {
  const hostKey = jest.fn();
  const options = { listen: '127.0.0.1', port: 0 };
  const doors = await openDoors(new FakeReception(), options, { page: PAGE, hostKey });
  await doors.close();
  expect(doors.invitations).toEqual([{ url: `http://127.0.0.1:${doors.port}/${CODE}` }]);
  expect(hostKey).not.toHaveBeenCalled();
});

test.each(['page', 'ssh'] as const)('closing lets a farewell out on %s', async (door) => {
  const rig = await openRig({ ssh: 0 });
  const guest = await enter(rig, door);
  const stranger = await rawSocket(door === 'ssh' ? rig.sshPort : rig.port);
  guest.seen.link.close('hostLeft', 'Good night.');
  void rig.doors.close();
  await eventually(() => guest.farewell().includes('Good night.'));
  await closing(stranger);
  await expect(takenPort(rig.port)).resolves.toBe(rig.port);
});

test.each(['page', 'ssh'] as const)('closing cuts a guest who lingers on %s', async (door) => {
  const rig = await openRig({ ssh: 0 });
  const { seen, stall, resume } = await enter(rig, door);
  stall();
  seen.link.close('hostLeft', 'Good night.');
  const closed = rig.doors.close();
  rig.clock.advance(DOOR_LIMITS.lingerMs);
  await closed;
  expect([seen.closes, rig.clock.pending]).toEqual([1, 0]);
  resume();
});

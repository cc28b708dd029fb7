import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { range } from '../../src/core/lists';
import { startRace } from '../../src/match/start-match';
import { race } from '../support/boards';
import { newHome, putFile } from '../support/homes';
import { COMMAND, gameEnvironment, Pty, sleep, type PtyOptions } from '../support/pty';
import { installTarball } from '../support/tarball';
import { medians, median, note, ratioTarget, target } from './report';

const NSNAKE = '/usr/games/nsnake';

/** Milliseconds from starting node on a pty until it has printed `mark`, or else has ended. */
function timeToOutput(args: string[], home: string, mark?: string) {
  return new Promise<number>((resolve) => {
    const start = performance.now();
    const child = spawn(process.execPath, args, { cols: 80, rows: 24, env: gameEnvironment(home) });
    let output = '';
    let seenAfter: number | undefined;
    child.onData((data) => {
      if (!mark || seenAfter || !(output += data).includes(mark)) return;
      seenAfter = performance.now() - start;
      child.kill('SIGTERM');
    });
    child.onExit(() => resolve(seenAfter ?? performance.now() - start));
  });
}

async function firstFrame() {
  const { command } = installTarball();
  const [empty, full] = [newHome(), newHome()];
  const seats = ['A', 'B'].map((name) => ({ name, player: 'human' as const }));
  const record = startRace(race('classic'), 'classic', seats).toRecord();
  for (const index of range(1000)) putFile(join(full, 'saves', `${index}.json`), record);
  const [frame, crowded, bare] = await medians(
    25,
    () => timeToOutput([command], empty, 'Quit'),
    () => timeToOutput([command], full, 'Quit'),
    () => timeToOutput(['-e', '0'], empty),
  );
  ratioTarget('first frame of the installed tarball, against node -e 0', frame, bare, 4);
  ratioTarget('first frame with 1,000 saves, against none', crowded, frame, 1.1);
}

/** The median time from a key in a menu to the first byte of its answer. */
async function keyLatency(options: PtyOptions, ready: string) {
  const pty = new Pty([], options);
  await pty.until(ready);
  const samples: number[] = [];
  for (const index of range(60)) {
    await sleep(40 + (index % 7) * 3);
    const start = performance.now();
    await new Promise<void>((resolve) => {
      const listener = pty.process.onData(() => resolve(listener.dispose()));
      pty.type(index % 2 === 0 ? '\x1bOB' : '\x1bOA');
    });
    samples.push(performance.now() - start);
  }
  await pty.kill();
  return median(samples);
}

async function latency() {
  const ours = await keyLatency({}, 'Quit');
  if (!existsSync(NSNAKE))
    return note('key to screen', `${ours.toFixed(1)} ms (nsnake is not installed)`);
  const theirs = await keyLatency({ program: [NSNAKE], env: { HOME: newHome() } }, 'Arcade Mode');
  ratioTarget('key to screen, against nsnake', ours, theirs, 1);
}

async function idle() {
  const pty = new Pty(['play', 'classic', '--seats', 'human:Ann,human:Bob']);
  await pty.until('50%');
  await sleep(1000);
  const status = `/proc/${pty.process.pid}/status`;
  const wakeUps = () =>
    existsSync(status)
      ? Number(/voluntary_ctxt_switches:\s*(\d+)/.exec(readFileSync(status, 'utf8'))![1])
      : 0;
  const [bytes, wakes] = [pty.output.length, wakeUps()];
  await sleep(3000);
  const [sent, woken] = [pty.output.length - bytes, wakeUps() - wakes];
  target(
    'three idle seconds',
    `${sent} bytes, ${woken} wake-ups`,
    'none',
    sent === 0 && woken === 0,
  );
  await pty.kill();
}

async function snakeSteps() {
  const [stepMs, steps] = [50, 400];
  const level = {
    ...JSON.parse(readFileSync(join(COMMAND, '../../boards/snake.json'), 'utf8')),
    rules: { stepMs },
  };
  const pty = new Pty([
    'play',
    putFile(join(newHome(), 'fast.json'), level),
    '--seats',
    'expert',
    '--seed',
    'bench',
    '--lang',
    'zh',
  ]);
  await pty.until('得分');
  await sleep(500);
  const times: number[] = [];
  let bytes = 0;
  pty.process.onData((data) => {
    if (times.length <= steps) bytes += Buffer.byteLength(data);
    if (performance.now() - (times.at(-1) ?? 0) > stepMs / 5) times.push(performance.now());
  });
  await pty.until(() => times.length > steps, 60_000);
  await pty.kill();
  ratioTarget(
    `${steps} snake steps, against their nominal time`,
    times[steps] - times[0],
    steps * stepMs,
    1.005,
  );
  target(
    'bytes a snake step',
    (bytes / (steps + 1)).toFixed(0),
    'under 100',
    bytes / (steps + 1) < 100,
  );
}

export async function terminal() {
  await firstFrame();
  await latency();
  await idle();
  await snakeSteps();
}

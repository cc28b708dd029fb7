import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/**
 * Whether the shell has given the terminal to another job. Reading it or setting its mode would
 * then stop us inside that call, where no signal handler runs.
 */
export function isInBackground(): boolean {
  if (process.platform === 'win32') return false;
  try {
    const [ours, terminals] = processGroups().map(Number);
    return terminals > 0 && terminals !== ours;
  } catch {
    return false;
  }
}

/** Our process group and the terminal's. Node has no tcgetpgrp. */
function processGroups(): string[] {
  if (process.platform === 'linux') {
    const stat = readFileSync('/proc/self/stat', 'latin1');
    const [, , group, , , terminalGroup] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [group, terminalGroup];
  }
  const args = ['-o', 'pgid=', '-o', 'tpgid=', '-p', String(process.pid)];
  return execFileSync('/bin/ps', args, { encoding: 'utf8', stdio: 'pipe' }).trim().split(/\s+/);
}

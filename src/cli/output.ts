import { fstatSync, writeFileSync } from 'node:fs';
import { errorCode } from '../storage/disk';

/** Node's own stream says nothing when a disk takes only the first part of a text. */
export function writeOut(text: string): void {
  const { stdout } = process;
  try {
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else stdout.write(text);
  } catch (error) {
    stdout.emit('error', error);
  }
}

/** Reports the first failure of standard output. A reader such as `head` is free to leave early. */
export function onOutputFailure(report: (code: string) => void): void {
  const ignore = (): void => undefined;
  process.stdout.on('error', ignore).once('error', (error) => {
    if (errorCode(error) !== 'EPIPE') report(errorCode(error));
  });
}

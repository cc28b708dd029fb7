#!/usr/bin/env node
import { CommandError, createContext, EXIT, warn } from './context';
import { onOutputFailure } from './output';

async function main(args: readonly string[]): Promise<void> {
  const context = createContext(args);
  onOutputFailure((code) => {
    warn(context.messages.cli.outputFailed(code));
    process.exitCode = EXIT.failed;
  });
  try {
    // The menu is on the screen sooner without the argument parser.
    if (args.length === 0) (await import('./full-screen')).runFullScreen(context);
    else await (await import('./program')).runProgram(context, args);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    warn(error.message);
    process.exitCode = error.status;
  }
}

void main(process.argv.slice(2));

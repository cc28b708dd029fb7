import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { LIMITS } from '../boards/format/limits';
import { LIST_KINDS } from '../boards/lists/request';
import { packageRoot } from '../boards/package-root';
import { respell, suggest } from '../boards/source/suggest';
import { PAPERS } from '../print/request';
import { pageAddress, type DoorOptions } from '../room/doors';
import { GLYPH_MODES, PACES, PICTURE_MODES, THEMES } from '../storage/settings-format';
import { LANGUAGES } from '../text/common/language';
import { narrowRuler } from '../text/common/ruler';
import type { Messages } from '../text/messages';
import type { AnalyzeOptions } from './analyze';
import { CommandError, EXIT, warn, type Context, type Flags } from './context';
import { columnsIn, encodingIn } from './list-options';
import type { NewOptions } from './new';
import { writeOut } from './output';
import type { PrintOptions } from './print';
import type { ReportOptions } from './report';
import type { ServeOptions } from './serve';
import type { SimulateOptions } from './simulate';

function oneOf(
  flag: string,
  words: readonly string[],
  description: string,
  { cli }: Messages,
): Option {
  return new Option(`${flag} <${words.join('|')}>`, description).argParser((typed) => {
    const word = respell(typed, words);
    if (word === undefined) throw new InvalidArgumentError(cli.oneOf(words));
    return word;
  });
}

function count(flags: string, most: number, description: string, { cli }: Messages): Option {
  return new Option(flags, description).argParser((typed) => {
    const number = Number(typed);
    if (!Number.isInteger(number) || number < 1 || number > most)
      throw new InvalidArgumentError(cli.wholeNumber(most));
    return number;
  });
}

/** How many can be had depends on the players, so the order itself states the range. */
function minutesOption(messages: Messages): Option {
  return new Option('--minutes <n>', messages.cli.options.minutes).argParser((typed) => {
    const minutes = Number(typed);
    if (!Number.isFinite(minutes) || minutes < 1)
      throw new InvalidArgumentError(messages.orders.badMinutes);
    return minutes;
  });
}

function port(flags: string, description: string, { cli }: Messages): Option {
  return new Option(flags, description).argParser((typed) => {
    if (!/^\d{1,5}$/.test(typed) || Number(typed) > 65_535)
      throw new InvalidArgumentError(cli.badPort);
    return Number(typed);
  });
}

function withDoorOptions(command: Command, messages: Messages): Command {
  const { options, badUrl, badProxy, proxyNeedsListen } = messages.cli;
  const url = (typed: string): string => {
    const parsed = URL.canParse(typed) ? new URL(typed) : undefined;
    if (
      !parsed ||
      !/^https?:$/.test(parsed.protocol) ||
      parsed.search ||
      parsed.hash ||
      parsed.username
    )
      throw new InvalidArgumentError(badUrl);
    return parsed.href;
  };
  const proxy = (typed: string): string => {
    if (!isIP(typed)) throw new InvalidArgumentError(badProxy);
    return typed;
  };
  return command
    .option('--listen <address>', options.listen)
    .addOption(port('--port <n>', options.port, messages))
    .addOption(port('--ssh <port>', options.ssh, messages))
    .option('--url <public>', options.url, url)
    .option('--proxy <address>', options.proxy, proxy)
    .hook('preAction', () => {
      const given = command.opts<DoorOptions>();
      if (given.proxy && pageAddress(given) !== given.listen)
        throw new CommandError(proxyNeedsListen, EXIT.usage);
    });
}

function version(): string {
  const manifest = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8')) as {
    version: string;
  };
  return manifest.version;
}

/** The commands and their options, described in the user's language. */
function createProgram(context: Context): Command {
  const { messages, storage } = context;
  const { commands, options, titles, usageError } = messages.cli;
  const pace = (): Option => oneOf('--pace', PACES, options.pace, messages);
  const program = new Command('flight-chess')
    .description(commands.main)
    .exitOverride()
    .configureOutput({ writeOut, outputError: (text) => warn(usageError(text.trim())) })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => titles[title] ?? title,
      displayWidth: (text) => narrowRuler.width(text),
    })
    .helpOption('-h, --help', options.help)
    .helpCommand('help [command]', options.help)
    .version(version(), '-V, --version', options.version)
    .addOption(oneOf('--lang', LANGUAGES, options.lang, messages))
    .addOption(oneOf('--theme', THEMES, options.theme, messages))
    .addOption(oneOf('--glyphs', GLYPH_MODES, options.glyphs, messages))
    .addOption(oneOf('--pictures', PICTURE_MODES, options.pictures, messages))
    .hook('preAction', (_, command) => {
      const { lang, theme, glyphs, pictures, pace } = command.optsWithGlobals<
        Flags & { lang?: Flags['language'] }
      >();
      storage.settings.override({ language: lang, theme, glyphs, pictures, pace });
    });

  // With an action of its own, the program would take an unknown command for an argument.
  program.allowExcessArguments().action(async () => {
    const [unknown] = program.args;
    if (unknown === undefined) return (await import('./full-screen')).runFullScreen(context);
    const known = program.commands.map((command) => command.name());
    throw new CommandError(
      messages.cli.unknownCommand(unknown, suggest(unknown, known)),
      EXIT.usage,
    );
  });
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).allowExcessArguments(false);

  command('play <board>', commands.play)
    .option('--seats <list>', options.seats)
    .option('--seed <text>', options.seed)
    .addOption(pace())
    .action(async (board: string, given: { seats?: string; seed?: string }) =>
      (await import('./play')).play(context, board, given),
    );
  command('resume', commands.resume)
    .addOption(pace())
    .action(async () => (await import('./resume')).resume(context));
  withDoorOptions(command('host [board]', commands.host), messages).action(
    async (board: string | undefined, given: DoorOptions) =>
      (await import('./host')).host(context, board, given),
  );
  withDoorOptions(command('serve', commands.serve), messages)
    .option('--boards <ids...>', options.sharedBoards)
    .option('--new-link', options.newLink)
    .option('--json', options.linkAsJson)
    .action(async (given: ServeOptions) => (await import('./serve')).serve(context, given));
  command('replay <file>', commands.replay).action(async (file: string) =>
    (await import('./replay')).replay(context, file),
  );
  command('new <id>', commands.new)
    .option('--from <list|board>', options.from)
    .addOption(oneOf('--as', LIST_KINDS, options.as, messages))
    .option('--columns <roles>', options.columns, (typed) => columnsIn(typed, messages))
    .option('--encoding <name>', options.encoding, (typed) => encodingIn(typed, messages))
    .addOption(minutesOption(messages))
    .addOption(count('--players <n>', LIMITS.players, options.orderedPlayers, messages))
    .option('--seed <text>', options.orderedSeed)
    .action(async (id: string, given: NewOptions) =>
      (await import('./new')).newBoard(context, id, given),
    );
  command('check <files...>', commands.check).action(async (files: string[]) =>
    (await import('./check')).check(context, files),
  );
  command('print <board>', messages.print.command)
    .requiredOption('--out <file>', messages.print.options.out)
    .addOption(oneOf('--paper', PAPERS, messages.print.options.paper, messages))
    .option('--seed <text>', messages.print.options.seed)
    .action(async (board: string, given: PrintOptions) =>
      (await import('./print')).printToFile(context, board, given),
    );
  command('report [file]', messages.lesson.report.command)
    .option('--json', options.json)
    .addOption(new Option('--csv', messages.lesson.report.csv).conflicts('json'))
    .action(async (file: string | undefined, given: ReportOptions) =>
      (await import('./report')).report(context, file, given),
    );
  command('analyze <board>', commands.analyze)
    .addOption(count('--players <n>', LIMITS.players, options.players, messages))
    .option('--seed <text>', options.seed)
    .option('--json', options.json)
    .action(async (board: string, given: AnalyzeOptions) =>
      (await import('./analyze')).analyzeBoard(context, board, given),
    );
  command('simulate <board>', commands.simulate)
    .addOption(count('--games <n>', 1e9, options.games, messages).makeOptionMandatory())
    .option('--seats <list>', options.bots)
    .option('--seed <text>', options.seed)
    .addOption(count('--threads <n>', 256, options.threads, messages))
    .option('--json', options.json)
    .action(async (board: string, given: SimulateOptions) =>
      (await import('./simulate')).simulate(context, board, given),
    );
  return program;
}

export async function runProgram(context: Context, args: readonly string[]): Promise<void> {
  try {
    await createProgram(context).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) process.exitCode = EXIT.usage;
  }
}

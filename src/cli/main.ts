import { CommanderError } from 'commander';
import { respell } from '../boards/source/suggest';
import { placesFor } from '../storage/places';
import { Storage } from '../storage/storage';
import { LANGUAGES, localeLanguage, type Language } from '../text/common/language';
import { messagesFor } from '../text/messages';
import { CommandError, EXIT, warn } from './context';
import { runFullScreen } from './full-screen';
import { onOutputFailure } from './output';
import { createProgram } from './program';

/** Read before the other arguments, since the help and the usage errors are in that language. */
function languageFlag(args: readonly string[]): Language | undefined {
  const words = args.flatMap((arg) => (arg.startsWith('--lang=') ? arg.split('=') : [arg]));
  const at = words.lastIndexOf('--lang');
  return at < 0 ? undefined : respell(words.at(at + 1) ?? '', LANGUAGES);
}

async function main(args: readonly string[]): Promise<void> {
  const storage = new Storage(placesFor(process.env));
  const locale = localeLanguage(process.env);
  const setting = storage.settings.get('language');
  const messages = messagesFor(languageFlag(args) ?? (setting === 'auto' ? locale : setting));
  onOutputFailure((code) => {
    warn(messages.cli.outputFailed(code));
    process.exitCode = EXIT.failed;
  });
  try {
    const context = { messages, locale, storage };
    // The menu is on the screen sooner without the argument parser.
    if (args.length === 0) runFullScreen(context);
    else await createProgram(context).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      if (error.exitCode !== 0) process.exitCode = EXIT.usage;
    } else if (error instanceof CommandError) {
      warn(error.message);
      process.exitCode = error.status;
    } else {
      throw error;
    }
  }
}

void main(process.argv.slice(2));

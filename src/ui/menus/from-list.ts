import { linesOf } from '../../boards/lists/items';
import { readListFile, readListText } from '../../boards/lists/read-list';
import type { Reading } from '../../boards/lists/reading';
import { ListError, Unclear, type ListRequest } from '../../boards/lists/request';
import { existingPath } from '../../storage/typed-path';
import type { Input } from '../../terminal/keys';
import { MAX_PASTE } from '../../terminal/sequences';
import { printable } from '../../text/common/ruler';
import type { Messages } from '../../text/messages';
import { bind, type Binding, type Intent } from '../shell/intents';
import type { Looks, Shell } from '../shell/scene';
import { PromptScene } from '../widgets/dialogs';
import { ListChoices, type ListSource } from './list-choices';
import { ColumnsScene } from './list-columns';
import { UnderstoodScene } from './list-understood';

const PASTE_SHOWN = { lines: 8, columns: 60 };

/** How a list came, so that the way back from its preview finds it again. */
interface Given {
  readonly path?: string;
  readonly pasted?: string;
  /** What its owner has said of it. */
  readonly request?: ListRequest;
}

/** A paste that was left at the prompt, so that one Esc too many does not lose it. */
const leftPastes = new WeakMap<Shell, Given>();

/** A key that goes on with the list. */
export interface ListUse {
  readonly intent: Intent;
  readonly label: string;
  /** `close` leaves the screen of what was understood. */
  readonly run: (reading: Reading, close: () => void) => void;
}

/** Takes a list by its path or pasted, and shows what was understood. */
export function askForList(shell: Shell, uses: readonly ListUse[]): void {
  const { lists, hints } = shell.messages;
  const prompt = (given: Given): void => {
    if (given.pasted !== undefined) leftPastes.set(shell, given);
    shell.push(new ListPrompt(shell, given, show));
  };
  const show = (found: Reading | Unclear, given: Given): void => {
    leftPastes.delete(shell);
    const request = found instanceof Unclear ? (given.request ?? {}) : found.request;
    const instead = (next: () => void) => (): void => {
      shell.pop();
      next();
    };
    const toPrompt = (said = request): void => instead(() => prompt({ ...given, request: said }))();
    const settle = (back: (said: ListRequest) => void): void => {
      const done = (reading: Reading): void => instead(() => show(reading, given))();
      const choices = new ListChoices(sourceOf(given), request, found);
      shell.push(new ColumnsScene(shell, choices, { done, back }));
    };
    if (found instanceof Unclear) return settle(toPrompt);
    // What was said of the list is not lost by one step back.
    const isSettled = Object.keys(request).length > 0;
    const here = instead(() => show(found, given));
    const keys: Binding[] = [
      ...uses.map(({ intent, label, run }) =>
        bind(intent, label, () => run(found, () => scene.leave())),
      ),
      bind(
        'columns',
        lists.columns.open,
        instead(() => settle(here)),
      ),
      bind('back', hints.back, isSettled ? instead(() => settle(toPrompt)) : () => toPrompt()),
    ];
    const scene = new UnderstoodScene(shell, found, keys);
    shell.push(scene);
    // A key too many must not pass over what needs checking.
    if (found.worded(shell.messages).some(({ doubtful }) => doubtful)) shell.awaitQuiet();
  };
  prompt(leftPastes.get(shell) ?? {});
}

/** The prompt's words: what to give it, or else the start of the paste that it holds. */
function promptFor({ pasted }: Given, { messages, theme }: Looks): string {
  if (pasted === undefined) return messages.lists.prompt;
  const lines = linesOf(pasted).filter(({ text }) => text.trim() !== '');
  const shown = lines
    .slice(0, PASTE_SHOWN.lines)
    .map(({ text }) =>
      theme.ruler.truncate(printable(text.replaceAll('\t', ' ')), PASTE_SHOWN.columns),
    );
  const more = lines.length - shown.length;
  const rest = more > 0 ? [messages.lists.more(more)] : [];
  return [...shown, ...rest, '', messages.lists.pasteKept(lines.length)].join('\n');
}

function sourceOf({ path = '', pasted }: Given): ListSource {
  return (request) => {
    try {
      const file = existingPath(path);
      if (pasted === undefined && !file) return new ListError((words) => words.noSuchFile);
      const reading =
        pasted === undefined
          ? readListFile(file ?? '', request)
          : readListText(pasted, '', request);
      return reading ?? new ListError((words) => words.notAList);
    } catch (error) {
      if (!(error instanceof ListError)) throw error;
      return error;
    }
  };
}

/** A list, also one that is unclear, or else why there is none. */
function attempt(given: Given, messages: Messages): Reading | Unclear | string {
  const found = sourceOf(given)(given.request ?? {});
  return found instanceof ListError && !(found instanceof Unclear) ? found.saying(messages) : found;
}

class ListPrompt extends PromptScene {
  constructor(
    private readonly host: Shell,
    given: Given,
    private readonly show: (found: Reading | Unclear, given: Given) => void,
  ) {
    const { messages } = host;
    const meant = (typed: string): Given =>
      typed.trim() === (given.pasted === undefined ? given.path?.trim() : '')
        ? given
        : { path: typed };
    let found: Reading | Unclear | string;
    super(host, {
      title: messages.lists.title,
      text: promptFor(given, host),
      initial: given.path ?? '',
      problem: (typed) => {
        found = attempt(meant(typed), messages);
        return typeof found === 'string' ? found : undefined;
      },
      accept: (typed) => typeof found !== 'string' && show(found, meant(typed)),
    });
  }

  /** A paste of one line is a path, as when a file is dragged in, unless it is JSON. */
  override intercept(input: Input): boolean {
    if (input.type !== 'paste' || !/[\r\n\t]|^[[{] *["{[]/.test(input.text.trim()))
      return super.intercept(input);
    const { messages } = this.host;
    // The terminal's reader has cut a paste of that length, perhaps by half a character more.
    const found =
      input.text.length >= MAX_PASTE - 1
        ? messages.lists.pasteTooLong
        : attempt({ pasted: input.text }, messages);
    if (typeof found === 'string') this.refuse(found);
    else {
      this.host.pop();
      this.show(found, { pasted: input.text });
    }
    return true;
  }
}

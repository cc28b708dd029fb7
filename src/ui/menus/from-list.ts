import { linesOf } from '../../boards/lists/items';
import type { Move } from '../../boards/lists/moves';
import { readListFile, readListText } from '../../boards/lists/read-list';
import { ListError, type Reading } from '../../boards/lists/reading';
import type { Remark } from '../../boards/lists/remarks';
import type { Effect } from '../../race/effect';
import { existingPath } from '../../storage/typed-path';
import type { Input } from '../../terminal/keys';
import { MAX_PASTE } from '../../terminal/sequences';
import { inLanguage } from '../../text/common/language';
import { printable } from '../../text/common/ruler';
import { describeEffect } from '../../text/describe-effect';
import type { Messages } from '../../text/messages';
import { BLANK_LINE, type Paragraph } from '../canvas/paragraphs';
import { bind, type Binding, type Intent } from '../shell/intents';
import type { Looks, Shell } from '../shell/scene';
import { PromptScene } from '../widgets/dialogs';
import { heading, TextScene } from '../widgets/help';

/** Of each deck. Enough to see that the right column was read. */
const CARDS_SHOWN = 100;

const PASTE_SHOWN = { lines: 8, columns: 60 };

/** How a list came, so that the way back from its preview finds it again. */
interface Given {
  readonly path?: string;
  readonly pasted?: string;
}

/** A key that goes on with the list. */
export interface ListUse {
  readonly intent: Intent;
  readonly label: string;
  /** `close` leaves the screen of what was understood, which must be on top. */
  readonly run: (reading: Reading, close: () => void) => void;
}

/** Takes a list by its path or pasted, and shows what was understood. */
export function askForList(shell: Shell, uses: readonly ListUse[]): void {
  const prompt = (given: Given): void => shell.push(new ListPrompt(shell, given, show));
  const show = (reading: Reading, given: Given): void => {
    const keys = uses.map(({ intent, label, run }) =>
      bind(intent, label, () => run(reading, () => shell.pop())),
    );
    const back = (): void => {
      shell.pop();
      prompt(given);
    };
    shell.push(
      new UnderstoodScene(shell, reading, [...keys, bind('back', shell.messages.hints.back, back)]),
    );
  };
  prompt({});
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

/** A list, or why there is none. */
function attempt(read: () => Reading | undefined, messages: Messages): Reading | string {
  try {
    return read() ?? messages.lists.notAList;
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    return error.saying(messages);
  }
}

class ListPrompt extends PromptScene {
  constructor(
    private readonly host: Shell,
    given: Given,
    private readonly show: (reading: Reading, given: Given) => void,
  ) {
    const { messages } = host;
    const { pasted } = given;
    let found: Reading | string;
    super(host, {
      title: messages.lists.title,
      text: promptFor(given, host),
      initial: given.path ?? '',
      problem: (typed) => {
        const path = existingPath(typed);
        if (pasted !== undefined && typed.trim() === '')
          found = attempt(() => readListText(pasted), messages);
        else found = path ? attempt(() => readListFile(path), messages) : messages.lists.noSuchFile;
        return typeof found === 'string' ? found : undefined;
      },
      accept: (typed) =>
        typeof found !== 'string' && show(found, typed.trim() === '' ? given : { path: typed }),
    });
  }

  /** A paste of one line is a path, as when a file is dragged in. */
  override intercept(input: Input): boolean {
    if (input.type !== 'paste' || !/[\r\n\t]/.test(input.text.trim()))
      return super.intercept(input);
    const { messages } = this.host;
    // The terminal's reader has cut a paste of that length, perhaps by half a character more.
    const found =
      input.text.length >= MAX_PASTE - 1
        ? messages.lists.pasteTooLong
        : attempt(() => readListText(input.text), messages);
    if (typeof found === 'string') this.refuse(found);
    else {
      this.host.pop();
      this.show(found, { pasted: input.text });
    }
    return true;
  }
}

class UnderstoodScene extends TextScene {
  constructor(
    host: Shell,
    reading: Reading,
    private readonly uses: readonly Binding[],
  ) {
    super(host, host.messages.lists.understoodTitle, understood(reading, host));
  }

  override bindings(): Binding[] {
    return [
      ...this.uses,
      ...super
        .bindings()
        .filter(({ intents }) => !intents.includes('confirm') && !intents.includes('back')),
    ];
  }
}

function understood(reading: Reading, looks: Looks): Paragraph[] {
  const { messages, theme } = looks;
  const { lists, language } = messages;
  const lead = [{ text: '- ', style: theme.dim }];
  const deck = (title: string, cards: readonly string[]): Paragraph[] => {
    if (cards.length === 0) return [];
    const shown = cards
      .slice(0, CARDS_SHOWN)
      .map((text) => ({ lead, text: text.replaceAll('\n', ' ') }));
    const more = cards.length - shown.length;
    const rest = more > 0 ? [{ text: lists.more(more), style: theme.dim }] : [];
    return [BLANK_LINE, heading(looks, title), ...shown, ...rest];
  };
  const questions = reading.questions.map(({ question, answer = '' }) =>
    lists.asked(
      inLanguage(question, language),
      [answer]
        .flat()
        .map((each) => inLanguage(each, language))
        .join(' + '),
    ),
  );
  // What needs checking comes first, so that a small screen shows it without scrolling.
  const remarks = reading.remarks
    .worded(messages)
    .sort((a, b) => Number(b.doubtful) - Number(a.doubtful));
  return [
    { text: reading.counts(messages), style: theme.strong },
    ...(reading.moves.length > 0 ? [{ text: describeMoves(reading.moves, messages) }] : []),
    ...remarks.flatMap((remark) => remarkLines(remark, looks)),
    ...deck(lists.decks.tasks, reading.tasks),
    ...deck(lists.decks.questions, questions),
  ];
}

/** A doubt has a mark as well as a colour, for screens without colours. */
function remarkLines({ text, doubtful, quotes }: Remark, { theme }: Looks): Paragraph[] {
  if (!doubtful) return [{ text }];
  const style = theme.ink('orange');
  return [
    { lead: [{ text: '! ', style: theme.error }], text, style },
    ...quotes.map((quote) => ({ lead: [{ text: '    ' }], text: quote, style: theme.strong })),
  ];
}

function effectOf({ kind, amount }: Move): Effect {
  const effects: Record<Move['kind'], Effect> = {
    forward: { kind: 'move', steps: amount },
    back: { kind: 'move', steps: -amount },
    skip: { kind: 'skip', turns: amount },
    restart: { kind: 'goto', step: 0 },
    again: { kind: 'rollAgain' },
    swap: { kind: 'swap' },
  };
  return effects[kind];
}

/** Each kind of move once, in the legend's words, so that a misread one shows. */
function describeMoves(moves: readonly Move[], messages: Messages): string {
  const kinds = new Set(moves.map((move) => describeEffect(effectOf(move), messages)));
  return messages.lists.moves([...kinds]);
}

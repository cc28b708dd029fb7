import type { Move } from '../../boards/lists/moves';
import type { Reading } from '../../boards/lists/reading';
import type { Remark } from '../../boards/lists/remarks';
import type { Rect } from '../../terminal/geometry';
import type { Messages } from '../../text/messages';
import { layOut, type Line, type Paragraph } from '../canvas/paragraphs';
import { deckTitle } from '../editor/deck-title';
import type { Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import { GUTTER, heading, TextScene, type Columns } from '../widgets/help';
import { cardRows } from './list-cards';
import { partsOf } from './list-preview';

/** Of each deck. Enough to see that the right column was read. */
const CARDS_SHOWN = 100;

/** One line of the smallest screen, so that the first cards show beneath the remarks. */
const PLAIN_REMARK_COLUMNS = 76;

/** From so many rows, remarks are shown whole. */
const ROOMY_ROWS = 30;

/** Three cards side by side, or four of a long list. */
const WIDEST = { short: 116, long: 156 };
const SHORT_LIST = 12;

/** What a list was understood as: its counts, what needs checking, and its cards. */
export class UnderstoodScene extends TextScene {
  private isGone = false;
  private laidOut: { size: string; columns: Columns } | undefined;

  constructor(
    private readonly host: Shell,
    private readonly reading: Reading,
    private readonly uses: readonly Binding[],
  ) {
    super(host, host.messages.lists.understoodTitle, []);
  }

  close(): void {
    this.isGone = true;
  }

  /** Keys go on while a board is written, so this may be covered by then, or gone. */
  leave(): void {
    if (this.isGone) return;
    this.host.home(this);
    this.host.pop();
  }

  override bindings(): Binding[] {
    return [
      ...this.uses,
      ...super
        .bindings()
        .filter(({ intents }) => !intents.includes('confirm') && !intents.includes('back')),
    ];
  }

  protected override columns(area: Rect): Columns {
    const size = `${area.width} ${area.height}`;
    if (this.laidOut?.size !== size) {
      const widest = WIDEST[this.reading.cards.length > SHORT_LIST ? 'long' : 'short'];
      const width = Math.min(widest, area.width) - GUTTER;
      this.laidOut = { size, columns: { width, lines: [this.linesIn(width, area.height - 2)] } };
    }
    return this.laidOut.columns;
  }

  private linesIn(width: number, height: number): Line[] {
    const { host, reading } = this;
    const { messages, theme } = host;
    const text = (...paragraphs: Paragraph[]): Line[] => layOut(paragraphs, width, theme.ruler);
    const top = text(...summaryOf(reading, host));
    const decks = [...reading.decks, ['questions', reading.questions] as const].filter(
      ([, cards]) => cards.length > 0,
    );
    const room = { width, height: (height - top.length) / decks.length - 2 };
    const below = decks.flatMap(([key, cards]) => {
      const shown = cards.slice(0, CARDS_SHOWN).map((card) => partsOf(card, messages));
      const more = cards.length - shown.length;
      return [
        [],
        ...text(heading(host, deckTitle(key, messages))),
        ...cardRows(shown, room, theme).flatMap((lines, row) => (row ? [[], ...lines] : lines)),
        ...(more > 0 ? text({ text: messages.lists.more(more), style: theme.dim }) : []),
      ];
    });
    return [...top, ...below];
  }
}

function summaryOf(reading: Reading, shell: Shell): Paragraph[] {
  const { messages, theme } = shell;
  // What needs checking comes first, so that a small screen shows it without scrolling.
  const remarks = reading.worded(messages).sort((a, b) => Number(b.doubtful) - Number(a.doubtful));
  const keepsOrder = reading.questions.some(({ keepOrder }) => keepOrder);
  return [
    { text: reading.counts(messages), style: theme.strong },
    ...(reading.moves.length > 0 ? [{ text: describeMoves(reading.moves, messages) }] : []),
    ...remarks.flatMap((remark) => remarkLines(remark, shell)),
    ...(keepsOrder ? [{ text: messages.lists.lettersKept, style: theme.dim }] : []),
  ];
}

/** A doubt has a mark as well as a colour, for screens without colours. */
function remarkLines({ text, doubtful, quotes }: Remark, { theme, display }: Shell): Paragraph[] {
  if (!doubtful) {
    const whole = [text, ...quotes].join(' ');
    const isRoomy = display.size.height >= ROOMY_ROWS;
    const shown = isRoomy ? whole : theme.ruler.truncate(whole, PLAIN_REMARK_COLUMNS);
    return [{ text: shown, style: theme.dim }];
  }
  const lead = [{ text: '    ' }];
  const style = theme.ink('orange');
  return [
    { lead: [{ text: '! ', style: theme.error }], text, style },
    ...quotes.map((quote) => ({ lead, text: quote, style: theme.strong })),
  ];
}

/** Each kind of move once, in the legend's words, so that a misread one shows. */
function describeMoves(moves: readonly Move[], { effects, lists }: Messages): string {
  const words: Record<Move['kind'], (amount: number) => string> = {
    forward: effects.forward,
    back: effects.back,
    skip: effects.skip,
    restart: () => effects.toStart(),
    again: () => effects.rollAgain,
    swap: () => effects.swap(effects.leader(true), true),
  };
  return lists.moves([...new Set(moves.map(({ kind, amount }) => words[kind](amount)))]);
}

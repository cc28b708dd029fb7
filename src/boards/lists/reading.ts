import type { Messages } from '../../text/messages';
import { moveDoubt, moveIn, type Move } from './moves';
import { Remarks } from './remarks';
import { ListError, type Layout, type ListRequest } from './request';

const MB = 1024 * 1024;

/** A board needs a little of its 1 MB for more than cards. A workbook is held to its limit unpacked too. */
export const LIST_LIMITS = { entries: 5000, textBytes: MB, cardBytes: 1e6, workbookBytes: 8 * MB };

export const tooLong = (): ListError =>
  new ListError((words) => words.tooLong(LIST_LIMITS.entries, LIST_LIMITS.textBytes / MB));
export const workbookTooLarge = (): ListError =>
  new ListError((words) => words.workbookTooLarge(LIST_LIMITS.workbookBytes / MB));

export interface Question {
  readonly question: string;
  options?: string[];
  answer?: string | string[];
  explanation?: string;
  keepOrder?: true;
}

/** What has been found in a list so far, and everything about it that its owner should be told. */
export class Reading extends Remarks {
  /** The tasks, by their deck's key. */
  readonly decks = new Map<string, string[]>();
  readonly questions: Question[] = [];
  readonly moves: Move[] = [];
  /** Every entry as a card, also the moves, for a deck that is to take them all. */
  readonly cards: (string | Question)[] = [];
  /** The first heading. */
  title: string | undefined;
  /** Where tasks go that name no deck of their own. */
  deck = 'tasks';
  /** The first table's columns, and the encoding if it was not Unicode. */
  readonly tried: { layout?: Layout; encoding?: string } = {};
  private readonly seen = new Set<string>();

  /** `fileName` is without its extension. */
  constructor(
    readonly request: ListRequest,
    readonly fileName?: string,
  ) {
    super();
  }

  /** A question, a task, or a move if a text is nothing else. */
  add(row: number, card: string | Question, deck = this.deck): void {
    if (this.cards.push(card) > LIST_LIMITS.entries) throw tooLong();
    const move = typeof card === 'string' && moveIn(card);
    if (move) return void this.moves.push(move);
    const key = JSON.stringify(card);
    if (this.seen.has(key)) this.note(row, 'repeated', textOf(card));
    this.seen.add(key);
    if (typeof card !== 'string') return void this.questions.push(card);
    const doubt = moveDoubt(card);
    if (doubt) this.note(row, doubt, card);
    if (!this.decks.get(deck)?.push(card)) this.decks.set(deck, [card]);
  }

  counts({ lists }: Messages): string {
    const [questions, moves] = [this.questions.length, this.moves.length];
    return lists.understood(this.cards.length - questions - moves, questions, moves);
  }

  /** What was understood: the counts, and then each remark above the rows that it quotes. */
  report(messages: Messages): string[] {
    const lines = this.worded(messages).map(({ text, quotes }) => [text, ...quotes].join('\n  '));
    return [this.counts(messages), ...lines.flatMap((line) => line.split('\n'))];
  }
}

export const textOf = (card: string | Question): string =>
  typeof card === 'string' ? card : card.question;

/** Whether more than half pass the test. */
export function most<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** With single spaces and breaks, so that no later search can lose its way in a long run of them. */
export const tidy = (text: string): string =>
  text.replace(/\s{2,}|[^\S ]/g, (gap) => (/[\r\n]/.test(gap) ? '\n' : ' ')).trim();

import type { Messages } from '../../text/messages';
import type { CardDocument } from '../format/schema';
import { tidyText } from '../making/tidy-text';
import { mentionsMove, moveIn, type Move } from './moves';

const MB = 1024 * 1024;

export const LIST_LIMITS = {
  entries: 5000,
  textBytes: MB,
  /** The cards as they are written in the board, which needs a little of its 1 MB for the rest. */
  cardBytes: 1000 * 1000,
  /** Of a workbook's file, and of its cells once they are unpacked. */
  workbookBytes: 8 * MB,
} as const;

export type Saying = (messages: Messages) => string;

/** Why a list makes no board. */
export class ListError extends Error {
  constructor(readonly saying: Saying) {
    super('The list cannot be read.');
  }
}

/** A line of text or a row of a sheet, by the number that its own editor shows. */
export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

export type Doubt = keyof Messages['lists']['doubts'];
export type Question = Extract<CardDocument, { question: unknown }>;

/** What has been found in a list so far, and everything about it that its owner should be told. */
export class Reading {
  readonly tasks: string[] = [];
  readonly questions: Question[] = [];
  readonly moves: Move[] = [];
  /** Every entry as a card, also the moves, for a deck that is to take them all. */
  readonly cards: CardDocument[] = [];
  /** The first heading. */
  title: string | undefined;
  /** Named in remarks, where a workbook has several. */
  sheet: string | undefined;
  private readonly remarks: Saying[] = [];
  private readonly doubts = new Map<string, number[]>();
  private readonly seen = new Set<string>();

  /** A task, or a move if it is nothing else. */
  addLine(row: number, written: string): void {
    const text = written.trim();
    const move = moveIn(text);
    this.cards.push(text);
    if (move) {
      this.moves.push(move);
      return this.checkSize();
    }
    if (mentionsMove(text)) this.doubt(row, 'partlyMove');
    this.tasks.push(text);
    this.added(row, text);
  }

  addQuestion(row: number, card: Question): void {
    this.questions.push(card);
    this.cards.push(card);
    this.added(row, card);
  }

  heading(row: number, text: string): void {
    this.title ??= text;
    this.remark(({ lists }) => lists.heading(row, text));
  }

  remark(saying: Saying): void {
    const { sheet } = this;
    this.remarks.push(
      sheet === undefined ? saying : (messages) => messages.lists.inSheet(sheet, saying(messages)),
    );
  }

  /** Rows that raise the same doubt are named together. */
  doubt(row: number, doubt: Doubt): void {
    const key = `${doubt} ${this.sheet}`;
    const known = this.doubts.get(key);
    if (known) {
      if (known.at(-1) !== row) known.push(row);
      return;
    }
    const rows = [row];
    this.doubts.set(key, rows);
    this.remark(({ lists }) => lists.inRows(runsOf(rows), rows.length, lists.doubts[doubt]));
  }

  get size(): number {
    return this.tasks.length + this.questions.length + this.moves.length;
  }

  /** The room that the cards take in a board's file. */
  get cardBytes(): number {
    const decks = { tasks: this.tasks, questions: this.questions };
    return Buffer.byteLength(tidyText({ decks }));
  }

  /** What was understood: the counts, and then each remark. */
  report(messages: Messages): string[] {
    return [
      messages.lists.understood(this.tasks.length, this.questions.length, this.moves.length),
      ...this.remarks.map((saying) => saying(messages)),
    ];
  }

  private added(row: number, card: CardDocument): void {
    const key = JSON.stringify(card);
    if (this.seen.has(key)) this.doubt(row, 'repeated');
    this.seen.add(key);
    this.checkSize();
  }

  private checkSize(): void {
    if (this.size > LIST_LIMITS.entries) throw tooLong();
  }
}

export function tooLong(): ListError {
  return new ListError(({ lists }) =>
    lists.tooLong(LIST_LIMITS.entries, LIST_LIMITS.textBytes / MB),
  );
}

export function workbookTooLarge(): ListError {
  return new ListError(({ lists }) => lists.workbookTooLarge(LIST_LIMITS.workbookBytes / MB));
}

/** Whether more than half pass the test. */
export function most<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** 3, 4, 5, 9 as "3-5" and "9". */
function runsOf(rows: readonly number[]): string[] {
  const runs: [first: number, last: number][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run?.[1] === row - 1) run[1] = row;
    else runs.push([row, row]);
  }
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`));
}

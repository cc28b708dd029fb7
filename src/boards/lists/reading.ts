import type { Messages } from '../../text/messages';
import type { CardDocument } from '../format/schema';
import { tidyText } from '../making/tidy-text';
import { isOutOfRange, mentionsMove, moveIn, type Move } from './moves';
import { Remarks, type Done, type Doubt, type Saying } from './remarks';

const MB = 1024 * 1024;

export const LIST_LIMITS = {
  entries: 5000,
  textBytes: MB,
  /** The cards as they are written in the board, which needs a little of its 1 MB for the rest. */
  cardBytes: 1000 * 1000,
  /** Of a workbook's file, and of its cells once they are unpacked. */
  workbookBytes: 8 * MB,
} as const;

/** 主题, 话题 and 标题 are a theme, a topic and a title. */
const QUIZ_NAME = /quiz|trivia|问答|测验|小测|试卷|(?<![主话标])题/i;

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
  /** Whether a heading, a header, a label such as "Q:" or its file's name says so. */
  isCalledQuiz = false;
  /** Where each task stood. */
  readonly taskRows: { sheet: string | undefined; row: number; text: string }[] = [];
  /** Named in remarks, where a workbook has several. */
  sheet: string | undefined;
  readonly remarks = new Remarks();
  private readonly seen = new Set<string>();

  /** `fileName` is without its extension. */
  constructor(readonly fileName?: string) {
    this.called(fileName ?? '');
  }

  /** A task, or a move if it is nothing else. */
  addLine(row: number, written: string): void {
    const text = written.trim();
    const move = moveIn(text);
    this.cards.push(text);
    if (move) {
      this.moves.push(move);
      return this.checkSize();
    }
    if (isOutOfRange(text)) this.doubt(row, 'outOfRange', text);
    else if (mentionsMove(text)) this.doubt(row, 'partlyMove', text);
    // Among plain lines, a title cannot be told from the first task.
    if (this.size === 0) this.called(text);
    this.tasks.push(text);
    this.taskRows.push({ sheet: this.sheet, row, text });
    this.added(row, text, text);
  }

  addQuestion(row: number, card: Question & { question: string }): void {
    this.questions.push(card);
    this.cards.push(card);
    this.added(row, card, card.question);
  }

  heading(row: number, text: string): void {
    this.title ??= text;
    this.called(text);
    this.remark(({ lists }) => lists.heading(row, text));
  }

  header(row: number, names: readonly string[]): void {
    this.called(names.join(' '));
    this.remark(({ lists }) => lists.header(row, names));
  }

  /** Takes note of a name that the list, or a part of it, goes by. */
  called(name: string): void {
    this.isCalledQuiz ||= QUIZ_NAME.test(name);
  }

  remark(saying: Saying): void {
    this.remarks.add(saying, this.sheet);
  }

  /** Says what was done with a row, where that needs no checking. */
  remarkOn(row: number, done: Done): void {
    this.remarks.addDone(done, this.sheet, row);
  }

  doubt(row: number, doubt: Doubt, text?: string): void {
    this.remarks.addDoubt(doubt, this.sheet, row, text);
  }

  get isQuiz(): boolean {
    return this.isCalledQuiz || this.questions.length > 0;
  }

  get size(): number {
    return this.tasks.length + this.questions.length + this.moves.length;
  }

  /** The room that the cards take in a board's file. */
  get cardBytes(): number {
    const decks = { tasks: this.tasks, questions: this.questions };
    return Buffer.byteLength(tidyText({ decks }));
  }

  counts({ lists }: Messages): string {
    return lists.understood(this.tasks.length, this.questions.length, this.moves.length);
  }

  /** What was understood: the counts, and then each remark above the rows that it quotes. */
  report(messages: Messages): string[] {
    const lines = this.remarks
      .worded(messages)
      .flatMap(({ text, quotes }) => [text, ...quotes.map((quote) => `  ${quote}`)]);
    return [this.counts(messages), ...lines];
  }

  private added(row: number, card: CardDocument, text: string): void {
    const key = JSON.stringify(card);
    if (this.seen.has(key)) this.doubt(row, 'repeated', text);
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

import type { Messages } from '../../text/messages';

/** What a column or a key holds. `answer0` and `answer1` count the options from 0 and from 1. */
export type Role = keyof Messages['lists']['columns']['roles'];

export const rolesIn = ({ lists }: Messages): Role[] => Object.keys(lists.columns.roles) as Role[];

export const LIST_KINDS = ['tasks', 'quiz'] as const;

/** What a list's owner says of it, where the file does not. */
export interface ListRequest {
  readonly as?: (typeof LIST_KINDS)[number];
  /** In the order of the columns, or each with the name in its header. */
  readonly columns?: readonly { readonly name?: string; readonly role: Role }[];
  /** Whether the first row is a header, whatever its names. */
  readonly hasHeader?: boolean;
  readonly encoding?: string;
}

/** A table's columns as they were taken, for a screen on which that can be changed. */
export interface Layout {
  readonly hasHeader: boolean | undefined;
  readonly rows: readonly { number: number; cells: readonly string[] }[];
  readonly columns: readonly { name: string; sample: string; role: Role }[];
}

export type Saying<T = string> = (words: Messages['lists'], messages: Messages) => T;

/** Why a list makes no board. */
export class ListError extends Error {
  constructor(private readonly why: Saying) {
    super('The list cannot be read.');
  }

  saying = (messages: Messages): string => this.why(messages.lists, messages);
}

/** The list can mean several things. The remedy names the flags that settle which. */
export class Unclear extends ListError {
  constructor(
    private readonly words: Saying<readonly [cause: string, remedy: string]>,
    readonly tried: { layout?: Layout; encoding?: string; rival?: string } = {},
  ) {
    super((...given) => words(...given)[0]);
  }

  remedy = (messages: Messages): string => this.words(messages.lists, messages)[1];
}

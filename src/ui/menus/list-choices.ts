import { textOf, type Reading } from '../../boards/lists/reading';
import {
  LIST_KINDS,
  ListError,
  Unclear,
  type Layout,
  type ListRequest,
  type Role,
} from '../../boards/lists/request';
import { ENCODINGS } from '../../boards/source/decode';
import type { Messages } from '../../text/messages';

/** Reads a list as asked. */
export type ListSource = (request: ListRequest) => Reading | ListError;

/** One of the things that an unclear list may mean. */
export interface Meaning {
  name(words: Messages['lists']['columns']): string;
  readonly wish: ListRequest;
  /** Whether it takes the options for the wrong answers alone. */
  readonly areWrong?: boolean;
  /** Only those that best tell the meanings apart. */
  readonly cards: Reading['cards'];
}

type Candidate = Omit<Meaning, 'cards'>;

/** Beyond so many columns, "a quiz" does not say which is the answer. */
const QUIZ_COLUMNS = 3;
const ANSWER_ROLES = ['answer0', 'answer1', 'answer-text'] as const;

/** The places of the columns that hold something. */
export const filledColumns = ({ columns }: Layout): number[] =>
  columns.flatMap(({ sample }, at) => (sample ? at : []));

/** The language that an encoding is used for, or else its own name. */
export const scriptOf = (encoding: string, { scripts }: Messages['lists']['columns']): string =>
  scripts[encoding] ?? encoding;

/** What a list's owner has said of it so far, and what that gives. */
export class ListChoices {
  layout: Layout | undefined;
  /** Of a file that is not Unicode. */
  encoding: string | undefined;
  /** The likeliest first. */
  readonly encodings: readonly string[];
  /** While the list is unclear: two or more, or only that its options are the wrong answers. */
  meanings: readonly Meaning[];
  private readonly rival: string | undefined;
  /** The roles that were set, while the list is taken as tasks or a quiz instead. */
  private setAside: ListRequest['columns'];

  constructor(
    private readonly source: ListSource,
    public request: ListRequest,
    public found: Reading | ListError,
  ) {
    const { layout, encoding, rival } = triedIn(found);
    [this.layout, this.encoding, this.rival] = [layout, encoding, rival];
    const likeliest = [rival, encoding].filter((name) => name !== undefined);
    this.encodings = [...new Set([...likeliest, ...Object.values(ENCODINGS)])];
    this.meanings = this.meaningsNow();
  }

  /** The two encodings that fit, until one is chosen. */
  get openEncodings(): readonly string[] {
    return this.rival && !this.request.encoding ? this.encodings.slice(0, 2) : [];
  }

  /** What is still to be chosen between the meanings: the encoding, a column's place, or the kind. */
  get open(): 'encoding' | 'kind' | number {
    const answer = this.layout?.columns.findIndex(({ role }) => role === 'answer') ?? -1;
    return this.openEncodings.length > 0 ? 'encoding' : answer >= 0 ? answer : 'kind';
  }

  /** The columns whose roles can be set. As tasks, a row is whole. */
  get places(): number[] {
    return this.layout && this.request.as !== 'tasks' ? filledColumns(this.layout) : [];
  }

  /** With no role yet, and too many columns for "a quiz" to settle. */
  get isBlankSheet(): boolean {
    const columns = this.layout?.columns ?? [];
    return columns.length > QUIZ_COLUMNS && columns.every(({ role }) => role === '-');
  }

  /** The roles as they stand, or with another for one column. */
  withRole(place?: number, given: Role = '-'): ListRequest {
    const columns = this.layout?.columns.map(({ role }, at) => ({
      role: at === place ? given : role,
    }));
    return { columns, as: undefined };
  }

  /** What has been said, unless no other screen could undo the trouble that it causes. */
  get worthKeeping(): ListRequest {
    const { found, request } = this;
    return found instanceof ListError && !(found instanceof Unclear) ? {} : request;
  }

  takeAs(as: ListRequest['as']): void {
    this.setAside = this.request.columns ?? this.setAside;
    this.ask({ as, columns: as ? undefined : this.setAside });
  }

  /** In one order for every column. There is mostly one question, so a second comes last. */
  rolesFor(place: number, all: readonly Role[]): readonly Role[] {
    const isTaken = this.layout?.columns.some(
      ({ role }, at) => role === 'question' && at !== place,
    );
    return isTaken ? [...all.filter((role) => role !== 'question'), 'question'] : all;
  }

  ask(wish: ListRequest): void {
    this.request = { ...this.request, ...wish };
    this.found = this.source(this.request);
    this.encoding = this.request.encoding ?? this.encoding;
    // A reading that has failed must not take back the role that was just picked.
    const columns = this.layout?.columns.map((column, at) => ({
      ...column,
      ...wish.columns?.[at],
    }));
    this.layout =
      triedIn(this.found).layout ?? (this.layout && columns && { ...this.layout, columns });
    this.meanings = this.meaningsNow();
  }

  /** Whether an answer that can be a place is also a number like its options, and none of them. */
  private get mayBeItself(): boolean {
    const samples = (wanted: Role): string[] =>
      this.layout?.columns.flatMap(({ role, sample }) => (role === wanted ? sample : [])) ?? [];
    const [answers, options] = [samples('answer'), samples('option')];
    return (
      [...answers, ...options].every((it) => /^\d+$/.test(it)) && !options.includes(answers[0])
    );
  }

  private withWrongOptions(): ListRequest {
    const { columns = [] } = this.withRole();
    const wrong = columns.map(
      ({ role }) => ({ role: role === 'option' ? 'wrong' : role }) as const,
    );
    return { columns: wrong, as: undefined };
  }

  private meaningsNow(): Meaning[] {
    if (!(this.found instanceof Unclear)) return [];
    const byCards = new Map<string, Meaning>();
    for (const candidate of this.candidates()) {
      if (candidate.areWrong && byCards.size > 0 && !this.mayBeItself) continue;
      const found = this.source({ ...this.request, ...candidate.wish });
      if (found instanceof ListError) continue;
      const key = JSON.stringify(found.cards);
      if (!byCards.has(key)) byCards.set(key, { ...candidate, cards: found.cards });
    }
    const found = [...byCards.values()];
    if (found.length < 2) return found.filter(({ areWrong }) => areWrong);
    const all = typeof this.open === 'number' ? withSameQuestions(found) : found;
    const versions = all[0].cards.map(
      (_, at) => new Set(all.map(({ cards }) => JSON.stringify(cards[at]))).size,
    );
    const most = Math.max(2, ...versions);
    const isTelling = (_: unknown, at: number): boolean => (versions.at(at) ?? most) === most;
    return all.map((each) => ({ ...each, cards: each.cards.filter(isTelling) }));
  }

  private candidates(): Candidate[] {
    const { open } = this;
    if (open === 'encoding')
      return this.openEncodings.map((encoding) => ({
        name: (words) => scriptOf(encoding, words),
        wish: { encoding },
      }));
    if (open !== 'kind') {
      const ways = ANSWER_ROLES.map((role): Candidate => ({
        name: ({ answerWays }) => answerWays[role],
        wish: this.withRole(open, role),
      }));
      return [
        ...ways,
        { name: ({ asWrong }) => asWrong, wish: this.withWrongOptions(), areWrong: true },
      ];
    }
    if (this.request.as || this.request.columns) return [];
    return LIST_KINDS.map((as) => ({ name: ({ kinds }) => kinds[as], wish: { as } }));
  }
}

/** A way of counting may lose some rows, and the others must still stand side by side. */
function withSameQuestions(meanings: readonly Meaning[]): Meaning[] {
  const texts = meanings.map(({ cards }) => new Set(cards.map(textOf)));
  return meanings.map((each) => ({
    ...each,
    cards: each.cards.filter((card) => texts.every((some) => some.has(textOf(card)))),
  }));
}

function triedIn(found: Reading | ListError): Unclear['tried'] {
  return found instanceof ListError && !(found instanceof Unclear) ? {} : found.tried;
}

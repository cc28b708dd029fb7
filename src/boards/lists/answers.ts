import { verdictOf } from '../format/option-order';
import { spelling } from '../format/option-spelling';
import { letterIndex, letterOf, withoutLetter, type Entry } from './marks';
import type { Remarks } from './remarks';
import { Unclear, type Layout } from './request';

/** How an answer can name its options: by their words, their letters, or their numbers. */
export type Way = 'text' | 'letter' | 'from1' | 'from0';

/** What a list's labels say of its answers. */
export interface Naming {
  readonly ways: readonly Way[];
  /** Settles it where several ways fit. */
  readonly stated?: Way;
  /** For a table: its columns, and how `--columns` would settle it. */
  readonly table?: { readonly layout: Layout; flagFor(way: Way): string };
}

const SEPARATOR = / ?(?:[,，、;；|/&和\n]| and ) ?/;
/** "Option 2" is a column's name, as "B" is. */
const LETTER = /^(?:(?:option|answer|choice|选项?)[ _]?([a-j\d])|\(?([a-j])[.)、]?)$/i;
const NUMBER = /^\(?(\d+)(?:\)|\.0?)?$/;

export const offers = ({ options }: Entry): boolean => !!options?.some(Boolean);
export const isTask = (entry: Entry): boolean => !entry.answers?.[0] && !offers(entry);

export const hasLetters = ({ options = [], isUnlettered }: Partial<Entry>): boolean =>
  !isUnlettered && options.every((option, at) => option === '' || letterOf(option) === at);
/** Options are shown under the game's own keys, so their letters must go. */
export const bareOptions = (entry: Entry): readonly string[] =>
  (hasLetters(entry) ? entry.options?.map(withoutLetter) : entry.options) ?? [];

function placeOf(options: readonly string[], answer: string, way: Way): number {
  if (way === 'text') {
    const key = (text: string): unknown => verdictOf(text) ?? text.toLowerCase();
    return (options.indexOf(answer) + 1 || options.map(key).indexOf(key(answer)) + 1) - 1;
  }
  if (way !== 'letter') return +(NUMBER.exec(answer)?.[1] ?? -1) - Number(way === 'from1');
  // "B. Paris" is good if the two agree.
  const own = letterOf(answer);
  if (own >= 0) return placeOf(options, withoutLetter(answer), 'text') === own ? own : -1;
  const mark = LETTER.exec(answer)?.slice(1).join('');
  return Number(mark) ? Number(mark) - 1 : letterIndex(mark);
}

/** The options that an entry's answers name in one way, if all of them do. */
function placesOf(entry: Entry, way: Way): number[] | undefined {
  const options = bareOptions(entry).map((option) => spelling(option));
  const places = (entry.answers ?? []).flatMap((typed) => {
    const answer = spelling(typed);
    const whole = placeOf(options, answer, way);
    if (whole >= 0 || answer.length > 200) return whole;
    const parts = answer.replace(/[.。]$| ?\(\S+得分\)$/, '').split(SEPARATOR);
    const marks = parts.flatMap((part) => (/^[A-J]+$/.test(part) ? [...part] : part.split(' ')));
    return (way === 'text' ? parts : marks).map((part) => placeOf(options, part, way));
  });
  const isSound = places.every((at) => options[at]) && new Set(places).size === places.length;
  return isSound && places.length > 0 ? places.sort((a, b) => a - b) : undefined;
}

export const fits = (entry: Entry, ways: readonly Way[]): boolean =>
  ways.some((way) => placesOf(entry, way));

const named = ({ options = [] }: Entry, places: readonly number[] = []): string =>
  places.map((place) => options[place]).join(', ');

/**
 * Finds the right options of a whole quiz. A way is out if another fits the same rows and more.
 * Those that are left must agree on every row.
 */
export function markRight(entries: readonly Entry[], naming: Naming, remarks: Remarks): void {
  const { ways, stated, table } = naming;
  const quiz = entries.filter((each) => !each.right && each.answers?.[0] && each.options?.length);
  const isOpen = ways.includes('text') && stated !== 'from1';
  const tried = ways
    .map((way) => ({ way, places: quiz.map((entry) => placesOf(entry, way)) }))
    .map((each) => ({ ...each, count: each.places.filter(Boolean).length }))
    // One "3" among answers in words is more likely a slip than a place.
    .filter(({ way, count }) => count * 2 > (isOpen && /from/.test(way) ? quiz.length : 0));
  const placesBy = (way: Way) => tried.find((each) => each.way === way)?.places ?? [];
  const [byText, from0] = [placesBy('text'), placesBy('from0')];
  // A "0" that is also an option's text proves no counting from 0.
  const provesZero = quiz.some((entry, at) => from0[at] && !fits(entry, ['text', 'from1']));
  const beats = (one: (typeof tried)[number], other: typeof one): boolean =>
    (one.count > other.count || (one.way === stated && one !== other)) &&
    other.places.every((places, at) => !places || one.places[at]) &&
    (one.way !== 'from0' || provesZero);
  const left = tried.filter((other) => !tried.some((one) => beats(one, other)));
  for (const [at, entry] of quiz.entries()) {
    const [first, ...others] = left.filter(({ places }) => places[at]);
    const other = others.find(({ places }) => String(places[at]) !== String(first.places[at]));
    entry.right = first?.places[at];
    if (isOpen && !other && byText[at] && String(byText[at]) !== String(entry.right))
      remarks.note(entry.row, 'alsoText', `${entry.text} → ${named(entry, entry.right)}`);
    if (!other || stated === 'text') continue;
    const meanings = [first, other].map(({ way, places }) => ({
      options: named(entry, places[at]),
      flag: table?.flagFor(way),
    }));
    const isBase = first.way === 'from1' && other.way === 'from0';
    const answer = String(entry.answers);
    throw new Unclear((words) => words.doubled(entry.row, answer, meanings, isBase), table);
  }
}

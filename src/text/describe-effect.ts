import { flattenEffect, type Effect } from '../race/effect';
import { inLanguage } from './common/language';
import type { Messages } from './messages';

export interface Voice {
  /** For the legend: as few words as will do. */
  readonly brief?: boolean;
  /** Whether messages are to stay a surprise. */
  readonly unsaid?: boolean;
  /** The opponent's name, where it is known. */
  readonly opponent?: string;
  /** Whether the player picks the opponent, who is otherwise the one furthest ahead. */
  readonly isPicked?: boolean;
}

/** Nobody reads more, and a board may list thousands. */
const MAX_LISTED = 12;

/** What an effect does, as a phrase. */
export function describeEffect(effect: Effect, messages: Messages, voice: Voice = {}): string {
  return phrase(effect, messages, voice, undefined, false);
}

/** `subject` names whom it happens to, if not the mover. `nested` brackets a list inside a list. */
function phrase(
  effect: Effect,
  messages: Messages,
  voice: Voice,
  subject: string | undefined,
  nested: boolean,
): string {
  const words = messages.effects;
  const whose = (text: string): string =>
    subject === undefined ? text : words.subject(subject, text);
  const phrases = (effects: readonly Effect[], inner = voice): string[] =>
    listed(effects, (each) => phrase(each, messages, inner, subject, effects.length > 1 || nested));
  const list = (parts: string[], join: (parts: string[]) => string): string =>
    parts.length === 1 ? parts[0] : nested ? words.bracket(join(parts)) : join(parts);
  switch (effect.kind) {
    case 'move':
      return whose(
        effect.steps === 'roll'
          ? words.repeatRoll
          : effect.steps < 0
            ? words.back(-effect.steps)
            : words.forward(effect.steps),
      );
    case 'goto':
      return whose(
        effect.step === 0 ? words.toStart(voice.brief ?? false) : words.goto(effect.step),
      );
    case 'origin':
      return whose(subject === undefined ? words.toOrigin : words.toMoversOrigin);
    case 'card':
      return words.card;
    case 'challenge': {
      const [pass, fail] = effect.options.map((option) =>
        option.kind === 'all' && option.effects.length === 0
          ? undefined
          : phrase(option, messages, { ...voice, unsaid: true }, subject, true),
      );
      const outcomes = voice.brief ? words.challengeBriefly : words.challenge;
      const text = pass || fail ? outcomes(pass, fail) : words.card;
      return nested && (pass || fail) ? words.bracket(text) : text;
    }
    case 'fly':
      return effect.across === undefined || voice.brief
        ? words.fly(effect.step)
        : words.flyAcross(effect.step);
    case 'skip':
      return whose(words.skip(effect.turns, subject !== undefined));
    case 'rollAgain':
      return words.rollAgain;
    case 'swap':
      if (!voice.isPicked && !voice.opponent) return words.swapWithLeader(voice.brief ?? false);
      return voice.brief ? words.swapBriefly : words.swap(voice.opponent);
    case 'say':
      return voice.brief || voice.unsaid
        ? words.hasMessage
        : words.quote(inLanguage(effect.text, messages.language));
    case 'opponent':
      return phrase(effect.effect, messages, voice, voice.opponent ?? words.rival, nested);
    case 'random': {
      // Which message comes is the surprise, so they are counted and never quoted.
      const doing = effect.options.filter((option) => !onlyTalks(option));
      const count = effect.options.filter(onlyTalks).reduce((all, one) => all + waysOf(one), 0);
      const talk = count === 0 ? [] : [count === 1 ? words.hasMessage : words.oneOfMessages(count)];
      return list(
        [...new Set([...phrases(doing, { ...voice, unsaid: true }), ...talk])],
        words.byLuck,
      );
    }
    case 'choose': {
      const picking = { ...voice, isPicked: true };
      const briefly = (option: Effect): string => {
        const { name, rest } = splitOption(option);
        const does: Effect = { kind: 'all', effects: rest };
        // An option that only talks would read as "nothing" without its name.
        return name && !voice.unsaid && onlyTalks(option)
          ? inLanguage(name.text, messages.language)
          : phrase(does, messages, picking, subject, true);
      };
      const parts = voice.brief
        ? listed(effect.options, briefly)
        : phrases(effect.options, picking);
      return list([...new Set(parts)], words.byChoice);
    }
    case 'all': {
      const doing = effect.effects.filter(({ kind }) => kind !== 'say');
      const parts = (voice.brief || voice.unsaid) && doing.length > 0 ? doing : effect.effects;
      return parts.length === 0
        ? words.nothing
        : list(
            phrases(voice.brief && doing.length === 0 ? parts.slice(0, 1) : parts),
            words.inOrder,
          );
    }
  }
}

function listed(effects: readonly Effect[], wordsFor: (effect: Effect) => string): string[] {
  const parts = effects.slice(0, MAX_LISTED).map(wordsFor);
  return effects.length > MAX_LISTED ? [...parts, '…'] : parts;
}

function onlyTalks(effect: Effect): boolean {
  const parts = flattenEffect(effect).map(({ kind }) => kind);
  return parts.includes('say') && parts.every((kind) => ['say', 'random', 'all'].includes(kind));
}

/** How many different things an effect that only talks can say. */
function waysOf(effect: Effect): number {
  if (effect.kind === 'random') return effect.options.reduce((all, one) => all + waysOf(one), 0);
  return effect.kind === 'all' ? effect.effects.reduce((all, one) => all * waysOf(one), 1) : 1;
}

/** The `say` that names an option of a `choose`, and what the option does besides. */
function splitOption(option: Effect): {
  name: Extract<Effect, { kind: 'say' }> | undefined;
  rest: Effect[];
} {
  const [first, ...rest] = option.kind === 'all' ? option.effects : [option];
  return first?.kind === 'say' ? { name: first, rest } : { name: undefined, rest: [option] };
}

/** An option of a `choose`, for its menu and for the log. */
export function describeOption(
  option: Effect,
  messages: Messages,
  opponent: string | undefined,
): string {
  const { name, rest } = splitOption(option);
  const does = describeEffect({ kind: 'all', effects: rest }, messages, {
    opponent,
    isPicked: true,
  });
  if (!name)
    return does.startsWith(opponent ?? '\0') ? does : does[0].toUpperCase() + does.slice(1);
  const title = inLanguage(name.text, messages.language);
  return rest.length === 0 ? title : messages.effects.named(title, does);
}

import type { Effect } from '../race/effect';
import { inLanguage } from './language';
import type { Messages } from './messages';

export interface Voice {
  /** For the legend: as few words as will do. */
  readonly brief?: boolean;
  /** The opponent's name, where it is known. */
  readonly opponent?: string;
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
  const list = (effects: readonly Effect[], join: (parts: string[]) => string): string => {
    const parts = effects
      .slice(0, MAX_LISTED)
      .map((inner) => phrase(inner, messages, voice, subject, effects.length > 1 || nested));
    if (effects.length > MAX_LISTED) parts.push('…');
    return parts.length === 1 ? parts[0] : nested ? words.bracket(join(parts)) : join(parts);
  };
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
    case 'fly':
      return effect.across === undefined || voice.brief
        ? words.fly(effect.step)
        : words.flyAcross(effect.step);
    case 'skip':
      return whose(words.skip(effect.turns, subject !== undefined));
    case 'rollAgain':
      return words.rollAgain;
    case 'swap':
      return voice.brief ? words.swapBriefly : words.swap(voice.opponent);
    case 'say':
      return voice.brief
        ? words.hasMessage
        : words.quote(inLanguage(effect.text, messages.language));
    case 'opponent':
      return phrase(effect.effect, messages, voice, voice.opponent ?? words.rival, nested);
    case 'random':
      return list(effect.options, words.byLuck);
    case 'choose':
      return list(voice.brief ? effect.options.map(withoutName) : effect.options, words.byChoice);
    case 'all': {
      const doing = effect.effects.filter(({ kind }) => kind !== 'say');
      const parts = voice.brief && doing.length > 0 ? doing : effect.effects;
      return parts.length === 0 ? words.nothing : list(parts, words.inOrder);
    }
  }
}

/** The `say` that names an option of a `choose`, and what the option does besides. */
function splitOption(option: Effect): {
  name: Extract<Effect, { kind: 'say' }> | undefined;
  rest: Effect[];
} {
  const [first, ...rest] = option.kind === 'all' ? option.effects : [option];
  return first?.kind === 'say' ? { name: first, rest } : { name: undefined, rest: [option] };
}

function withoutName(option: Effect): Effect {
  return { kind: 'all', effects: splitOption(option).rest };
}

/** An option of a `choose`, for its menu and for the log. */
export function describeOption(
  option: Effect,
  messages: Messages,
  opponent: string | undefined,
): string {
  const { name, rest } = splitOption(option);
  const does = describeEffect({ kind: 'all', effects: rest }, messages, { opponent });
  if (!name)
    return does.startsWith(opponent ?? '\0') ? does : does[0].toUpperCase() + does.slice(1);
  const title = inLanguage(name.text, messages.language);
  return rest.length === 0 ? title : messages.effects.named(title, does);
}

import type { BoardText, Effect } from '../../race/effect';
import { USUAL_ODDS } from './compile-effect';

interface Details {
  readonly amount: number;
  readonly deck?: string;
  /** Of a card that is passed or failed: the steps back for failing, and how often computers pass. */
  readonly penalty?: number;
  readonly odds?: number;
}

const moveBy = (steps: number) => (steps === 0 ? undefined : { move: steps });

/** The effects that the editor offers. */
const WRITERS = {
  nothing: () => undefined,
  forward: ({ amount }) => ({ move: amount }),
  back: ({ amount }) => ({ move: -amount }),
  goto: ({ amount }) => ({ goto: amount }),
  origin: () => ({ goto: 'origin' }),
  skip: ({ amount }) => ({ skip: amount }),
  rollAgain: () => ({ rollAgain: true }),
  swap: () => ({ swap: true }),
  pushBack: ({ amount }) => ({ opponent: { move: -amount } }),
  draw: ({ deck }) => ({ draw: deck }),
  challenge: ({ deck, amount, penalty = 0, odds }) => ({
    draw: { deck, pass: moveBy(amount), fail: moveBy(-penalty), odds },
  }),
} as const satisfies Record<string, (details: Details) => unknown>;

export type SimpleKind = keyof typeof WRITERS;
export const SIMPLE_KINDS = Object.keys(WRITERS) as SimpleKind[];
export const USUAL_AMOUNTS: Readonly<Partial<Record<SimpleKind, number>>> = {
  forward: 3,
  back: 3,
  goto: 0,
  skip: 1,
  pushBack: 3,
  challenge: 2,
};

/** One common effect, perhaps after a message. */
export interface SimpleEffect extends Details {
  readonly kind: SimpleKind;
  readonly message: BoardText | undefined;
}

/** Undefined for an effect that only the file can express. */
export function readSimpleEffect(effect: Effect | undefined): SimpleEffect | undefined {
  const parts = effect === undefined ? [] : effect.kind === 'all' ? [...effect.effects] : [effect];
  const message = parts[0]?.kind === 'say' ? parts[0].text : undefined;
  const rest = message === undefined ? parts : parts.slice(1);
  const main = rest.at(0);
  if (rest.length > 1) return undefined;
  if (main?.kind === 'card') return { kind: 'draw', amount: 0, deck: main.deck, message };
  if (main?.kind === 'challenge') {
    const [amount, penalty] = [stepsOf(main.options[0], 1), stepsOf(main.options[1], -1)];
    if (amount === undefined || penalty === undefined) return undefined;
    const odds = main.odds === USUAL_ODDS ? undefined : main.odds;
    return { kind: 'challenge', amount, penalty, odds, deck: main.deck, message };
  }
  const simple = classify(main);
  return simple && { kind: simple[0], amount: simple[1], message };
}

/** How far an effect moves in a direction, if that is all it does. */
function stepsOf(effect: Effect, direction: number): number | undefined {
  if (effect.kind === 'all' && effect.effects.length === 0) return 0;
  if (effect.kind !== 'move' || effect.steps === 'roll') return undefined;
  return effect.steps * direction > 0 ? effect.steps * direction : undefined;
}

function classify(effect: Effect | undefined): [SimpleKind, number] | undefined {
  switch (effect?.kind) {
    case undefined:
      return ['nothing', 0];
    case 'move':
      return effect.steps === 'roll'
        ? undefined
        : [effect.steps < 0 ? 'back' : 'forward', Math.abs(effect.steps)];
    case 'goto':
      return ['goto', effect.step];
    case 'skip':
      return ['skip', effect.turns];
    case 'origin':
    case 'rollAgain':
    case 'swap':
      return [effect.kind, 0];
    case 'opponent': {
      const inner = classify(effect.effect);
      return inner?.[0] === 'back' ? ['pushBack', inner[1]] : undefined;
    }
    default:
      return undefined;
  }
}

/** As a file writes it; undefined if it does nothing. */
export function writeSimpleEffect({ kind, message, ...details }: SimpleEffect): unknown {
  const main = WRITERS[kind](details);
  if (message === undefined) return main;
  return main ? [{ say: message }, main] : { say: message };
}

import type { BoardText, Effect } from '../../race/effect';

/** The effects that the editor offers, each from one number. */
const WRITERS = {
  nothing: () => undefined,
  forward: (steps: number) => ({ move: steps }),
  back: (steps: number) => ({ move: -steps }),
  goto: (step: number) => ({ goto: step }),
  skip: (turns: number) => ({ skip: turns }),
  rollAgain: () => ({ rollAgain: true }),
  swap: () => ({ swap: true }),
  pushBack: (steps: number) => ({ opponent: { move: -steps } }),
} as const;

export type SimpleKind = keyof typeof WRITERS;
export const SIMPLE_KINDS = Object.keys(WRITERS) as SimpleKind[];
export const USUAL_AMOUNTS: Readonly<Partial<Record<SimpleKind, number>>> = {
  forward: 3,
  back: 3,
  goto: 0,
  skip: 1,
  pushBack: 3,
};

/** One common effect, perhaps after a message. */
export interface SimpleEffect {
  readonly kind: SimpleKind;
  readonly amount: number;
  readonly message: BoardText | undefined;
}

/** Undefined for an effect that only the file can express. */
export function readSimpleEffect(effect: Effect | undefined): SimpleEffect | undefined {
  const parts = effect === undefined ? [] : effect.kind === 'all' ? [...effect.effects] : [effect];
  const message = parts[0]?.kind === 'say' ? parts[0].text : undefined;
  const [main, ...more] = message === undefined ? parts : parts.slice(1);
  const simple = more.length === 0 ? classify(main) : undefined;
  return simple && { kind: simple[0], amount: simple[1], message };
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
export function writeSimpleEffect({ kind, amount, message }: SimpleEffect): unknown {
  const main = WRITERS[kind](amount);
  if (message === undefined) return main;
  return main ? [{ say: message }, main] : { say: message };
}

/** Words from a board file. The rules carry them along and never read them. */
export type BoardText = string | { readonly en?: string; readonly zh?: string };

export type Effect =
  | { readonly kind: 'move'; readonly steps: number | 'roll' }
  | { readonly kind: 'goto'; readonly step: number }
  | { readonly kind: 'fly'; readonly step: number; readonly across?: number }
  | { readonly kind: 'skip'; readonly turns: number }
  | { readonly kind: 'rollAgain' }
  | { readonly kind: 'swap' }
  | { readonly kind: 'say'; readonly text: BoardText }
  | { readonly kind: 'opponent'; readonly effect: Effect }
  | Fork
  | { readonly kind: 'all'; readonly effects: readonly Effect[] };

/** An effect at which the game stops until chance or the player has picked an option. */
export interface Fork {
  readonly kind: 'random' | 'choose';
  readonly options: readonly Effect[];
}

function innerEffects(effect: Effect): readonly Effect[] {
  switch (effect.kind) {
    case 'opponent':
      return [effect.effect];
    case 'random':
    case 'choose':
      return effect.options;
    case 'all':
      return effect.effects;
    default:
      return [];
  }
}

/** The effect and everything inside it. */
export function flattenEffect(effect: Effect): Effect[] {
  return [effect, ...innerEffects(effect).flatMap(flattenEffect)];
}

/** Whether an option of a `choose` needs an opponent picked. An inner `choose` picks its own. */
export function needsOpponent(effect: Effect): boolean {
  if (effect.kind === 'swap' || effect.kind === 'opponent') return true;
  return effect.kind !== 'choose' && innerEffects(effect).some(needsOpponent);
}

/** The effect as a board file writes it. */
export function effectToJson(effect: Effect): unknown {
  switch (effect.kind) {
    case 'move':
      return { move: effect.steps };
    case 'goto':
      return { goto: effect.step };
    case 'fly':
      return { fly: { to: effect.step, across: effect.across } };
    case 'skip':
      return { skip: effect.turns };
    case 'rollAgain':
    case 'swap':
      return { [effect.kind]: true };
    case 'say':
      return { say: effect.text };
    case 'opponent':
      return { opponent: effectToJson(effect.effect) };
    case 'random':
    case 'choose':
      return { [effect.kind]: effect.options.map(effectToJson) };
    case 'all':
      return effect.effects.map(effectToJson);
  }
}

/** Equal for effects that do the same. */
export function effectName(effect: Effect): string {
  return JSON.stringify(effectToJson(effect));
}

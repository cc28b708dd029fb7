import type { Button, Controls, Field } from './controls';
import { keysOf, type Binding, type Intent } from './intents';

/** A page has its own way to do these. */
const NO_BUTTON: readonly Intent[] = ['confirm', 'back', 'accept', 'chat', 'digit', 'letter'];
const SIGNS: Partial<Record<Intent, string>> = { up: '↑', down: '↓', left: '←', right: '→' };

/** A scene's bindings as buttons, and what each of those does, by its id. */
export function buttonsFor(
  bindings: readonly Binding[],
  field: Field | undefined,
  status: string | undefined,
): { controls: Controls; actions: (() => void)[] } {
  const actions: (() => void)[] = [];
  const idOf = (action: () => void): number => actions.push(action) - 1;
  const button = (binding: Binding, intent: Intent, sign?: string): Button => ({
    id: idOf(() => binding.run(intent, keysOf(intent)[0])),
    label: [sign, binding.label].filter(Boolean).join(' '),
  });
  const named = bindings.filter(({ label }) => label);
  const buttonFor = (intent: Intent): Button | undefined => {
    const binding = named.find(({ intents, minor }) => intents[0] === intent && !minor);
    return binding && button(binding, intent);
  };
  const picking = bindings.find(({ options }) => options)?.options;
  const options = (picking?.list() ?? []).map(({ run, change, ...shown }) => ({
    ...shown,
    id: idOf(run),
    steps: change && ([idOf(() => change(-1)), idOf(() => change(1))] as const),
  }));
  const more = named.flatMap((binding) => {
    const { intents } = binding;
    if (intents.length === 1)
      return NO_BUTTON.includes(intents[0]) ? [] : button(binding, intents[0]);
    const hasSigns = !picking && !binding.minor && intents.every((intent) => SIGNS[intent]);
    return hasSigns ? intents.map((intent) => button(binding, intent, SIGNS[intent])) : [];
  });
  const main = picking && picking.are !== 'moves' ? undefined : buttonFor('confirm');
  const controls: Controls = {
    main,
    status: main ? undefined : status,
    options,
    optionsAre: picking?.are,
    steers: named.some(({ intents }) => intents[0] === 'steerUp'),
    more,
    back: buttonFor('back'),
    field: field && {
      title: field.title,
      text: field.text,
      initial: field.initial,
      problem: field.problem,
    },
  };
  return { controls, actions };
}

import { bind, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import { Menu, type MenuItem } from '../widgets/menu';

/**
 * Where a finished game leads. It comes up under a finger that is still playing, so nothing is
 * selected at first, and no key both selects and acts.
 */
export class EndMenu extends Menu {
  private isTakenUp = false;

  constructor(
    private readonly shell: Shell,
    items: () => readonly MenuItem[],
  ) {
    super(
      shell,
      () => items().length,
      (index) => items()[index],
    );
  }

  override bindings(): Binding[] {
    const { result } = this.shell.messages;
    const usual = super.bindings();
    const select = (index: number): void => {
      if (index >= this.length) return;
      this.index = index;
      this.isTakenUp = true;
    };
    const digits = {
      ...bind('digit', undefined, (_, key) => select(Number(key) - 1)),
      options: usual.find(({ options }) => options)?.options,
    };
    if (this.isTakenUp) return [...usual.filter(({ options }) => !options), digits];
    return [
      bind(['up', 'down'], result.whatNext, () => select(0)),
      bind('confirm', undefined, () => this.shell.notify(result.pickFirst)),
      digits,
    ];
  }

  protected override isSelected(index: number): boolean {
    return this.isTakenUp && super.isSelected(index);
  }
}

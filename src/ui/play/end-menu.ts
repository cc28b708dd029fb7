import { bind, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import { Menu, type MenuItem } from '../widgets/menu';

/**
 * Where a finished game leads. It comes up under a finger that is still playing, with J and the
 * digits, so nothing is selected or numbered, and neither of them acts until W or S is pressed.
 */
export class EndMenu extends Menu {
  private isTakenUp = false;

  constructor(
    private readonly shell: Shell,
    items: () => readonly MenuItem[],
  ) {
    super(shell, items);
  }

  override bindings(): Binding[] {
    const { result } = this.shell.messages;
    if (this.isTakenUp) return super.bindings();
    const explain = (): void => this.shell.notify(result.pickFirst);
    return [
      bind(['up', 'down'], result.whatNext, () => (this.isTakenUp = true)),
      bind('confirm', undefined, explain),
      bind('digit', undefined, explain),
    ];
  }

  protected override digitOf(index: number): number | undefined {
    return this.isTakenUp ? super.digitOf(index) : undefined;
  }

  protected override showsSelection(): boolean {
    return this.isTakenUp;
  }
}

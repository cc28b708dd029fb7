import type { PageNote } from '../net/protocol';
import type { Button, Controls } from '../ui/shell/controls';
import { button, onDismiss, part, setText } from './dom';
import { ARROWS, type Way } from './keyboard';
import { OptionList } from './options';
import { words } from './words';

export const NO_CONTROLS: Controls = { options: [], more: [], steers: false };

const BUZZ_MS = [90, 60, 90];

/** A hint's words, such as "roll", as a button's. */
export const captionOf = ({ label }: Button): string =>
  label.charAt(0).toUpperCase() + label.slice(1);

/** The buttons of a touch screen. */
export class Bar {
  private readonly bar = part('bar');
  private readonly main = part<HTMLButtonElement>('main');
  private readonly menu = part('menu');
  private readonly options: OptionList;
  private controls = NO_CONTROLS;
  private listed = '';

  constructor(
    private readonly press: (id: number) => void,
    sendKeys: (data: string) => void,
  ) {
    const { bar, main, menu } = this;
    this.options = new OptionList(press);
    main.onclick = () => this.central && press(this.central.id);
    part('menu-button').onclick = () => (menu.hidden = false);
    onDismiss(menu, () => (menu.hidden = true));
    bar.addEventListener('animationend', () => bar.classList.remove('ringing'));
    for (const way of Object.keys(ARROWS) as Way[]) {
      const arrow = part(`steer-${way}`);
      arrow.onpointerdown = () => sendKeys(ARROWS[way]);
      // A screen reader clicks without a pointer.
      arrow.onclick = ({ detail }) => detail === 0 && sendKeys(ARROWS[way]);
    }
  }

  show(controls: Controls): void {
    const { main } = this;
    this.controls = controls;
    const { central } = this;
    this.bar.dataset.shows = controls.steers ? 'pad' : (controls.optionsAre ?? 'main');
    this.bar.style.visibility = controls.field ? 'hidden' : '';
    part('pad').hidden = !controls.steers;
    main.hidden = controls.steers || (!central && controls.options.length > 0 && !this.waits);
    main.disabled = !central;
    main.classList.toggle('primary', controls.main !== undefined);
    setText(part('caption'), central ? captionOf(central) : (controls.status ?? words().waiting));
    this.options.show(controls);
    this.listMore();
  }

  showPart({ words = '', color = '', timer = '' }: Extract<PageNote, { type: 'part' }>): void {
    setText(part('part'), words);
    part('part').style.color = color;
    setText(part('timer'), timer);
  }

  /** It is this guest's turn. iPhones cannot vibrate, so there is something to see as well. */
  ring(): void {
    this.bar.classList.add('ringing');
    if ('vibrate' in navigator) navigator.vibrate(BUZZ_MS);
  }

  /** The way back stands in for a main button. The game's menu does not: an early roll would open it. */
  private get central(): Button | undefined {
    const { main, back, optionsAre } = this.controls;
    const leadsBack = optionsAre
      ? optionsAre === 'menu' && !this.waits
      : back?.label === words().back;
    return main ?? (leadsBack ? back : undefined);
  }

  /** Whether a menu only passes the time, as a guest's does in the lobby. */
  private get waits(): boolean {
    return this.controls.optionsAre === 'menu' && this.controls.status !== undefined;
  }

  private get more(): Button[] {
    const { main, more, back, steers } = this.controls;
    return [steers ? main : undefined, ...more, back].flatMap((each) => each ?? []);
  }

  private listMore(): void {
    const { more, menu } = this;
    const listed = JSON.stringify(more.map(captionOf));
    part<HTMLButtonElement>('menu-button').disabled = more.length === 0;
    if (more.length === 0) menu.hidden = true;
    if (listed === this.listed) return;
    this.listed = listed;
    const choose = (index: number): void => {
      menu.hidden = true;
      this.press(this.more[index].id);
    };
    part('menu-items').replaceChildren(
      ...more.map((each, index) => button('', () => choose(index), captionOf(each))),
    );
  }
}

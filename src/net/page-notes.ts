import type { ChatLine } from '../room/chat';
import type { Rgb } from '../terminal/cell-style';
import type { GuestStage } from '../ui/guest-stage';
import { chatView, type SaidView } from '../view/together/chat';
import { asMember, type Guest, type Member } from '../view/together/guest';
import { partView } from '../view/together/part';
import type { Link } from './link';
import type { PageNote, Said } from './protocol';

const css = (color: Rgb): string => `#${color.toString(16).padStart(6, '0')}`;

/** Keeps a page's buttons, colours and chat in step with its screen, sending only what changed. */
export class PageNotes {
  private serial = 0;
  private controls = '';
  private part = '{}';
  private look: readonly unknown[] = [];
  private lines: readonly ChatLine[] | undefined;

  constructor(
    private readonly link: Link,
    private readonly stage: GuestStage,
    private readonly guest: () => Guest,
  ) {}

  /** Whether a button was pressed among the controls that hold now. */
  isCurrent(serial: number): boolean {
    this.updateControls();
    return serial === this.serial;
  }

  update(): void {
    const { theme, messages } = this.stage;
    const isRestyled = this.look[0] !== theme || this.look[1] !== messages;
    this.look = [theme, messages];
    if (isRestyled) this.tellLook();
    this.updateControls();
    this.updatePart();
    if (isRestyled || this.lines !== this.member?.room.chat.lines) this.tellTalk();
  }

  private get member(): Member | undefined {
    return asMember(this.guest());
  }

  private inkOf(color: string | undefined): string | undefined {
    return color && css(this.stage.theme.shades(color).ink);
  }

  private updateControls(): void {
    const { controls } = this.stage.controls();
    const text = JSON.stringify(controls);
    if (text === this.controls) return;
    this.controls = text;
    this.link.tell({ type: 'controls', serial: ++this.serial, controls });
  }

  /** Apart from the controls, since a timer must not make a press out of date every second. */
  private updatePart(): void {
    const part = this.currentPart();
    const text = JSON.stringify(part);
    if (text !== this.part) this.link.tell({ type: 'part', ...part });
    this.part = text;
  }

  private currentPart(): Omit<Extract<PageNote, { type: 'part' }>, 'type'> {
    const { member } = this;
    const part = member && partView(member);
    if (!part) return {};
    const { words, color, call, countdown } = part;
    const timer = part.timer?.matters ? part.timer.words : undefined;
    if (!color) return { words, timer };
    return { words, color: this.inkOf(color), timer: timer ?? countdown?.toString(), call };
  }

  private tellLook(): void {
    const { theme, messages } = this.stage;
    const { page, text, dim } = theme.palette;
    const { bg = text, fg = page } = theme.selected;
    const colors = {
      page: css(page),
      text: css(text),
      dim: css(dim),
      accent: css(bg),
      onAccent: css(fg),
    };
    this.link.tell({ type: 'look', language: messages.language, colors });
  }

  private tellTalk(): void {
    const { member } = this;
    this.lines = member?.room.chat.lines;
    const chat = member && chatView(member);
    const said = ({ id, name = '', text, face, mine, color }: SaidView): Said => ({
      id,
      name,
      text: face ? `${face} ${text}` : text,
      mine,
      color: this.inkOf(color),
    });
    const talk = chat && {
      emotes: chat.emotes.map(({ face, label }) => `${face} ${label}`),
      lines: chat.lines.map(said),
    };
    this.link.tell({ type: 'talk', talk });
  }
}

import { colorWord } from '../boards/format/colors';
import { EMOTES, type ChatLine } from '../room/chat';
import type { Hall } from '../room/hall';
import type { Person } from '../room/person';
import type { Room } from '../room/room';
import type { Rgb } from '../terminal/cell-style';
import type { GuestStage } from '../ui/guest-stage';
import { colorOf, EMOTE_FACES, wordsOf } from '../ui/together/chat-words';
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
    private readonly hall: Hall,
    private readonly person: Person,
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
    if (isRestyled || this.lines !== this.room?.chat.lines) this.tellTalk();
  }

  private get room(): Room | undefined {
    return this.hall.roomOf(this.person);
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
    const { person, room } = this;
    const { theme, messages } = this.stage;
    const { together } = messages;
    const sitting = room?.unfinished;
    if (!room || !sitting?.keeper) return {};
    const color = colorOf(room, person);
    const { awaited, holdUp, secondsLeft, countdown } = sitting.keeper;
    const isOnTurn = awaited !== undefined && awaited === sitting.seatOf(person);
    const isTimed = secondsLeft !== undefined && (isOnTurn || holdUp?.isAway);
    const timer = isTimed ? together.secondsLeft(secondsLeft) : undefined;
    if (!color) return { words: together.youWatch, timer };
    return {
      words: together.youAre(messages.colors[colorWord(color)]),
      color: css(theme.shades(color).ink),
      timer: timer ?? countdown?.toString(),
      call: isOnTurn ? messages.race.yourTurn : undefined,
    };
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
    const { theme, messages } = this.stage;
    const { room } = this;
    this.lines = room?.chat.lines;
    const said = (line: ChatLine): Said => {
      const color = room && colorOf(room, line.by);
      const face = 'emote' in line ? `${EMOTE_FACES[line.emote]} ` : '';
      return {
        id: line.id,
        name: 'happening' in line ? '' : line.name,
        text: face + wordsOf(line, messages),
        mine: line.by === this.person,
        color: color && css(theme.shades(color).ink),
      };
    };
    const emotes = EMOTES.map((each) => `${EMOTE_FACES[each]} ${messages.together.emotes[each]}`);
    this.link.tell({ type: 'talk', talk: this.lines && { emotes, lines: this.lines.map(said) } });
  }
}

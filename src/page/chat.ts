import type { PageRequest, Said, Talk } from '../net/protocol';
import { ROOM_LIMITS } from '../room/limits';
import { narrowRuler } from '../text/common/ruler';
import { button, make, onDismiss, onSubmit, part, setText } from './dom';
import { words } from './words';

const BUBBLE_MS = 4000;
const MOST_BUBBLES = 3;
/** In CSS pixels. Whoever has scrolled back further is reading, and is left there. */
const NEAR_END = 60;

function lineOf({ name, text, color = '', mine }: Said): HTMLElement {
  if (!name) return make('p', 'said news', text);
  const speaker = make('bdi', 'speaker', name);
  speaker.style.color = color;
  return make('p', mine ? 'said mine' : 'said', speaker, ' ', make('bdi', '', text));
}

/** The room's talk: a sheet to read and write in, and bubbles and a badge while that is shut. */
export class Chat {
  private readonly layer = part('chat');
  private readonly lines = part('chat-lines');
  private readonly input = part<HTMLInputElement>('chat-input');
  private readonly opener = part('chat-button');
  private talk: Talk | undefined;
  private unread = 0;

  constructor(
    private readonly touch: boolean,
    private readonly send: (request: PageRequest) => void,
  ) {
    this.opener.onclick = () => this.open();
    part('chat-call').onclick = () => this.close();
    this.input.oninput = () => this.checkLength();
    onDismiss(this.layer, () => this.close());
    onSubmit(part('chat-form'), () => this.say());
    // A soft keyboard shortens the sheet.
    new ResizeObserver(() => this.scrollToEnd()).observe(this.lines);
  }

  get isAvailable(): boolean {
    return this.talk !== undefined;
  }

  open(): void {
    this.layer.hidden = false;
    part('bubbles').replaceChildren();
    this.setUnread(0);
    this.scrollToEnd();
    if (!this.touch) this.input.focus();
  }

  show(talk: Talk | undefined): void {
    const before = this.talk;
    this.talk = talk;
    this.opener.hidden = !talk;
    if (!talk) {
      this.setUnread(0);
      return this.close();
    }
    if (String(talk.emotes) !== String(before?.emotes))
      part('emotes').replaceChildren(
        ...talk.emotes.map((text, index) => button('', () => this.emote(index), text)),
      );
    this.list(talk.lines);
    const fresh = talk.lines.filter(({ id }) => before?.lines.every((old) => old.id !== id));
    if (this.layer.hidden) fresh.forEach((line) => this.announce(line));
    this.setUnread(this.unread);
  }

  /** A button back to the game, while that waits for this guest. */
  showCall(words = ''): void {
    setText(part('chat-call'), words);
    part('chat-call').hidden = !words;
  }

  private list(said: readonly Said[]): void {
    const { lines } = this;
    const isAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < NEAR_END;
    const silence = { id: 0, name: '', text: words().silence };
    lines.replaceChildren(...(said.length > 0 ? said : [silence]).map(lineOf));
    if (isAtEnd) this.scrollToEnd();
  }

  private announce(line: Said): void {
    const [bubbles, bubble] = [part('bubbles'), lineOf(line)];
    bubbles.append(bubble);
    if (bubbles.children.length > MOST_BUBBLES) bubbles.firstChild?.remove();
    setTimeout(() => bubble.remove(), BUBBLE_MS);
    if (line.name && !line.mine) this.unread++;
  }

  private say(): void {
    const text = this.input.value.trim();
    if (!this.checkLength()) return;
    if (text) this.send({ type: 'say', text });
    this.input.value = '';
    // With keys, the game's own must work again at once.
    if (!this.touch) this.close();
  }

  private emote(index: number): void {
    this.send({ type: 'emote', index });
    this.close();
  }

  private checkLength(): boolean {
    const fits = narrowRuler.width(this.input.value.trim()) <= ROOM_LIMITS.chatColumns;
    setText(part('chat-problem'), fits ? '' : words().tooLong);
    return fits;
  }

  private close(): void {
    this.input.blur();
    this.layer.hidden = true;
  }

  private scrollToEnd(): void {
    this.lines.scrollTop = this.lines.scrollHeight;
  }

  private setUnread(lines: number): void {
    this.unread = lines;
    setText(part('badge'), lines > 9 ? '9+' : String(lines || ''));
    this.opener.setAttribute('aria-label', lines > 0 ? words().unread(lines) : words().chat);
  }
}

import { clamp } from '../../core/lists';
import type { Input } from '../../terminal/keys';
import type { Surface } from '../../terminal/surface';
import { narrowRuler } from '../../text/common/ruler';

export const MAX_CHARACTERS = 4000;

/** One line of text with a caret. Its first text can be selected, so that typing replaces it. */
export class LineEditor {
  /** Whether the last input was left out whole, for making the text too long. */
  overflowed = false;
  private chars: string[];
  private caret: number;
  private firstShown = 0;

  constructor(
    text: string,
    private selected = true,
  ) {
    this.chars = narrowRuler.split(text);
    this.caret = this.chars.length;
  }

  get text(): string {
    return this.chars.join('');
  }

  /** Returns whether the input was one for a line editor. */
  handle(input: Input): boolean {
    this.overflowed = false;
    if (input.type === 'paste') this.insert(input.text.trim());
    else if (input.type !== 'key') return false;
    else if (input.text !== undefined) this.insert(input.text);
    else if (!this.edit(input.name)) return false;
    this.selected &&= this.overflowed;
    return true;
  }

  paint(surface: Surface): void {
    const { ruler, width } = surface;
    const before = (): number =>
      ruler.width(this.chars.slice(this.firstShown, this.caret).join(''));
    this.firstShown = clamp(this.firstShown, this.caret - width, Math.max(0, this.caret - 4));
    while (this.firstShown < this.caret && before() >= width) this.firstShown++;
    surface.fill(surface.bounds, { underline: true });
    const style = this.selected ? { inverse: true } : { underline: true };
    surface.text(0, 0, this.chars.slice(this.firstShown, this.firstShown + width).join(''), style);
    surface.placeCaret(before(), 0);
  }

  private insert(text: string): void {
    this.overflowed = (this.selected ? 0 : this.text.length) + text.length > MAX_CHARACTERS;
    if (this.overflowed) return;
    if (this.selected) this.cut(0, this.chars.length);
    // Split again, so that a combining mark joins the character before it.
    const head = narrowRuler.split(this.chars.slice(0, this.caret).join('') + text);
    this.chars = [...head, ...this.chars.slice(this.caret)];
    this.caret = head.length;
  }

  private edit(key: string): boolean {
    const { caret, chars } = this;
    const moves: Readonly<Record<string, number>> = {
      left: caret - 1,
      right: caret + 1,
      home: 0,
      'ctrl+a': 0,
      end: chars.length,
      'ctrl+e': chars.length,
    };
    if (key in moves) this.caret = clamp(moves[key], 0, chars.length);
    else if (key === 'ctrl+u') this.cut(0, caret);
    else if (key === 'ctrl+k') this.cut(caret, chars.length);
    else if (key !== 'backspace' && key !== 'delete') return false;
    else if (this.selected) this.cut(0, chars.length);
    else if (key === 'backspace') this.cut(Math.max(0, caret - 1), caret);
    else this.cut(caret, caret + 1);
    return true;
  }

  private cut(from: number, to: number): void {
    this.chars.splice(from, to - from);
    this.caret = from;
  }
}

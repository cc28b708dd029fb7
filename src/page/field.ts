import type { Controls, Field } from '../ui/shell/controls';
import { captionOf } from './bar';
import { button, onDismiss, onSubmit, part, setText } from './dom';
import { Memory } from './memory';
import { words } from './words';

export interface FieldParts {
  readonly touch: boolean;
  /** Outside a room, the only thing that is ever asked for is a name. */
  isInRoom(): boolean;
  answer(text: string): void;
  press(id: number): void;
}

/** The line of text that the game asks for, as a form that input methods can work with. */
export class FieldForm {
  private readonly layer = part('field');
  private readonly input = part<HTMLInputElement>('field-input');
  private readonly lastName = new Memory('flight-chess name');
  private field: Field | undefined;
  private back: Controls['back'];

  constructor(private readonly parts: FieldParts) {
    onSubmit(part('field-form'), () => {
      const { value } = this.input;
      if (!parts.isInRoom() && value.trim()) this.lastName.set(value);
      parts.answer(value);
    });
    // Backing out of the first question leaves the game, which a stray tap must not do.
    onDismiss(this.layer, () => parts.isInRoom() && this.back && parts.press(this.back.id));
  }

  show({ field, more, back }: Controls): void {
    const { layer, input, parts } = this;
    const isNew = field?.initial !== this.field?.initial;
    const isName = !parts.isInRoom();
    [this.field, this.back] = [field, back];
    if (!field) input.blur();
    layer.hidden = !field;
    if (!field) return;
    setText(part('field-title'), field.title);
    setText(part('field-text'), field.text ?? '');
    setText(part('field-problem'), field.problem ?? '');
    setText(part('field-submit'), isName ? words().join : words().ok);
    input.setAttribute('aria-invalid', String(field.problem !== undefined));
    const others = back && (!isName || field.initial) ? [...more, back] : more;
    part('field-more').replaceChildren(
      ...others.map((each) => button('quiet', () => parts.press(each.id), captionOf(each))),
    );
    if (isNew) input.value = field.initial || (isName && this.lastName.get()) || '';
    if (parts.touch) return;
    input.focus();
    if (isNew) input.select();
  }
}

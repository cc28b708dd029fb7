/** An element of page.html. */
export function part<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Kind;
}

/** Strings among the children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

export function button(
  className: string,
  onPress: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  return Object.assign(make('button', className, ...children), {
    type: 'button',
    onclick: onPress,
  });
}

/** Leaves the same text alone: a screen reader would repeat it, and Safari would lose a tap on it. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function isTyping(): boolean {
  return document.activeElement instanceof HTMLInputElement;
}

/** Safari ends a composition just before its Enter, which then has only this code to tell by. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** Calls back for a form's button or Enter, but not for the Enter that ends a composition. */
export function onSubmit(form: HTMLElement, submit: () => void): void {
  form.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && isComposing(event)) event.preventDefault();
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
}

/** Shuts a sheet by its `.close` button, by a tap beside it, and by Esc. */
export function onDismiss(layer: HTMLElement, dismiss: () => void): void {
  layer.addEventListener('click', ({ target }) => {
    if (target === layer || (target instanceof Element && target.closest('.close'))) dismiss();
  });
  document.addEventListener('keydown', (event) => {
    if (layer.hidden || event.key !== 'Escape' || isComposing(event)) return;
    event.preventDefault();
    dismiss();
  });
}

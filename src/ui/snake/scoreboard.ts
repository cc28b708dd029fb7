import type { Span, Style } from '../../terminal/surface';
import type { Fact } from '../../view/snake/facts';
import type { Line } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { textOf } from './snake-words';

function worded(fact: Fact, looks: Looks) {
  const { theme } = looks;
  const plain = fact.isLit ? theme.accent : theme.dim;
  const style: Style = fact.color ? { ...theme.ink(fact.color), bold: true } : plain;
  return {
    label: textOf(fact.label, looks),
    value: textOf(fact.value, looks),
    style,
    bar: fact.bar,
  };
}

/** Labels to the left and values to the right, with all bars of one length. */
export function factLines(given: readonly Fact[], width: number, looks: Looks): Line[] {
  const { theme } = looks;
  const facts = given.map((fact) => worded(fact, looks));
  const { ruler } = theme;
  const barred = facts.filter(({ bar }) => bar);
  const indent = ruler.widest(barred.map(({ label }) => label)) + 1;
  const length = width - indent - Math.max(5, ruler.widest(barred.map(({ value }) => value))) - 1;
  return facts.map(({ label, value, style, bar }): Line => {
    const room = width - ruler.width(value);
    const figure = { text: value, style: theme.strong };
    if (!bar || length < 2)
      return [{ text: ruler.padEnd(ruler.truncate(label, room - 1), room), style }, figure];
    const full = Math.round(bar.share * length);
    const rest = theme.hasPixels ? '━' : '·';
    return [
      { text: ruler.padEnd(label, indent), style },
      { text: ruler.narrowed('━').repeat(full), style: theme.ink(bar.color) },
      {
        text: ruler.narrowed(rest).repeat(length - full),
        style: theme.hasPixels ? { fg: theme.palette.plain[1] } : theme.dim,
      },
      { text: ' '.repeat(room - indent - length) },
      figure,
    ];
  });
}

/** The facts in one line, for a field that leaves room for no more. */
export function factSpans(facts: readonly Fact[], looks: Looks): Span[] {
  return facts
    .filter(({ minor }) => !minor)
    .map((fact) => worded(fact, looks))
    .flatMap(({ label, value, style }) => [
      { text: `  ${label} `, style },
      { text: value, style: looks.theme.strong },
    ]);
}

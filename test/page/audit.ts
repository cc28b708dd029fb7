import { source as axeSource, type AxeResults } from 'axe-core';
import type { Page } from 'playwright-core';

/** What is too small, cut off or covered on the page as it stands. */
export const flawsOf = (page: Page) =>
  page.evaluate(() => {
    const flaws: string[] = [];
    const flag = (flaw: string, { className, tagName, textContent }: Element) =>
      flaws.push(`${flaw}: ${tagName}.${className} ${textContent!.slice(0, 40)}`);
    const scrolls = (element: Element) => /auto/.test(getComputedStyle(element).overflowY);
    const scrollerOf = ({ parentElement: parent }: Element): Element | null =>
      parent &&
      (scrolls(parent) && getComputedStyle(parent).display !== 'contents'
        ? parent
        : scrollerOf(parent));
    const isInside = (inner: DOMRect, outer: DOMRect) =>
      inner.left >= outer.left - 1 &&
      inner.right <= outer.right + 1 &&
      inner.top >= outer.top - 1 &&
      inner.bottom <= outer.bottom + 1;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);

    for (const element of document.querySelectorAll<HTMLElement>('#app *')) {
      if (element.closest('[inert], .unseen, svg, option, .figures') || !element.checkVisibility())
        continue;
      const box = element.getBoundingClientRect();
      const style = getComputedStyle(element);
      const hasText = [...element.childNodes].some(
        (node) => node instanceof Text && node.data.trim(),
      );
      const isControl = element.matches('button, input, select, summary');
      if (hasText && parseFloat(style.fontSize) < 14) flag('small text', element);
      if (isControl && Math.min(box.width, box.height) < 43.9) flag('small target', element);
      const isProjected = element.matches('[data-fills] .card-body');
      if (isProjected && element.scrollHeight > element.clientHeight + 1) flag('cut', element);
      if (!hasText && !isControl) continue;
      // Only a name may end in an ellipsis.
      const spills =
        element.scrollWidth > element.clientWidth + 1 ||
        element.scrollHeight > element.clientHeight + 4;
      if (spills && style.display !== 'inline' && !element.matches('b.name, .square, select'))
        flag('cut', element);
      // A list may scroll, but a choice of planes may not.
      const row = element.closest('.in-a-row .options');
      const scroller = row ? null : scrollerOf(element);
      const frame = (scroller ?? row)?.getBoundingClientRect() ?? screen;
      const isScrolledAway = scroller && (box.top < frame.top || box.bottom > frame.bottom);
      if (isScrolledAway) continue;
      if (!isInside(box, frame)) flag('outside', element);
      const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
      if (isControl && !element.contains(onTop)) flag('covered', element);
    }
    return flaws;
  });

/** What axe finds serious or critical. */
export async function barriersOf(page: Page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axeSource);
  const { violations } = (await page.evaluate(
    'axe.run({ resultTypes: ["violations"] })',
  )) as AxeResults;
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

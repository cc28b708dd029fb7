import { rect, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { LossesView } from '../../view/race/race-view';
import { lossToken } from '../board/marks';
import { layOut, paintLines, type Line } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';

/** The losses of the people at this screen, in the colour of their marks on the board. */
export class LossPane {
  constructor(
    private readonly looks: Looks,
    private readonly losses: LossesView,
  ) {}

  /** With its frame. */
  rowsIn(width: number): number {
    return this.blocks(width).flat().length + 2;
  }

  /** The latest, if not all of them fit. */
  pane(area: Rect): PaneContent {
    const { theme, messages } = this.looks;
    const words = messages.losses;
    const all = this.blocks(area.width);
    let shown = all;
    while (shown.length > 1 && shown.flat().length > area.height - 2) shown = shown.slice(1);
    const { style } = lossToken(theme);
    return {
      area,
      border: {
        title: this.losses.title,
        note: shown.length < all.length ? words.earlier(all.length - shown.length) : undefined,
        style: { fg: style.bg, bold: true },
      },
      paint(surface) {
        surface.fill(rect(0, 0, surface.width, shown.flat().length), style);
        paintLines(
          surface,
          shown.flat().map((line) => line.map(({ text }) => ({ text, style }))),
        );
      },
    };
  }

  private blocks(width: number): Line[][] {
    const { theme } = this.looks;
    const lead = [{ text: `${lossToken(theme).text} ` }];
    return this.losses.entries.map(({ text }) => {
      const [flowing, broken] = [text.replace('\n', ' '), text].map((words) =>
        layOut([{ lead, text: words }], width - 2, theme.ruler),
      );
      return broken.length <= flowing.length ? broken : flowing;
    });
  }
}

import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { DialogScene } from '../widgets/dialogs';

/** A form that steps aside for the questions it asks, since its frame would stick out behind them. */
export class FormDialog extends DialogScene {
  private covered = false;

  focus(): void {
    this.covered = false;
  }

  pause(): void {
    this.covered = true;
  }

  override panes(area: Rect): PaneContent[] {
    return this.covered ? [] : super.panes(area);
  }
}

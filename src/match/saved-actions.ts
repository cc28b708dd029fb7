import type { Receipt } from './table';

/** Counts the actions of a history that a kill would not lose. */
export class SavedActions {
  /** Counts the undos, after which a receipt from before is about other actions. */
  private line = 0;
  private length: number;

  /** `onCatchUp` is called when actions that were held back may be shown. */
  constructor(
    private saved: number,
    private readonly onCatchUp: () => void,
  ) {
    this.length = saved;
  }

  /** One more than is saved, so that no action waits for its own write. */
  get showable(): number {
    return this.saved < this.length ? this.saved + 1 : Infinity;
  }

  /** A history of this length is being saved. Without a receipt there is nothing to wait for. */
  note(length: number, receipt: Receipt | void): void {
    if (length < this.length) this.line++;
    this.length = length;
    this.saved = receipt ? Math.min(this.saved, length) : length;
    const { line } = this;
    void receipt?.written.then(() => {
      if (line !== this.line || length <= this.saved) return;
      const heldBack = this.showable < this.length;
      this.saved = length;
      if (heldBack) this.onCatchUp();
    });
  }
}

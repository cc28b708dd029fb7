import type { Farewell } from '../room/farewell';
import type { Environment } from '../terminal/capabilities';
import type { Size } from '../terminal/geometry';
import type { Caller } from './caller';
import type { Guard } from './guard';
import { InputMeter } from './input-meter';
import type { DoorLimits } from './limits';
import type { Link, LinkListener } from './link';
import type { PageNote, PageRequest } from './protocol';
import { Pulse } from './pulse';

/** How a door reaches a guest. It calls the link's `checkDrain` when something has gone out. */
export interface Wire {
  readonly unsentBytes: number;
  write(text: string): void;
  tell?(note: PageNote | { readonly type: 'beat' }): void;
  stopReading(): void;
  hangUp(reason: Farewell, words: string): void;
}

export type Arrival = Pick<Link, 'token' | 'size' | 'env' | 'touch'>;

function clamped({ width, height }: Size, { leastWindow, mostWindow }: DoorLimits): Size {
  return {
    width: Math.min(Math.max(width, leastWindow.width), mostWindow.width),
    height: Math.min(Math.max(height, leastWindow.height), mostWindow.height),
  };
}

/** A guest's connection through either door, held to the limits on input, output and silence. */
export class GuardedLink implements Link {
  readonly door: Link['door'];
  readonly address: string;
  readonly token: string | undefined;
  readonly env: Environment;
  readonly touch: boolean;
  size: Size;
  isBackedUp = false;
  private listener: LinkListener | undefined;
  private isOpen = true;
  private readonly meter: InputMeter;
  private readonly pulse: Pulse;
  /** A note replaces the one before of its type, so a guest who is behind needs only the last. */
  private readonly heldNotes = new Map<PageNote['type'], PageNote>();
  private backlog: (() => void)[] = [];
  private nextTurn: NodeJS.Immediate | undefined;
  private wantedSize: Size;
  private stopResizeGap: (() => void) | undefined;

  constructor(
    private readonly guard: Guard,
    private readonly caller: Caller,
    private readonly wire: Wire,
    arrival: Arrival,
  ) {
    const { clock, limits } = guard;
    ({ door: this.door, address: this.address } = caller);
    ({ token: this.token, env: this.env, touch: this.touch } = arrival);
    this.size = this.wantedSize = clamped(arrival.size, limits);
    this.meter = new InputMeter(clock, limits);
    this.pulse = new Pulse(clock, limits, {
      beat: () => this.send(() => wire.tell?.({ type: 'beat' })),
      flatline: () => caller.cut(),
    });
  }

  /** Leads the guest to the reception. */
  enter(): void {
    const { caller } = this;
    caller.isGuest = true;
    caller.allow();
    caller.onExcess = () => this.flood();
    caller.socket.on('data', () => this.pulse.hear());
    caller.socket.once('close', () => {
      this.stop();
      this.listener?.onClose();
    });
    try {
      this.listener = this.guard.reception.admit(this);
    } catch (error) {
      this.guard.reception.log('failed', { door: this.door, error: String(error) });
      caller.cut();
    }
  }

  write(text: string): void {
    this.send(() => this.wire.write(text));
  }

  tell(note: PageNote): void {
    if (this.isBackedUp) this.heldNotes.set(note.type, note);
    else this.send(() => this.wire.tell?.(note));
  }

  close(reason: Farewell, words: string): void {
    if (!this.isOpen) return;
    this.stop();
    if (this.caller.socket.destroyed) return;
    for (const note of this.heldNotes.values()) this.wire.tell?.(note);
    this.wire.hangUp(reason, words);
    this.caller.dismiss();
  }

  readonly checkDrain = (): void => {
    if (!this.isOpen || !this.isBackedUp) return;
    if (this.wire.unsentBytes > this.guard.limits.backedUpBytes) return;
    const notes = [...this.heldNotes.values()];
    this.heldNotes.clear();
    this.isBackedUp = false;
    for (const note of notes) this.tell(note);
    this.listener?.onDrain();
  };

  /** Counts a message, and returns whether it is to be acted on. */
  accepts(kind: 'message' | 'request' = 'message'): boolean {
    if (this.isOpen && !this.meter.allows(kind)) this.flood();
    return this.isOpen;
  }

  receiveBytes(bytes: Buffer): void {
    if (!this.isOpen) return;
    const pieces = this.meter.pass(bytes);
    if (!pieces) return this.flood();
    for (const piece of pieces) this.inTurn(() => this.listener?.onBytes(piece));
  }

  receiveRequest(request: PageRequest): void {
    if (this.accepts('request')) this.inTurn(() => this.listener?.onRequest(request));
  }

  receiveSize(size: Size): void {
    if (!this.accepts()) return;
    this.wantedSize = clamped(size, this.guard.limits);
    if (!this.stopResizeGap) this.resize();
  }

  flood(): void {
    this.wire.stopReading();
    if (!this.isOpen) return;
    this.guard.noteFlood(this.caller);
    this.listener?.onFlood();
    this.close('flood', '');
  }

  private send(sending: () => void): void {
    if (!this.isOpen || this.caller.socket.destroyed) return;
    const { backedUpBytes, unsentBytes } = this.guard.limits;
    sending();
    if (this.wire.unsentBytes > backedUpBytes) this.isBackedUp = true;
    if (this.wire.unsentBytes > unsentBytes) this.caller.cut();
  }

  private resize(): void {
    const { size, wantedSize, guard } = this;
    this.stopResizeGap = undefined;
    if (size.width === wantedSize.width && size.height === wantedSize.height) return;
    this.size = wantedSize;
    this.stopResizeGap = guard.clock.after(guard.limits.resizeGapMs, () => this.resize());
    this.listener?.onResize();
  }

  /**
   * One input is dealt with in each round of the event loop. So other guests' keys come between
   * those of a burst, and a flood is known for one before it has been painted.
   */
  private inTurn(work: () => void): void {
    if (!this.isOpen) return;
    this.backlog.push(work);
    if (!this.nextTurn) this.takeTurn();
  }

  private takeTurn(): void {
    const work = this.backlog.shift();
    this.nextTurn = work && setImmediate(() => this.takeTurn());
    work?.();
  }

  private stop(): void {
    this.isOpen = false;
    this.backlog = [];
    clearImmediate(this.nextTurn);
    this.stopResizeGap?.();
    this.pulse.stop();
    this.meter.stop();
  }
}

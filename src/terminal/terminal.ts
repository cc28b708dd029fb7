import type { EventEmitter } from 'node:events';
import { guessCapabilities, type Capabilities, type Environment } from './capabilities';
import { Display } from './display';
import type { Size } from './geometry';
import { KeyDecoder, type Input, type Report } from './keys';

/** Standard input and output, or what a test puts in their place. */
export interface Streams {
  readonly input: EventEmitter & {
    setRawMode(raw: boolean): unknown;
    resume(): unknown;
    pause(): unknown;
  };
  readonly output: EventEmitter & { columns: number; rows: number; write(text: string): unknown };
}

export interface TerminalListener {
  onInputs(inputs: readonly Input[]): void;
  /** The size changed, or something new was learnt of the terminal. */
  onChange(): void;
}

const mode = (on: boolean, ...numbers: number[]): string =>
  numbers.map((number) => `\x1b[?${number}${on ? 'h' : 'l'}`).join('');
const BRACKETED_PASTE = 2004;
const MOUSE = [1000, 1006];

/** Prints two ambiguous characters, asks where the cursor ended up, and wipes them. */
const ASK_WIDTH = '\x1b[2H□─\x1b[6n\x1b[2H\x1b[2K';
const ASK_BACKGROUND = '\x1b]11;?\x07';

/** The terminal while the game has it: taking it over, listening to it, and giving it back. */
export class Terminal {
  readonly capabilities: Capabilities;
  readonly display: Display;
  listener: TerminalListener | undefined;
  private readonly keys = new KeyDecoder((inputs) => this.receive(inputs));
  private active = false;
  private mouse = false;

  constructor(
    private readonly streams: Streams,
    env: Environment,
  ) {
    this.capabilities = guessCapabilities(env);
    this.display = new Display(this.size(), (text) => streams.output.write(text));
    this.enter();
    // The answers come in like keys, whenever they come; the first frame does not wait.
    if (this.capabilities.symbols) this.display.send(ASK_WIDTH + ASK_BACKGROUND);
  }

  get isActive(): boolean {
    return this.active;
  }

  enter(): void {
    const { input, output } = this.streams;
    input.setRawMode(true);
    if (this.active) return;
    this.active = true;
    input.on('data', this.onData);
    output.on('resize', this.onResize);
    input.resume();
    this.display.screen.enter();
    this.display.reset(this.size());
    this.display.send(mode(true, BRACKETED_PASTE));
  }

  /** Puts the terminal back as it was. */
  leave(): void {
    if (!this.active) return;
    this.active = false;
    const { input, output } = this.streams;
    this.keys.stop();
    input.off('data', this.onData);
    output.off('resize', this.onResize);
    this.setMouse(false);
    this.display.send(mode(false, BRACKETED_PASTE));
    this.display.screen.leave();
    input.setRawMode(false);
    input.pause();
  }

  close(): void {
    this.leave();
    this.display.screen.destroy();
  }

  setMouse(on: boolean): void {
    if (on !== this.mouse) this.display.send(mode(on, ...MOUSE));
    this.mouse = on;
  }

  private size(): Size {
    // Some serial lines and containers report no size at all.
    return { width: this.streams.output.columns || 80, height: this.streams.output.rows || 24 };
  }

  private readonly onData = (chunk: Buffer | string): void => this.keys.feed(chunk);

  private readonly onResize = (): void => {
    this.display.reset(this.size());
    this.listener?.onChange();
  };

  private receive(received: readonly (Input | Report)[]): void {
    const inputs: Input[] = [];
    for (const item of received) {
      if (item.type === 'cursor') this.capabilities.ambiguousWide = item.column > 2;
      else if (item.type === 'background') this.capabilities.lightBackground = item.light;
      else inputs.push(item);
    }
    if (inputs.length > 0) this.listener?.onInputs(inputs);
    else this.listener?.onChange();
  }
}

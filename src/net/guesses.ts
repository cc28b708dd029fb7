import type { Clock } from '../core/tick-loop';
import type { DoorLimits } from './limits';
import { TokenBucket } from './token-bucket';

/** `busy` says nothing of the code. */
export type Verdict = 'right' | 'wrong' | 'busy';

interface Guess {
  readonly isRight: boolean;
  answer(verdict: Verdict): void;
}

interface Guesser {
  readonly allowance: TokenBucket;
  readonly waiting: Set<Guess>;
  stopTimer?: () => void;
}

/**
 * Slows the guessing of the code. Once an address has used up its wrong guesses, its codes stand
 * in one line, the right ones too: neither asking in parallel nor hanging up early tells anything.
 */
export class Guesses {
  /** The one that was last wrong comes last. */
  private readonly guessers = new Map<string, Guesser>();

  constructor(
    private readonly clock: Clock,
    private readonly limits: DoorLimits,
  ) {}

  isSlowed(source: string): boolean {
    const guesser = this.guessers.get(source);
    return !!guesser && (guesser.waiting.size > 0 || guesser.allowance.waitFor() > 0);
  }

  /** Answers at once unless the source is slowed. Returns what withdraws the guess. */
  submit(source: string, guess: Guess): () => void {
    const guesser = this.guessers.get(source);
    if (!guesser || !this.isSlowed(source)) this.settle(source, guess);
    else if (guesser.waiting.size >= this.limits.waitingGuesses) guess.answer('busy');
    else {
      guesser.waiting.add(guess);
      this.serve(source, guesser);
    }
    return () => void (guesser?.waiting.delete(guess) && this.serve(source, guesser));
  }

  private serve(source: string, guesser: Guesser): void {
    guesser.stopTimer?.();
    guesser.stopTimer = undefined;
    for (const guess of guesser.waiting) {
      const wait = guesser.allowance.waitFor();
      if (wait > 0) {
        guesser.stopTimer = this.clock.after(Math.ceil(wait), () => this.serve(source, guesser));
        return;
      }
      guesser.waiting.delete(guess);
      this.settle(source, guess);
    }
  }

  private settle(source: string, guess: Guess): void {
    if (!guess.isRight) this.remember(source).allowance.take();
    guess.answer(guess.isRight ? 'right' : 'wrong');
  }

  private remember(source: string): Guesser {
    const { guessers, clock } = this;
    const { freeGuesses, guessGapMs, addressesKept } = this.limits;
    const guesser = guessers.get(source) ?? {
      allowance: new TokenBucket(clock, freeGuesses, guessGapMs),
      waiting: new Set<Guess>(),
    };
    guessers.delete(source);
    for (const [oldest, { waiting }] of guessers) {
      if (guessers.size < addressesKept) break;
      if (waiting.size === 0) guessers.delete(oldest);
    }
    guessers.set(source, guesser);
    return guesser;
  }
}

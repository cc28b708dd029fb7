import type { Clock } from '../core/tick-loop';
import type { DoorLimits } from './limits';
import { TokenBucket } from './token-bucket';

/** `busy` says nothing of the code. `stale` is a wrong one that the address has shown before. */
export type Verdict = 'right' | 'wrong' | 'stale' | 'busy';

interface Guess {
  readonly digest: string;
  readonly isRight: boolean;
  answer(verdict: Verdict): void;
}

interface Guesser {
  readonly allowance: TokenBucket;
  readonly waiting: Set<Guess>;
  /** The digests of its latest wrong codes. */
  wrong: readonly string[];
  /** Whether it was a flood that last drew on the allowance. */
  hasFlooded?: boolean;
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

  /** A flood counts as a wrong code, since every return costs the others a new screen's time. */
  noteFlood(source: string): void {
    const guesser = this.remember(source);
    guesser.allowance.take();
    guesser.hasFlooded = true;
  }

  /** Whether its tokens should spare it nothing. */
  keepsFlooding(source: string): boolean {
    return this.guessers.get(source)?.hasFlooded === true && this.isSlowed(source);
  }

  /** Answers a new code at once unless the source is slowed. Returns what withdraws the guess. */
  submit(source: string, guess: Guess): () => void {
    const guesser = this.guessers.get(source);
    // A tab left open keeps trying the last game's code, which must not use up the allowance.
    if (guesser?.wrong.includes(guess.digest))
      return this.clock.after(this.limits.guessGapMs, () => guess.answer('stale'));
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
    if (guess.isRight) return guess.answer('right');
    const guesser = this.remember(source);
    guesser.allowance.take();
    guesser.hasFlooded = false;
    guesser.wrong = [...guesser.wrong, guess.digest].slice(-this.limits.freeGuesses);
    guess.answer('wrong');
  }

  private remember(source: string): Guesser {
    const { guessers, clock } = this;
    const { freeGuesses, guessGapMs, addressesKept } = this.limits;
    const guesser = guessers.get(source) ?? {
      allowance: new TokenBucket(clock, freeGuesses, guessGapMs),
      waiting: new Set<Guess>(),
      wrong: [],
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

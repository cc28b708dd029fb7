import type { GameRecord } from './record';

/** What set-up and a lobby offer. 0 is no limit. */
export const LIMIT_MINUTES = [0, 5, 10, 15, 20, 25, 30, 40, 45, 60, 90];
export const ANSWER_SECONDS = [0, 10, 15, 20, 30, 45, 60];

/** What ends a game before its rules do. The round is then finished, and the leader wins. */
export class Limit {
  readonly minutes: number | undefined;
  /** So many cards are drawn. */
  readonly cards: number | undefined;
  secondsLeft: number | undefined;
  /** Whether the time is up, or somebody has said that this round is the last. */
  isLastRound: boolean;

  constructor({ minutes, cards, secondsLeft, lastRound }: GameRecord['limit'] = {}) {
    this.minutes = minutes || undefined;
    this.cards = cards;
    this.secondsLeft = this.minutes && (secondsLeft ?? this.minutes * 60);
    this.isLastRound = lastRound === true || this.secondsLeft === 0;
  }

  /** As a record writes it. */
  get written(): GameRecord['limit'] {
    const { minutes, cards, secondsLeft, isLastRound } = this;
    if (!minutes && !cards && !isLastRound) return undefined;
    return { minutes, secondsLeft, cards, lastRound: isLastRound || undefined };
  }

  /** The same for a new game. */
  afresh(): Limit {
    return new Limit({ minutes: this.minutes, cards: this.cards });
  }
}

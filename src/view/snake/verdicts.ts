import { seatName } from '../../match/seats';
import type { SnakeMatch } from '../../match/snake-match';
import { crashOf } from '../../snake/crash';
import { roundsWon } from '../../snake/state';
import type { Messages } from '../../text/messages';
import { loneSeat, type OwnSeats } from '../own-seats';
import { whyStopped } from '../time-view';

/** How a game or a round has ended, in words for the people in some seats. */
export class Verdicts {
  constructor(
    private readonly match: SnakeMatch,
    private readonly own: OwnSeats,
    private readonly messages: Messages,
  ) {}

  get headline(): string {
    const { match, messages } = this;
    const { snake: words, result } = messages;
    const { winner } = match;
    if (match.seats.length > 1) {
      if (winner === undefined) return words.draw;
      if (match.over) return this.isYou(winner) ? result.youWin : result.wins(this.nameOf(winner));
      return this.isYou(winner) ? words.yourRound : words.takesRound(this.nameOf(winner));
    }
    // What the autopilot has done, or helped with, is nobody's win.
    const isOwn = match.seats[0].player === 'human' && !match.assisted;
    if (winner !== undefined) return isOwn ? words.filled : words.filledByPilot;
    if (!match.over) return isOwn ? words.cleared : words.clearedByPilot;
    return words.gameOver;
  }

  /** Why, if that is not plain from the headline. */
  get reason(): string | undefined {
    const { match, messages } = this;
    const { snake: words } = messages;
    const { game, state, winner } = match;
    if (match.cutOff) return messages.storage.cutOff;
    if (match.stopped) return whyStopped(match, messages);
    const crashes = state.snakes.map((_, seat) => crashOf(game, state, seat));
    if (crashes.length === 1) return crashes[0] && words.crashes[crashes[0]];
    if (crashes.every(Boolean)) {
      const what = crashes[0] === 'headOn' ? words.crashes.headOn : words.bothCrashed;
      return winner === undefined ? what : words.foodDecides(what);
    }
    const seat = crashes.findIndex(Boolean);
    const cause = crashes[seat];
    if (cause) return words.crashOf(this.nameOf(seat), words.crashes[cause]);
    return game.duel && words.firstTo(game.duel.foods);
  }

  /** Such as "Green 2 : 1 Blue", in rounds, or in foods where there is only one. */
  get tally(): string {
    const { game, state } = this.match;
    const [first, second] = state.snakes.map(({ eaten }, seat) =>
      game.duel ? roundsWon(state.rounds, seat) : eaten,
    );
    return `${this.nameOf(0)}  ${first} : ${second}  ${this.nameOf(1)}`;
  }

  private nameOf(seat: number): string {
    const { match, messages } = this;
    return this.isYou(seat) ? messages.snakeField.you : seatName(match.seats[seat], messages);
  }

  private isYou(seat: number): boolean {
    return loneSeat(this.own) === seat;
  }
}

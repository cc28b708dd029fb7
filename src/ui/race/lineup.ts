import type { RaceDefinition } from '../../boards/format/definition';
import { range } from '../../core/lists';
import { offeredColors } from '../../match/seat-colors';
import { fillRaceSeats, type Seat, type SeatWish } from '../../match/seats';
import { withColors } from '../../match/start-match';
import { startsFor } from '../../race/game';
import type { Messages } from '../../text/messages';

export type Company = 'computer' | 'friends';

/** Who is to play a board, while that is being settled. */
export class Lineup {
  /** The board in the colours that have been picked. */
  board: RaceDefinition;
  readonly colors: readonly string[];
  private readonly all: SeatWish[];
  private size: number;

  constructor(
    private readonly definition: RaceDefinition,
    remembered: readonly SeatWish[] = [],
  ) {
    const { min, max, default: usual } = definition.players;
    this.colors = offeredColors(definition);
    this.all = range(max).map((seat) => remembered[seat] ?? {});
    this.size = remembered.length >= min && remembered.length <= max ? remembered.length : usual;
    this.board = withColors(definition, this.wishes);
  }

  get wishes(): SeatWish[] {
    return this.all.slice(0, this.size);
  }

  get count(): number {
    return this.size;
  }

  set count(count: number) {
    this.size = count;
    this.board = withColors(this.definition, this.wishes);
  }

  seats(messages: Messages): Seat[] {
    return fillRaceSeats(this.board, this.wishes, messages);
  }

  startOf(seat: number): number {
    return startsFor(this.board.board, this.size)[seat];
  }

  colorOf(seat: number): string {
    return this.board.seats[this.startOf(seat)].color;
  }

  /** Whoever had a colour that is asked for gets the one that it replaces. */
  wish(seat: number, wish: SeatWish): void {
    const { all } = this;
    const holder = all.findIndex(({ color }) => color !== undefined && color === wish.color);
    if (holder >= 0) all[holder] = { ...all[holder], color: this.colorOf(seat) };
    all[seat] = { ...all[seat], ...wish };
    if (wish.color) this.board = withColors(this.definition, this.wishes);
  }

  /** The seats as they are listed, if they make such company; else with all but the first changed. */
  for(company: Company, messages: Messages): SeatWish[] {
    const people = this.seats(messages).filter(({ player }) => player === 'human').length;
    if (company === 'friends')
      return people > 1
        ? this.wishes
        : this.all.slice(0, Math.max(2, this.size)).map((wish) => ({ ...wish, player: 'human' }));
    if (people < this.size) return this.wishes;
    // A computer should not go by a friend's name.
    return this.wishes.map((wish, seat) =>
      seat === 0 ? wish : { color: wish.color, player: 'normal' },
    );
  }
}

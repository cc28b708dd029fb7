import type { RaceTable } from '../../match/race-table';
import type { Viewer } from '../../match/table';
import { loneSeat } from '../../view/own-seats';
import { nameOf, seatToken } from '../board/tokens';
import { bind, minor, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import { ask } from '../widgets/dialogs';
import type { MenuItem } from '../widgets/menu';

/** The people at one screen, who may hand their seats to the computer or give up. */
export class SeatControls {
  readonly all: readonly number[];

  constructor(
    private readonly shell: Shell,
    private readonly table: RaceTable,
    private readonly viewer: Viewer,
  ) {
    this.all = viewer.seats;
  }

  get lone(): number | undefined {
    return loneSeat(this.all);
  }

  /** Whether the setting is on that rolls for them. */
  get autoRoll(): boolean {
    return this.shell.preferences.get('autoRoll');
  }

  get handedOver(): number[] {
    return this.all.filter((seat) => !this.plays(seat));
  }

  /** The people, at any screen, for whom a computer plays now. */
  get standIns(): number[] {
    const { table } = this;
    return table.match.seats.flatMap(({ player }, seat) =>
      table.playerOf(seat) === player ? [] : [seat],
    );
  }

  /** Whether somebody at this screen plays a seat now. */
  plays(seat: number): boolean {
    return this.all.includes(seat) && this.table.playerOf(seat) === 'human';
  }

  handOverBinding(): Binding[] {
    if (this.all.length === 0 || this.table.match.over) return [];
    const { race } = this.shell.messages;
    const run = (): void => this.handOver();
    return [
      this.handedOver.length > 0
        ? bind('handOver', race.takeBack, run)
        : minor(bind('handOver', race.handOver, run)),
    ];
  }

  concedeBinding(): Binding[] {
    const { over, game } = this.table.match;
    if (
      this.all.length === 0 ||
      over ||
      game.players === 1 ||
      !this.table.allows(this.viewer, 'lead')
    )
      return [];
    return [minor(bind('concede', this.shell.messages.race.concede, () => this.askToConcede()))];
  }

  /** Asks only where it is not plain whose seat is meant. */
  private handOver(): void {
    const { shell, table } = this;
    const { race } = shell.messages;
    const { turn } = table.match.state;
    const toggle = (seat: number): void => table.handOver(this.viewer, seat, this.plays(seat));
    const meant =
      this.lone ?? (this.plays(turn) && this.handedOver.length === 0 ? turn : undefined);
    if (meant !== undefined) return toggle(meant);
    const items = [...this.handedOver, ...this.all.filter((seat) => this.plays(seat))].map((seat) =>
      this.itemFor(seat, this.plays(seat) ? race.handsOver : race.takesBack, () => toggle(seat)),
    );
    ask(shell, race.handOverTitle, undefined, items);
  }

  private askToConcede(): void {
    const { shell, table } = this;
    const { race } = shell.messages;
    const { places } = table.match.state;
    const concede = (seat: number) => () => void table.concede(this.viewer, seat);
    const racing = this.all.filter((seat) => !places.includes(seat));
    const answers =
      racing.length === 0
        ? [{ label: race.endGame, run: concede(this.all[0]) }]
        : this.all.length === 1
          ? [{ label: race.concedeAlone, run: concede(racing[0]) }]
          : racing.map((seat) => this.itemFor(seat, race.concedes, concede(seat)));
    // J is the key that is pressed all the time, so it keeps the game.
    ask(shell, race.concedeTitle, race.concedeText, [{ label: race.playOn }, ...answers]);
  }

  private itemFor(seat: number, label: (name: string) => string, run: () => void): MenuItem {
    const { shell } = this;
    const { match } = this.table;
    return { badge: seatToken(match, seat, shell), label: label(nameOf(match, seat, shell)), run };
  }
}

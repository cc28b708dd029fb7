import type { RaceTable } from '../../match/race-table';
import type { Viewer } from '../../match/table';
import { isOut } from '../../race/outcome';
import { concedeWords } from '../../view/race/concede-words';
import { gameView } from '../../view/race/game-view';
import type { OwnPeople } from '../../view/race/own-people';
import { seatToken } from '../board/tokens';
import { endBinding } from '../play/ending';
import { bind, minor, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import { ask } from '../widgets/dialogs';
import type { MenuItem } from '../widgets/menu';

/** The keys and dialogs by which people hand their seats to the computer, or end the game. */
export class SeatControls {
  constructor(
    private readonly shell: Shell,
    private readonly table: RaceTable,
    private readonly viewer: Viewer,
    private readonly own: OwnPeople,
  ) {}

  handOverBinding(): Binding[] {
    const { over, seats } = this.table.match;
    if (this.own.seats.length === 0 || over || seats[0].isTeam) return [];
    const { race } = this.shell.messages;
    const run = (): void => this.handOver();
    return [
      this.own.handedOver.length > 0
        ? bind('handOver', race.takeBack, run)
        : minor(bind('handOver', race.handOver, run)),
    ];
  }

  endBinding(): Binding[] {
    const { shell, table, viewer } = this;
    // A teacher must find it when the bell rings.
    const isMinor = !table.match.definition.hasQuestions;
    return endBinding(shell, table, viewer, () => this.conceding()).map((binding) => ({
      ...binding,
      minor: isMinor,
    }));
  }

  /** Asks only where it is not plain whose seat is meant. */
  private handOver(): void {
    const { shell, table } = this;
    const { race } = shell.messages;
    const { turn } = table.match.state;
    const toggle = (seat: number): void => table.handOver(this.viewer, seat, this.own.plays(seat));
    const meant =
      this.own.lone ??
      (this.own.plays(turn) && this.own.handedOver.length === 0 ? turn : undefined);
    if (meant !== undefined) return toggle(meant);
    const items = [
      ...this.own.handedOver,
      ...this.own.seats.filter((seat) => this.own.plays(seat)),
    ].map((seat) =>
      this.itemFor(seat, this.own.plays(seat) ? race.handsOver : race.takesBack, () =>
        toggle(seat),
      ),
    );
    ask(shell, race.handOverTitle, undefined, items);
  }

  /** Nobody concedes a quiz, or a game without a rival. */
  private conceding(): { text?: string; items: MenuItem[] } {
    const { shell, table, own } = this;
    const { race } = shell.messages;
    const { game, state, definition } = table.match;
    const concede = (seat: number) => () => void table.concede(this.viewer, seat);
    const racing = own.seats.filter((seat) => !isOut(game, state, seat));
    if (racing.length === 0 || game.players === 1 || definition.hasQuestions) return { items: [] };
    return {
      text: concedeWords(table.match, race.concedeText, shell.messages),
      items:
        own.seats.length === 1
          ? [{ label: race.concedeAlone, run: concede(racing[0]) }]
          : racing.map((seat) => this.itemFor(seat, race.concedes, concede(seat))),
    };
  }

  private itemFor(seat: number, label: (name: string) => string, run: () => void): MenuItem {
    const { shell } = this;
    const view = gameView(this.table.match, shell.messages).seats[seat];
    return { badge: seatToken(view, shell), label: label(view.name), run };
  }
}

import type { RaceTable } from '../../match/race-table';
import type { Pace } from '../../storage/settings-format';
import type { Shot } from '../../view/board/shot';
import { eventOf, openCard, shotsOf } from '../../view/race/drawn-card';
import type { Reel } from '../../view/race/reel';
import type { Shell } from '../shell/scene';
import type { Answering } from './card-face';
import { CardPrompt } from './card-prompt';
import type { SeatControls } from './seat-controls';

/** Decides which cards one screen stops at, and which of them its people answer. */
export class CardDesk {
  /** While a card waits for somebody at this screen. */
  prompt: CardPrompt | undefined;
  /** Outlives the asking, since only it knows which options were picked. */
  private latest: CardPrompt | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly table: RaceTable,
    private readonly own: SeatControls,
    private readonly reel: Reel,
    private readonly answer: (passed: boolean) => void,
    private readonly pace: () => Pace,
  ) {}

  get answering(): Answering {
    return { prompt: this.prompt, picked: this.latest?.picked };
  }

  /** Without the sides of cards that would cost a key and tell nothing. */
  shotsOf(index: number): Shot[] {
    const { table, latest } = this;
    const { events, before } = table.match.history[index];
    const isPerson = table.playerOf(before.turn) === 'human';
    const tableWaits = isPerson || this.pace() === 'manual';
    const judgedHere = latest?.picked !== undefined && latest.card.options.length === 0;
    const shots = shotsOf(table.match, index).filter((shot) => {
      const event = shot.card && eventOf(shot, events);
      if (event?.type === 'drew') return !(event.isJudged && tableWaits);
      return !(event?.type === 'judged' && judgedHere);
    });
    if (!isPerson || this.own.all.includes(before.turn)) return shots;
    // A dare or an explanation takes its time, so the last thing read out stays on the others' screens.
    const last = shots.findLastIndex(({ card, says }) => card ?? says);
    if (last < 0 || table.match.over) return shots;
    const open = openCard(table.match, index + 1, shots[last]);
    const stays = open?.side !== 'back' || open.card.explanation !== undefined;
    return stays ? shots.toSpliced(last + 1, 0, { ...shots[last], ms: 1, lingers: true }) : shots;
  }

  /** A save cannot tell whether the cards of its last action were read, so they come up again. */
  unfinished(): Shot[] {
    const { history, over } = this.table.match;
    if (over || history.length === 0) return [];
    const { events } = history[history.length - 1];
    const shots = this.shotsOf(history.length - 1);
    const first = shots.findIndex((shot) => shot.card && eventOf(shot, events).type === 'drew');
    return first < 0 ? [] : shots.slice(first);
  }

  /** Call it whenever the picture, or who plays a seat, may have changed. */
  follow(count: number): void {
    const shot = this.reel.current;
    const open = openCard(this.table.match, count, shot);
    this.prompt = undefined;
    if (open?.card.drew !== this.latest?.card.drew) this.latest = undefined;
    if (open?.side !== 'front' || !this.own.plays(open.card.drew.seat)) return;
    const { card } = open;
    if (card.drew.isJudged ? shot : card.options.length === 0) return;
    this.prompt = this.latest ??= new CardPrompt(this.shell, card, this.answer);
  }
}

import type { Played } from '../../match/race-match';
import type { BoardText } from '../../race/effect';
import type { Moved } from '../../race/events';
import { seatOf, type RaceGame } from '../../race/game';
import type { RaceState } from '../../race/state';

/** A piece in the air, on its way from a step to the one that its shot gives it. */
export interface Glide {
  readonly piece: number;
  readonly from: number;
  readonly share: number;
}

/** One picture of a game. */
export interface Shot {
  readonly steps: readonly number[];
  readonly turn: number;
  /** The piece that a scrolling board keeps in view. */
  readonly focus: number;
  /** How many events of the latest action the log shows so far. */
  readonly told: number;
  /** How long the picture stands, at the normal pace. */
  readonly ms: number;
  readonly glides?: readonly Glide[];
  /** The faces of dice that are still rolling. */
  readonly tumbling?: readonly number[];
  /** Steps of the focused piece's route that an effect has just carried it over. */
  readonly trail?: { readonly from: number; readonly to: number };
  /** A piece that is being hit. */
  readonly struck?: number;
  /** The manual pace waits here, between a roll and its move. */
  readonly beforeMove?: boolean;
  readonly says?: BoardText;
}

const MS = {
  tumble: 55,
  rolled: 260,
  walk: 110,
  hurry: 55,
  glide: 40,
  beat: 380,
  remark: 650,
  say: 2500,
};
const GLIDE_SHOTS = 9;
const MAX_WALK_SHOTS = 20;
/** A board can make one roll cause thousands of events; nobody wants to watch them all. */
const MAX_SHOTS = 600;

/** The picture of a game at rest. */
export function stillShot(state: RaceState, focus: number): Shot {
  return { steps: state.steps, turn: state.turn, focus, told: Infinity, ms: 0 };
}

/** The steps that a walking piece passes, the last one included. */
export function stepsWalked({ from, via, to }: Pick<Moved, 'from' | 'via' | 'to'>): number[] {
  const between = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(b - a) }, (_, index) => a + Math.sign(b - a) * (index + 1));
  return via === undefined ? between(from, to) : [...between(from, via), ...between(via, to)];
}

/** The pictures that show one action, made from its events alone. */
export function animate(game: RaceGame, { before, events }: Played, firstFocus: number): Shot[] {
  const shots: Shot[] = [];
  let { steps } = before;
  let focus = firstFocus;
  let told = 0;
  const add = (ms: number, extra?: Partial<Shot>): void => {
    shots.push({ steps, turn: before.turn, focus, told, ms, ...extra });
  };
  const glide = (...moves: [piece: number, to: number][]): void => {
    const starts = moves.map(([piece]) => ({ piece, from: steps[piece] }));
    steps = moves.reduce((now, [piece, to]) => now.with(piece, to), steps);
    for (let shot = 1; shot < GLIDE_SHOTS; shot++) {
      add(MS.glide, { glides: starts.map((start) => ({ ...start, share: shot / GLIDE_SHOTS })) });
    }
  };
  const walk = (event: Moved): void => {
    const route = stepsWalked(event);
    const stride = Math.ceil(route.length / MAX_WALK_SHOTS);
    const byRoll = event.cause === 'roll';
    route.forEach((step, index) => {
      steps = steps.with(event.piece, step);
      if (index % stride !== 0 && step !== event.via) return;
      const ms = step === event.via ? MS.beat : byRoll ? MS.walk : MS.hurry;
      add(ms, {
        trail: byRoll ? undefined : { from: event.from, to: step },
        struck: step === event.via ? event.piece : undefined,
      });
    });
  };

  for (const event of events) {
    if (shots.length > MAX_SHOTS) break;
    if (event.type === 'rolled') {
      const { dieSides } = game.rules;
      for (const lag of [4, 1, 3, 2])
        add(MS.tumble, { tumbling: event.dice.map((face) => ((face + lag - 1) % dieSides) + 1) });
    }
    // A roll's own move joins the roll's line in the log once it is made; others are told first.
    const toldAfter =
      event.type === 'moved' && (event.cause === 'roll' || event.cause === 'launch');
    if (!toldAfter) told++;
    switch (event.type) {
      case 'rolled':
        add(MS.rolled, { beforeMove: events.at(1)?.type === 'moved' });
        break;
      case 'moved':
        focus = event.piece;
        if (event.cause === 'roll' || event.cause === 'move') walk(event);
        else glide([event.piece, event.to]);
        if (toldAfter) told++;
        add(seatOf(game, event.piece) === before.turn ? MS.walk : MS.beat);
        break;
      case 'swapped':
        glide([event.piece, steps[event.other]], [event.other, steps[event.piece]]);
        add(MS.beat);
        break;
      case 'sentBack':
        add(MS.beat, { struck: event.piece });
        glide([event.piece, event.to]);
        break;
      case 'met':
        add(MS.beat, { struck: event.other });
        break;
      case 'said':
        add(MS.say, { says: event.text });
        break;
      case 'stuck':
      case 'thirdSix':
      case 'skipped':
        add(MS.remark);
        break;
      case 'flewOver':
      case 'chose':
        break;
      default:
        add(MS.beat);
    }
  }
  return shots;
}

import type { Played } from '../../match/race-match';
import type { Moved } from '../../race/events';
import { firstPiece, seatOf, type RaceGame } from '../../race/game';
import { foremostPiece } from '../../race/position';
import type { RaceState } from '../../race/state';
import type { Flourish, Motion, Shot } from '../board/shot';

/** How long a card stands when nobody is there to press a key. */
export const CARD_MS = { front: 2500, back: 1800 };

const MS = {
  tumble: 300,
  rolled: 160,
  hop: 118,
  hurry: 60,
  longestWalk: 2200,
  flight: 400,
  settle: 60,
  beat: 340,
  remark: 600,
  homecoming: 440,
  win: 1500,
};
/** A board can make one roll cause thousands of events; nobody wants to watch them all. */
const MAX_SHOTS = 60;

/** The picture of a game at rest. */
export function stillShot(
  game: RaceGame,
  { steps, turn, waiting }: RaceState,
  focus?: number,
): Shot {
  const ended = waiting === 'over';
  return {
    steps,
    turn,
    ended,
    focus: focus ?? foremostPiece(game, steps, turn),
    ms: 0,
  };
}

/** The steps after one, up to another. */
function stepsBetween(from: number, to: number): number[] {
  return Array.from(
    { length: Math.abs(to - from) },
    (_, index) => from + Math.sign(to - from) * (index + 1),
  );
}

/** The steps that a walking piece passes, the last one included. */
export function stepsWalked({ from, via, to }: Pick<Moved, 'from' | 'via' | 'to'>): number[] {
  return via === undefined
    ? stepsBetween(from, to)
    : [...stepsBetween(from, via), ...stepsBetween(via, to)];
}

/** The timeline of one action, made from its events alone. */
export function animate(game: RaceGame, { before, events }: Played): Shot[] {
  const shots: Shot[] = [];
  let { steps, focus } = stillShot(game, before);
  let told = 0;
  const add = (ms: number, extra?: Partial<Shot>): void =>
    void shots.push({ steps, turn: before.turn, focus, told, ms, ...extra });
  const flourish = (kind: Flourish, piece: number, ms = MS.beat): void =>
    add(ms, { moves: true, flourish: { kind, piece } });
  const move = (
    ms: number,
    style: Motion['style'],
    ...ways: [piece: number, to: number[]][]
  ): void => {
    const motions = ways.map(([piece, to]) => ({ piece, style, steps: [steps[piece], ...to] }));
    add(ms, { moves: true, motions });
    for (const [piece, to] of ways) steps = steps.with(piece, to[to.length - 1]);
  };
  const walk = ({ piece, cause, via, to }: Moved): void => {
    for (const end of via === undefined ? [to] : [via, to]) {
      const way = stepsBetween(steps[piece], end);
      const ms = Math.min(MS.longestWalk, way.length * (cause === 'roll' ? MS.hop : MS.hurry));
      if (way.length > 0) move(ms, 'hop', [piece, way]);
      if (end === via) flourish('pulse', piece, MS.rolled);
    }
  };

  for (const [index, event] of events.entries()) {
    if (shots.length > MAX_SHOTS) break;
    if (event.type === 'rolled') add(MS.tumble, { moves: true, tumbling: true });
    // The log must not give away where a piece will end up.
    const toldAfter = event.type === 'moved' || event.type === 'swapped';
    if (!toldAfter) told++;
    switch (event.type) {
      case 'rolled':
        add(MS.rolled, { beforeMove: events.at(1)?.type === 'moved' });
        break;
      case 'moved':
        focus = event.piece;
        if (event.cause === 'roll' || event.cause === 'move') walk(event);
        else move(MS.flight, 'fly', [event.piece, [event.to]]);
        told++;
        if (event.to === game.finish) flourish('sparkle', event.piece, MS.homecoming);
        else if (events.at(index + 1)?.type !== 'sentBack') add(MS.settle);
        break;
      case 'swapped':
        move(
          MS.flight + MS.rolled,
          'fly',
          [event.piece, [steps[event.other]]],
          [event.other, [steps[event.piece]]],
        );
        told++;
        add(MS.settle);
        break;
      case 'sentBack':
        if (event.cause !== 'retired') flourish('burst', event.piece, MS.tumble);
        move(MS.flight, 'fall', [event.piece, [event.to]]);
        break;
      case 'met':
        flourish('burst', event.other);
        break;
      case 'tile':
        flourish('pulse', event.piece);
        break;
      case 'finished':
        flourish(
          'confetti',
          seatOf(game, focus) === event.seat ? focus : firstPiece(game, event.seat),
          event.place === 1 ? MS.win : MS.remark,
        );
        break;
      case 'said':
        add(CARD_MS.front, { says: event.text });
        break;
      case 'drew':
        add(CARD_MS.front, { card: 'front' });
        break;
      case 'judged':
        add(CARD_MS.back, { card: 'back' });
        break;
      case 'stopped':
      case 'stuck':
      case 'thirdSix':
      case 'skipped':
        add(MS.remark);
        break;
      case 'mustSkip':
      case 'rollsAgain':
        add(MS.beat);
        break;
      case 'flewOver':
      case 'chose':
        break;
    }
  }
  return shots;
}

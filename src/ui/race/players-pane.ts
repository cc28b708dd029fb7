import { fullProgress, progress } from '../../race/position';
import type { RaceState } from '../../race/state';
import { rect, splitLeft, splitTop } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import type { Looks } from '../shell/scene';
import type { Shot } from './animation';
import { diceWidth, DIE, paintDice } from './dice';
import { seatColor, seatToken, type Seating } from './tokens';

export interface Odds {
  readonly exact: boolean;
  readonly chances: readonly number[];
}

export interface PlayersView {
  readonly seating: Seating;
  readonly shot: Shot;
  /** The state whose skips and places are shown. */
  readonly state: RaceState;
  readonly lastRoll: { readonly seat: number; readonly dice: readonly number[] } | undefined;
  readonly odds: Odds | undefined;
}

const ROWS_EACH = 2;
const NARROWEST_LIST = 16;

export function playerRows(players: number): number {
  return Math.max(DIE.height, players * ROWS_EACH) + 2;
}

export function percent(share: number, exact = true): string {
  const rounded = Math.round(share * 100);
  // Nothing undecided should read as certain.
  if (share > 0 && share < 1 && rounded % 100 === 0) return rounded === 0 ? '<1%' : '>99%';
  return `${exact ? '' : '≈'}${rounded}%`;
}

export function paintPlayers(surface: Surface, looks: Looks, view: PlayersView): void {
  const { seating, shot, lastRoll } = view;
  const { players, rules } = seating.game;
  const listRows = players * ROWS_EACH;
  const [list, tray] =
    surface.height >= listRows + DIE.height
      ? splitTop(surface.bounds, listRows)
      : splitLeft(
          surface.bounds,
          surface.width - diceWidth(rules.dice, surface.width - NARROWEST_LIST),
        );
  for (let seat = 0; seat < players; seat++) {
    paintPlayer(surface.sub(rect(0, seat * ROWS_EACH, list.width, ROWS_EACH)), looks, view, seat);
  }
  const faces = shot.tumbling ?? lastRoll?.dice ?? new Array<undefined>(rules.dice).fill(undefined);
  const roller = shot.tumbling ? shot.turn : lastRoll?.seat;
  paintDice(
    surface.sub(tray),
    faces,
    rules.dieSides,
    looks.theme.piece(roller === undefined ? 'white' : seatColor(seating, roller)),
  );
}

function paintPlayer(
  surface: Surface,
  looks: Looks,
  { seating, shot, state, odds }: PlayersView,
  seat: number,
): void {
  const { theme, messages } = looks;
  const { game } = seating;
  const { ruler, width } = surface;
  const ink = theme.ink(seatColor(seating, seat));
  const onTurn = seat === shot.turn && state.waiting !== 'over';
  const place = state.places.indexOf(seat) + 1;
  const remark =
    place > 0
      ? messages.race.place(place)
      : state.skips[seat] > 0
        ? messages.race.sleeps(state.skips[seat])
        : '';
  const nameEnd = width - (remark ? ruler.width(remark) + 1 : 0);
  surface
    .sub(rect(0, 0, nameEnd, 1))
    .spans(0, 0, [
      { text: onTurn ? ruler.narrowed('▶') : ' ', style: theme.accent },
      seatToken(seating, seat, looks),
      { text: ` ${seating.seats[seat].name}`, style: { ...ink, bold: onTurn } },
    ]);
  surface.text(nameEnd, 0, remark, theme.dim);

  const { pieces } = game.rules;
  const done = progress(game, shot.steps, seat);
  const home = shot.steps
    .slice(seat * pieces, (seat + 1) * pieces)
    .filter((step) => step === game.finish).length;
  const widest = pieces > 1 ? messages.race.home(pieces, pieces) : `${game.finish}/${game.finish}`;
  const count =
    pieces > 1
      ? messages.race.home(home, pieces)
      : `${Math.max(0, shot.steps[seat])}/${game.finish}`;
  const chance = odds
    ? ruler.padStart(ruler.narrowed(percent(odds.chances[seat], odds.exact)), 5)
    : '';
  const barWidth = Math.max(0, width - 3 - ruler.width(widest) - ruler.width(chance));
  const filled = Math.round((barWidth * done) / fullProgress(game));
  surface.spans(1, 1, [
    { text: ruler.narrowed('━').repeat(filled), style: ink },
    { text: ruler.narrowed('·').repeat(barWidth - filled), style: theme.border },
    { text: ` ${ruler.padStart(count, ruler.width(widest))}`, style: theme.dim },
    { text: chance, style: theme.strong },
  ]);
}

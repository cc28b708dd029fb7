import { foremostPiece, fullProgress, progress } from '../../race/position';
import type { RaceState } from '../../race/state';
import { rect, splitLeft, splitTop, type Rect } from '../../terminal/geometry';
import type { Span, Surface } from '../../terminal/surface';
import type { Messages } from '../../text/messages';
import type { Shot } from '../../view/board/shot';
import { percent, type Odds } from '../../view/race/odds';
import { castOf, lapAt, seatColor, seatToken, type Seating } from '../board/tokens';
import { spansWidth } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { diceWidth, DIE_ROWS, paintDice } from './dice';
import type { SeatControls } from './seat-controls';

export interface PlayersView {
  readonly seating: Seating;
  readonly shot: Shot;
  /** The state whose skips and places are shown. */
  readonly state: RaceState;
  readonly lastRoll: { readonly seat: number; readonly dice: readonly number[] } | undefined;
  readonly odds: Odds | undefined;
  readonly own?: Pick<SeatControls, 'lone' | 'standIns'>;
}

const NARROWEST_LIST = 18;
/** So much of a name goes before any figure beside it. */
const NAME_COLUMNS = 8;
/** Beside a role, less of a name tells nothing. */
const LEAST_NAME = 3;

/** The rows that the pane takes, with one or two for each player. */
export function playerRows(players: number, rowsEach: number): number {
  return Math.max(DIE_ROWS, players * rowsEach) + 2;
}

/** The list, and the dice: beneath it where there is room, else beside it. */
function partsOf(surface: Surface, { game }: Seating): [list: Rect, tray: Rect] {
  const { bounds, width, height } = surface;
  const { players, rules } = game;
  const isLong = players > 4;
  const hasBars = height >= players * 2;
  // The bars of a long list need the columns more than the largest dice do.
  const diceRows = isLong && hasBars ? DIE_ROWS : height;
  const beside = diceWidth(rules.dice, width - NARROWEST_LIST, diceRows);
  const above = (rows: number): [Rect, Rect] => {
    const [list, rest] = splitTop(bounds, rows);
    return [list, isLong && rest.height > DIE_ROWS ? splitTop(rest, 1)[1] : rest];
  };
  if (height >= players * 2 + DIE_ROWS) return above(players * 2);
  if (width - beside < NARROWEST_LIST - 4)
    return above(isLong ? Math.min(players, height - DIE_ROWS) : height - DIE_ROWS);
  // Without bars, the dice are better off under a long list than squeezed beside it.
  if (isLong && !hasBars && height >= players + DIE_ROWS) return above(players);
  return splitLeft(bounds, width - beside);
}

export function paintPlayers(
  surface: Surface,
  looks: Looks,
  view: PlayersView,
  share: number,
): void {
  const { players } = view.seating.game;
  const [list] = partsOf(surface, view.seating);
  const rows = list.height >= players * 2 ? 2 : 1;
  for (let seat = 0; seat < players; seat++)
    paintPlayer(surface.sub(rect(0, seat * rows, list.width, rows)), looks, view, seat);
  paintTray(surface, looks, view, share);
}

export function paintTray(
  surface: Surface,
  { theme }: Looks,
  { seating, shot, lastRoll }: PlayersView,
  share: number,
): void {
  const { rules } = seating.game;
  const faces = lastRoll?.dice ?? new Array<undefined>(rules.dice).fill(undefined);
  const color = seatColor(seating, lastRoll?.seat ?? shot.turn);
  const tray = surface.sub(partsOf(surface, seating)[1]);
  paintDice(tray, theme, {
    faces,
    sides: rules.dieSides,
    color,
    rolling: shot.tumbling ? share : undefined,
    spent: lastRoll !== undefined && lastRoll.seat !== shot.turn,
  });
}

/** A seat's place, its missed turns or its lap. */
function remarkOn({ seating, shot, state }: PlayersView, seat: number, { race }: Messages): string {
  const place = state.places.indexOf(seat) + 1;
  if (place > 0) return race.place(place);
  if (state.skips[seat] > 0) return race.sleeps(state.skips[seat]);
  return lapOf(seating, shot.steps, seat, race);
}

/** The lap that a seat is on; nothing on a board of one. */
export function lapOf(
  seating: Seating,
  steps: readonly number[],
  seat: number,
  race: Messages['race'],
): string {
  const { game } = seating;
  const laps = lapAt(seating, game.finish);
  return laps > 1 ? race.lap(lapAt(seating, steps[foremostPiece(game, steps, seat)]), laps) : '';
}

/** Says which seat is yours, or that the computer plays it. That matters more than the name. */
function nameWithRole(
  { own, seating }: PlayersView,
  seat: number,
  name: string,
  { messages: { race }, theme }: Looks,
  width: number,
): string {
  const isYours = seat === own?.lone && seating.seats[seat].calledBy;
  const isOnAuto = own?.standIns.includes(seat);
  const role = isOnAuto ? race.onAuto : isYours && race.you;
  if (!role) return name;
  const both = race.withRole(name, role);
  if (theme.ruler.width(both) <= width) return both;
  // "You" says whose seat it is; "auto" does not.
  if (!isOnAuto) return role;
  const left = width - theme.ruler.width(race.withRole('', role));
  return left >= LEAST_NAME ? race.withRole(theme.ruler.truncate(name, left), role) : role;
}

function paintPlayer(surface: Surface, looks: Looks, view: PlayersView, seat: number): void {
  const { theme, messages } = looks;
  const { seating, shot, odds } = view;
  const { game } = seating;
  const { ruler, width, height } = surface;
  const { pieces } = game.rules;
  const color = seatColor(seating, seat);
  const onTurn = seat === shot.turn && !shot.ended;
  const lit = onTurn ? { bg: theme.palette.road } : {};
  const ink = { ...lit, ...theme.ink(color) };
  const dim = { ...lit, ...theme.dim };
  surface.fill(surface.bounds, lit);

  const home = shot.steps
    .slice(seat * pieces, (seat + 1) * pieces)
    .filter((step) => step === game.finish).length;
  const count = (done: number): string =>
    pieces === 1
      ? `${done}/${game.finish}`
      : height > 1 && width > 26
        ? messages.race.home(done, game.rules.homeToWin)
        : `${theme.glyph('★', '*')}${done}/${game.rules.homeToWin}`;
  const widest = ruler.width(count(pieces > 1 ? pieces : game.finish));
  const figures: Span[] = [
    {
      text: ruler.padStart(count(pieces > 1 ? home : Math.max(0, shot.steps[seat])), widest + 1),
      style: dim,
    },
    ...(odds
      ? [
          {
            text: ruler.padStart(
              ` ${ruler.narrowed(odds.chances ? percent(odds.chances[seat], odds.exact) : '…')}`,
              5,
            ),
            style: { ...lit, bold: true },
          },
        ]
      : []),
  ];
  const remark = remarkOn(view, seat, messages);
  const remarks: Span[] = remark ? [{ text: ` ${remark}`, style: dim }] : [];
  // On one row, a remark takes the place of the count.
  const wanted =
    height > 1 ? remarks : [...(remark ? remarks : figures.slice(0, 1)), ...figures.slice(1)];
  const { names } = castOf(seating, looks);
  const nameWidth = Math.min(NAME_COLUMNS, ruler.widest(names)) + 5;
  const after = spansWidth(wanted, ruler) + nameWidth <= width ? wanted : wanted.slice(1);
  const nameEnd = width - spansWidth(after, ruler) - 1;
  const name = nameWithRole(view, seat, names[seat], looks, nameEnd - 4);
  surface
    .sub(rect(0, 0, nameEnd, 1))
    .spans(0, 0, [
      { text: onTurn ? ruler.narrowed('▶') : ' ', style: { ...lit, ...theme.accent } },
      seatToken(seating, seat, looks),
      { text: ` ${name}`, style: { ...ink, bold: onTurn } },
    ]);
  surface.spans(nameEnd, 0, after);
  if (height === 1) return;

  const barWidth = Math.max(0, width - 2 - spansWidth(figures, ruler));
  const filled = Math.round((barWidth * progress(game, shot.steps, seat)) / fullProgress(game));
  surface.spans(1, 1, [
    { text: ruler.narrowed('━').repeat(filled), style: ink },
    { text: ruler.narrowed('·').repeat(barWidth - filled), style: { ...lit, ...theme.border } },
    ...figures,
  ]);
}

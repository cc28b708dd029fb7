import { centered, contains, inset, type Rect, type Size } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import type { Seating } from '../../view/board/seating';
import type { ResultView } from '../../view/race/result-view';
import type { Canvas } from '../canvas/canvas';
import { paintPoster } from '../canvas/poster';
import { mix } from '../../picture/color';
import { winnerBanner } from '../../picture/race/winner-banner';
import type { Easel } from '../easel/easel';
import { PictureFrame } from '../easel/picture-frame';
import type { Looks } from '../shell/scene';
import { drawnStyle, nameplate, paintRibbon, type Nameplate } from './nameplate';

type Verdict = Pick<ResultView, 'winners' | 'verdict' | 'isCelebrated'>;

export const PICTURED_ROWS = 5;
const CONFETTI = ['red', 'yellow', 'green', 'blue', 'pink', 'cyan', 'orange'];
/** Rather the name alone than the whole sentence in smaller letters. */
const FINE_SIZE = 10;
const PIXELS_PER_SCRAP = 22;
/** Steps by these shares of width and height scatter points evenly, without a pattern to see. */
const SCATTER = [0.7548777, 0.5698403];

/** The winner's piece, with the fullest words that large letters can show in so many cells. */
export function winnerPlate(
  looks: Looks,
  seating: Seating,
  winners: readonly number[],
  { width, height }: Size,
  verdict: string,
): Nameplate | undefined {
  const { result, sides } = looks.messages;
  const name = sides.team(winners.map((seat) => seating.seats[seat].name));
  const room = { width: width - 2, height: height * 2 - 2 };
  const plateOf = (words: string): Nameplate | undefined =>
    nameplate(looks, seating, winners[0], words, room);
  const whole = plateOf(verdict);
  const named = whole && whole.size >= FINE_SIZE ? whole : plateOf(name);
  return named ?? plateOf(winners.length > 1 ? result.winners : result.winner);
}

/** The plate stands in the middle, with confetti all round it. */
export function paintBanner(
  surface: Surface,
  { theme }: Looks,
  seating: Seating,
  winner: number,
  plate: Nameplate,
): void {
  const stage = { x: 0, y: 0, width: surface.width, height: surface.height * 2 };
  const { vivid } = theme.shades(seating.seats[winner].color);
  paintPoster(surface, theme, plate.figures(stage), (canvas) => {
    for (let y = 0; theme.blends && y < canvas.height; y++) {
      const glow = mix(theme.palette.page, vivid, 0.2 * (1 - y / canvas.height));
      canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, glow);
    }
    scatterConfetti(canvas, inset(centered(stage, plate.width, plate.height), -3, -2));
  });
}

/** The same in real type. A name that the fonts lack is left to the ribbon. */
export function paintPictureBanner(
  surface: Surface,
  easel: Easel,
  { board, seats }: Seating,
  { winners, verdict: words, isCelebrated }: Verdict,
): void {
  const { width, height: unit } = easel.pixelsOf(surface);
  const colors = winners.map((seat) => seats[seat].color);
  const letters = winners.map((seat) => seats[seat].letter).join(' + ');
  const verdict = easel.inks.canShow(words) ? words : letters;
  const ground = winnerBanner(
    easel.inks,
    { verdict, colors, shape: board.pieceShape, isCelebrated },
    width / unit,
  );
  new PictureFrame().paint(surface, easel, { ground, sprites: [] }, { unit });
}

/** A band in the winner's colour. */
export function paintVerdict(
  surface: Surface,
  looks: Looks,
  seating: Seating,
  view: Verdict,
): void {
  const { easel, theme } = looks;
  const { winners, verdict } = view;
  if (winners.length > 0 && surface.height > 1 && easel?.inks.canShow(verdict))
    return paintPictureBanner(surface, easel, seating, view);
  if (winners.length > 0) return paintRibbon(surface, looks, seating, winners[0], verdict);
  surface.fill(surface.bounds, drawnStyle(theme));
  surface.center(
    (surface.height - 1) >> 1,
    theme.ruler.truncate(verdict, surface.width),
    drawnStyle(theme),
  );
}

function scatterConfetti(canvas: Canvas, spared: Rect): void {
  const { width, height, theme } = canvas;
  const side = Math.max(width, height);
  for (let scrap = 0; scrap < (side * side) / PIXELS_PER_SCRAP; scrap++) {
    const wobble = (scrap * scrap) % 7;
    const [x, y] = SCATTER.map(
      (step, axis) => Math.floor(((scrap * step) % 1) * side) + ((wobble >> axis) & 3) - 1,
    );
    if (contains(spared, x, y)) continue;
    const { vivid } = theme.shades(CONFETTI[scrap % CONFETTI.length]);
    const opacity = [1, 0.55, 0.8][scrap % 3];
    canvas.dot(x, y, vivid, opacity);
    if (scrap % 4 === 0) canvas.dot(x + 1, y + (scrap % 8 === 0 ? 0 : 1), vivid, opacity);
  }
}

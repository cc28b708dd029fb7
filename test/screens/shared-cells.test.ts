import { range } from '../../src/core/lists';
import { startRace } from '../../src/match/start-match';
import { createGame } from '../../src/race/game';
import { initialState } from '../../src/race/state';
import type { Rect } from '../../src/terminal/geometry';
import { BoardMap } from '../../src/ui/board/board-map';
import { BoardPainter } from '../../src/ui/board/board-painter';
import { drawPieces } from '../../src/ui/board/piece-painter';
import { Canvas } from '../../src/ui/canvas/canvas';
import { boardView } from '../../src/view/board/view-of-board';
import { stillShot } from '../../src/view/race/animation';
import { seatingOf } from '../../src/view/race/cast';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';
import { partyAt } from '../support/card-games';
import { closeGames, openMatch, openMenu } from '../support/game';

afterEach(closeGames);

/** Notes what is drawn on it. */
class Tracing extends Canvas {
  readonly marks: (Rect & { text?: string })[] = [];

  override dot(x: number, y: number) {
    this.marks.push({ x, y, width: 1, height: 1 });
  }

  override text(x: number, row: number, text: string) {
    if (text) this.marks.push({ x, y: row * 2, width: text.length, height: 2, text });
    return x + text.length;
  }
}

const ROOM = { width: 800, height: 200 };

test.each(['party', 'quiz', 'classic', 'ladders', 'rally'])(
  'on the track of %s, those who share a cell cover no other, at any size',
  async (id) => {
    const { app } = await openMenu({ env: { COLORTERM: 'truecolor' } });
    const { track, look } = race(id).document;
    const { definition } = startRace(race({ track, look, players: { max: 8 } }), id, people(8));
    const painter = new BoardPainter(app, () => boardView(definition, app.messages));
    for (const cell of painter.cellSizes().flat()) {
      const plan = painter.planIn(cell, ROOM)!;
      for (const count of [2, 3, 4, 5, 8]) {
        const game = createGame(definition.board, count);
        const seating = seatingOf({ definition, game, seats: people(count) }, app.messages);
        const shot = { ...stillShot(game, initialState(game)), steps: range(count).map(() => 14) };
        const canvas = new Tracing(app.theme, {
          width: plan.size.width + 8,
          height: plan.size.height + 4,
        });
        const map = new BoardMap(canvas, plan, { x: 4, y: 4 });
        drawPieces(map, app, seating, shot, 0);
        // A piece may stand out over its cell by a pixel, and a dense board gives it a rim.
        const edge = plan.scenery.dense ? 2 : 1;
        const covered = plan.grid.points.flatMap((point, index) => {
          const { x, y, width, height } = map.tile(point);
          const isCovered = canvas.marks.some(
            (mark) =>
              mark.x < x + width - edge &&
              mark.x + mark.width > x + edge &&
              mark.y < y + height - edge &&
              mark.y + mark.height > y + edge,
          );
          return isCovered && index !== game.routes[0].cells[14] ? [index] : [];
        });
        expect({ cell, count, covered }).toEqual({ cell, count, covered: [] });
        const written = canvas.marks
          .map(({ text }) => text ?? '')
          .join('')
          .replace(/L\d/g, '');
        expect(written).toMatch(new RegExp(`${'ABCDEFGH'.slice(0, count)}|${count}`));
      }
    }
  },
);

test('at 80×24 a party of eight on the first row of track is all in its first line', async () => {
  const { screen } = await openMatch(partyAt([1, 1, 3, 3, 3, 7, 8, 8]), { odds: false });
  expect(screen.lines[0].slice(0, 49).replace(/[^A-H]/g, '')).toBe('ABCDEFGH');
});

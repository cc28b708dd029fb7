import type { Played, RaceMatch } from '../../match/race-match';
import { seatOf } from '../../race/game';
import { foremostPiece } from '../../race/position';
import type { RaceState } from '../../race/state';
import { type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Style, Surface } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import { paintLines } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { stepsWalked, stillShot, type Shot } from './animation';
import type { BoardCanvas } from './board-canvas';
import { BoardPainter } from './board-painter';
import { arrange, type RaceLayout } from './layout';
import { legendLines } from './legend';
import { LogPane } from './log-pane';
import { MessageBox } from './message-box';
import { paintCorners, paintPieces, shownPoint, type PieceMarks } from './piece-painter';
import { paintPlayers, playerRows, type Odds, type PlayersView } from './players-pane';
import { seatColor } from './tokens';

/** A moment of a game: after so many actions, or in the middle of showing the last of them. */
export interface Moment {
  readonly count: number;
  readonly shot: Shot | undefined;
  readonly odds?: Odds;
  readonly marks?: PieceMarks & {
    underPieces?(canvas: BoardCanvas): void;
    overPieces?(canvas: BoardCanvas): void;
  };
}

/** The board, players, log and legend of a game, for playing and for replaying it. */
export class RaceView {
  readonly log: LogPane;
  readonly message: MessageBox;
  readonly painter: BoardPainter;

  constructor(
    private readonly looks: Looks,
    private readonly match: RaceMatch,
  ) {
    this.log = new LogPane(looks, match);
    this.message = new MessageBox(looks, match);
    this.painter = new BoardPainter(looks, match.definition);
  }

  /** The piece to keep in view while nothing moves. */
  restingFocus(state: RaceState): number {
    return foremostPiece(this.match.game, state.steps, state.turn);
  }

  layout(area: Rect): RaceLayout {
    return arrange(area, this.painter, {
      playerRows: playerRows(this.match.game.players),
      legendRows: (width) => this.legend(width - 3, Infinity).length + 2,
    });
  }

  panes(layout: RaceLayout, moment: Moment): PaneContent[] {
    const { looks, match } = this;
    const { theme, messages } = looks;
    const { definition, history } = match;
    const { count, odds, marks } = moment;
    const state = match.stateAfter(moment.shot ? count - 1 : count);
    const shot = moment.shot ?? stillShot(state, marks?.selected ?? this.restingFocus(state));
    const frame = definition.document.look?.frame;
    const border = (title: string, note?: string, style: Style = theme.border) => ({
      title,
      note,
      style,
    });
    const legend = this.legend(layout.legend.width - 3, layout.legend.height - 2);
    const legendCut = legend.length > layout.legend.height - 2;
    const players: PlayersView = {
      seating: match,
      shot,
      state,
      odds,
      lastRoll: lastRoll(history, count),
    };
    return [
      {
        area: layout.board,
        border: border(
          inLanguage(definition.name, messages.language),
          undefined,
          frame ? theme.ink(frame) : theme.border,
        ),
        paint: (surface) => this.paintBoard(surface, layout, shot, state, marks),
      },
      {
        area: layout.players,
        border: border(messages.race.players, odds && messages.race.oddsNote),
        paint: (surface) => paintPlayers(surface, looks, players),
      },
      {
        area: layout.log,
        border: border(
          messages.race.log,
          this.log.scrolled ? `↓ ${messages.hints.more}` : undefined,
        ),
        paint: (surface) => this.log.paint(surface, history, count, shot.told),
      },
      {
        area: layout.legend,
        border: border(messages.race.legend, legendCut ? `? ${messages.hints.more}` : undefined),
        paint: (surface) => paintLines(surface, legend, 1),
      },
      ...this.message.panes(layout.board, shot),
    ];
  }

  private legend(width: number, height: number) {
    const { definition, game, seats } = this.match;
    const names = seats.map(({ name }) => name);
    return legendLines(definition, game.starts, names, this.looks, width, height);
  }

  private paintBoard(
    surface: Surface,
    { plan }: RaceLayout,
    shot: Shot,
    state: RaceState,
    marks: Moment['marks'],
  ): void {
    const { looks, match } = this;
    const { game } = match;
    const canvas = this.painter.paint(surface, plan, shownPoint(game, plan.grid, shot, shot.focus));
    paintCorners(canvas, looks, match.definition, {
      seating: match,
      turn: state.waiting === 'over' ? undefined : shot.turn,
    });
    if (shot.trail) {
      const { from, to } = shot.trail;
      this.paintTrail(canvas, seatOf(game, shot.focus), [
        from,
        ...stepsWalked({ from, to, via: undefined }),
      ]);
    }
    marks?.underPieces?.(canvas);
    paintPieces(canvas, looks, match, shot, marks);
    marks?.overPieces?.(canvas);
    if (shot.struck !== undefined) {
      canvas.put(
        shownPoint(game, plan.grid, shot, shot.struck),
        [{ text: '**' }],
        looks.theme.piece('orange'),
      );
    }
  }

  /** Dots along some steps of a seat's route. */
  paintTrail(canvas: BoardCanvas, seat: number, steps: readonly number[]): void {
    const { theme } = this.looks;
    const style = {
      bg: theme.palette.plain[0],
      ...theme.ink(seatColor(this.match, seat)),
      bold: true,
    };
    for (const step of steps) {
      canvas.put(
        canvas.plan.grid.points[this.match.game.routes[seat].cells[step]],
        [{ text: theme.ruler.narrowed('•') }],
        style,
      );
    }
  }
}

function lastRoll(history: readonly Played[], count: number): PlayersView['lastRoll'] {
  for (let index = count - 1; index >= 0; index--) {
    const { action, before } = history[index];
    if (action.type === 'roll') return { seat: before.turn, dice: action.dice };
  }
  return undefined;
}

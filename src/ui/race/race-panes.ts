import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Style, Surface } from '../../terminal/surface';
import type { Marks } from '../../view/board/shot';
import type { GameView } from '../../view/race/game-view';
import type { RaceView } from '../../view/race/race-view';
import type { Reel } from '../../view/race/reel';
import type { BoardMap } from '../board/board-map';
import { BoardPainter } from '../board/board-painter';
import { drawPosition } from '../board/board-picture';
import { focusOf } from '../board/stances';
import type { Looks } from '../shell/scene';
import { moreInHelp } from '../widgets/help';
import type { CardPrompt } from './card-prompt';
import type { ChoiceList } from './choice-list';
import { arrange, makeRoom, makeRoomAbove, type Guest, type RaceLayout } from './layout';
import { layOutLegend, type Legend } from './legend-pane';
import { LogPane } from './log-pane';
import { LossPane } from './loss-pane';
import { MessageBox } from './message-box';
import { paintPlayers, paintTray, playerRows } from './players-pane';

/** What a terminal adds to a view: the time within its shot, and what is selected. */
interface Controls {
  readonly reel: Pick<Reel, 'share'>;
  readonly choice?: ChoiceList;
  readonly prompt?: CardPrompt;
  /** A pane that takes the legend's place. */
  readonly aside?: Aside;
}

export type Aside = Guest & { pane(area: Rect): PaneContent };

/** Draws the views of a game as its board, players, log and legend, for play and for replay. */
export class RacePanes {
  readonly log: LogPane;
  readonly message: MessageBox;
  private readonly painter: BoardPainter;
  private laidOut: (Looks & { size: string; layout: RaceLayout; legend: Legend }) | undefined;

  constructor(
    private readonly looks: Looks,
    /** In the language of the moment. */
    private readonly game: () => GameView,
  ) {
    this.log = new LogPane(looks, game);
    this.message = new MessageBox(looks, game);
    this.painter = new BoardPainter(looks, () => game().board);
  }

  layout(area: Rect): RaceLayout {
    return this.layOut(area).layout;
  }

  /** The most that the log can show, which is with the legend's rows as well as its own. */
  logTurns(area: Rect): number {
    const { log, legend } = this.layout(area);
    return this.log.turnsFor(log.height + (legend.x === log.x ? legend.height : 0) - 2);
  }

  panes(area: Rect, view: RaceView, controls: Controls): PaneContent[] {
    const { looks } = this;
    const { theme, messages } = looks;
    const { race, hints } = messages;
    const { reel, prompt, aside } = controls;
    const card = this.message.panes(area, view.card, prompt);
    if (view.card && view.card.side !== 'note') return card;
    const game = this.game();
    const { name, frame } = game.board;
    const layout = this.layout(area);
    const border = (title: string, note?: string, style: Style = theme.border) => ({
      title,
      note,
      style,
    });
    const choice = view.choice && controls.choice?.showing(view.choice);
    const pinned = view.losses && new LossPane(looks, view.losses);
    // A phone has buttons for the moves.
    const listed = looks.touch ? undefined : choice;
    const places = aside
      ? makeRoomAbove(layout, aside, listed)
      : makeRoom(layout, view.isUnderWay, listed, pinned);
    const legend = this.legendIn(area, places.legend);
    const panes: PaneContent[] = [
      {
        area: layout.board,
        border: layout.framed
          ? border(name, undefined, frame ? theme.ink(frame) : theme.border)
          : undefined,
        ...this.board(layout, view, reel, choice),
      },
      {
        area: layout.players,
        border: border(layout.framed ? race.players : name, view.oddsNote),
        paint: (surface) => paintPlayers(surface, looks, game, view, reel.share),
        animate: (surface) =>
          view.shot.tumbling && paintTray(surface, looks, game, view, reel.share),
      },
      {
        area: places.log,
        border: border(race.log, this.log.scrolled ? `↓ ${hints.more}` : undefined),
        paint: (surface) => this.log.paint(surface, view),
      },
      aside?.pane(places.legend) ?? {
        area: places.legend,
        border: border(
          race.legend,
          legend.rows > places.legend.height - 2 ? moreInHelp(looks) : undefined,
        ),
        paint: (surface) => legend.paint(surface),
      },
      ...(pinned ? [pinned.pane(places.losses)] : []),
      ...(listed ? [listed.pane(places.choice, game)] : []),
      ...card,
    ];
    return panes.filter((pane) => pane.area.height > 0);
  }

  private board(
    { plan }: RaceLayout,
    view: RaceView,
    reel: Controls['reel'],
    choice: ChoiceList | undefined,
  ): Pick<PaneContent, 'paint' | 'animate'> {
    const { looks, painter } = this;
    const game = this.game();
    const intention = choice?.intention;
    const shot = { ...view.shot, focus: intention?.piece ?? view.shot.focus };
    const marks: Marks = { tracks: view.tracks, losses: view.losses?.entries ?? [] };
    const focus = () => focusOf(game, plan, shot, reel.share);
    const draw = (map: BoardMap): void =>
      drawPosition(map, looks, game, shot, reel.share, intention, marks);
    return {
      paint(surface: Surface) {
        const map = painter.paint(surface, plan, focus(), draw);
        choice?.makeClickable(surface, map, game, shot);
      },
      animate: (surface) => painter.repaint(surface, plan, focus(), draw),
    };
  }

  /** In as few words as it takes, where it has lent some of its rows. */
  private legendIn(area: Rect, { width, height }: Rect): Legend {
    const { layout, legend } = this.layOut(area);
    if (height === layout.legend.height || height === 0) return legend;
    return layOutLegend(this.game().legend, this.looks, width - 3, 0, height - 2);
  }

  private layOut(area: Rect): { layout: RaceLayout; legend: Legend } {
    const { looks, laidOut } = this;
    const { theme, messages } = looks;
    const size = `${area.width} ${area.height}`;
    if (laidOut?.size === size && laidOut.theme === theme && laidOut.messages === messages)
      return laidOut;
    const game = this.game();
    const layout = arrange(area, this.painter, {
      touch: looks.touch,
      playerRows: (rowsEach) => playerRows(game.seats.length, rowsEach),
      legendRows: (width, room) => layOutLegend(game.legend, looks, width - 3, room - 2).rows + 2,
    });
    const { width, height } = layout.legend;
    const legend = layOutLegend(
      game.legend,
      looks,
      width - 3,
      layout.plan.icons ? height - 2 : 0,
      height - 2,
    );
    this.laidOut = { size, theme, messages, layout, legend };
    return this.laidOut;
  }
}

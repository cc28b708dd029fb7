import type { Played, RaceMatch } from '../../match/race-match';
import type { RaceState } from '../../race/state';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Style, Surface } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import type { Marks, Shot } from '../../view/board/shot';
import { stillShot } from '../../view/race/animation';
import { openCard } from '../../view/race/drawn-card';
import { lastMoves } from '../../view/race/last-moves';
import { lossesOf, type Loss } from '../../view/race/losses';
import type { Odds } from '../../view/race/odds';
import type { Seen } from '../../view/race/recent-turns';
import type { Reel } from '../../view/race/reel';
import type { BoardMap } from '../board/board-map';
import { BoardPainter } from '../board/board-painter';
import { drawPosition } from '../board/board-picture';
import { focusOf } from '../board/stances';
import { castOf } from '../board/tokens';
import type { Looks } from '../shell/scene';
import { moreInHelp } from '../widgets/help';
import { faceOf, type Answering } from './card-face';
import type { Choice } from './choice';
import { arrange, makeRoom, makeRoomAbove, type Guest, type RaceLayout } from './layout';
import { layOutLegend, type Legend } from './legend-pane';
import { LogPane } from './log-pane';
import { LossPane } from './loss-pane';
import { MessageBox } from './message-box';
import { paintPlayers, paintTray, playerRows, type PlayersView } from './players-pane';
import type { SeatControls } from './seat-controls';

/** A moment of a game: after so many actions, of which the reel may still be showing the last. */
export interface Moment {
  readonly count: number;
  readonly reel: Reel;
  readonly odds?: Odds;
  readonly choice?: Choice;
  readonly answering?: Answering;
  /** The people at this screen; nobody in a replay. */
  readonly own?: Pick<SeatControls, 'all' | 'lone' | 'standIns' | 'autoRoll'>;
  /** A line or two that stays under the log. */
  readonly advice?: string;
  /** A pane that takes the legend's place. */
  readonly aside?: Guest & { pane(area: Rect): PaneContent };
}

/** The board, players, log and legend of a game, for playing and for replaying it. */
export class RaceView {
  readonly log: LogPane;
  readonly message: MessageBox;
  private readonly painter: BoardPainter;
  private laidOut: (Looks & { size: string; layout: RaceLayout; legend: Legend }) | undefined;

  constructor(
    private readonly looks: Looks,
    private readonly match: RaceMatch,
  ) {
    this.log = new LogPane(looks, match);
    this.message = new MessageBox(looks, match);
    this.painter = new BoardPainter(looks, match.definition);
  }

  layout(area: Rect): RaceLayout {
    return this.layOut(area).layout;
  }

  /** A card leaves the hints their usual line. */
  hintArea(area: Rect, count: number, reel: Reel): Rect | undefined {
    return openCard(this.match, count, reel.current) ? undefined : this.layout(area).hints;
  }

  panes(area: Rect, moment: Moment): PaneContent[] {
    const { count, reel, odds, choice, own, advice, aside, answering = {} } = moment;
    const { looks, match } = this;
    const { theme, messages } = looks;
    const { race, hints } = messages;
    const card = openCard(match, count, reel.current);
    if (card) return [this.message.cardPane(area, faceOf(looks, match, card, answering))];
    const layout = this.layout(area);
    const state = match.stateAfter(reel.current ? count - 1 : count);
    const shot = reel.current ?? stillShot(match.game, state, choice?.intention()?.piece);
    const players: PlayersView = {
      seating: match,
      shot,
      // A draw gives nobody a place.
      state: match.isDrawn && state.waiting === 'over' ? match.history[count - 1].after : state,
      odds,
      own,
      lastRoll: lastRoll(match.history, count),
    };
    const border = (title: string, note?: string, style: Style = theme.border) => ({
      title,
      note,
      style,
    });
    const name = inLanguage(match.definition.name, messages.language);
    const frame = match.definition.document.look?.frame;
    const seen: Seen = { history: match.history, count, told: shot.told };
    const losses = this.lossesAt(seen, state, own);
    const marks: Marks = { tracks: lastMoves(match.game, seen), losses };
    const pinned =
      losses.length > 0 ? new LossPane(looks, losses, own?.lone === undefined) : undefined;
    // A phone has buttons for the moves.
    const listed = looks.touch ? undefined : choice;
    const places = aside
      ? makeRoomAbove(layout, aside, listed)
      : makeRoom(layout, count >= match.game.players, listed, pinned);
    const legend = this.legendIn(area, places.legend);
    const logPane: PaneContent = {
      area: places.log,
      border: border(race.log, this.log.scrolled ? `↓ ${hints.more}` : undefined),
      paint: (surface) => this.log.paint(surface, seen, advice),
    };
    const panes: PaneContent[] = [
      {
        area: layout.board,
        border: layout.framed
          ? border(name, undefined, frame ? theme.ink(frame) : theme.border)
          : undefined,
        ...this.board(layout, shot, reel, marks, choice),
      },
      {
        area: layout.players,
        border: border(layout.framed ? race.players : name, odds && race.oddsNote),
        paint: (surface) => paintPlayers(surface, looks, players, reel.share),
        animate: (surface) => shot.tumbling && paintTray(surface, looks, players, reel.share),
      },
      logPane,
      aside?.pane(places.legend) ?? {
        area: places.legend,
        border: border(
          race.legend,
          legend.rows > places.legend.height - 2 ? moreInHelp(looks) : undefined,
        ),
        paint: (surface) => legend.paint(surface),
      },
      ...(pinned ? [pinned.pane(places.losses)] : []),
      ...(listed ? [listed.pane(places.choice)] : []),
      ...this.message.panes(area, shot),
    ];
    return panes.filter((pane) => pane.area.height > 0);
  }

  /** Of the people here who will roll again. */
  private lossesAt(seen: Seen, { waiting, places }: RaceState, own: Moment['own']): Loss[] {
    if (!own || waiting === 'over') return [];
    const seats = own.all.filter((seat) => !places.includes(seat));
    const { match, looks } = this;
    return lossesOf(seats, seen, castOf(match, looks), looks.messages, own.autoRoll);
  }

  private board(
    { plan }: RaceLayout,
    shot: Shot,
    reel: Reel,
    marks: Marks,
    choice?: Choice,
  ): Pick<PaneContent, 'paint' | 'animate'> {
    const { looks, match, painter } = this;
    const focus = () => focusOf(match.game, plan, shot, reel.share);
    const draw = (map: BoardMap): void =>
      drawPosition(map, looks, match, shot, reel.share, choice?.intention(), marks);
    return {
      paint(surface: Surface) {
        const map = painter.paint(surface, plan, focus(), draw);
        choice?.makeClickable(surface, map);
      },
      animate: (surface) => painter.repaint(surface, plan, focus(), draw),
    };
  }

  /** In as few words as it takes, where it has lent some of its rows. */
  private legendIn(area: Rect, { width, height }: Rect): Legend {
    const { layout, legend } = this.layOut(area);
    if (height === layout.legend.height || height === 0) return legend;
    return layOutLegend(this.match, this.looks, width - 3, 0, height - 2);
  }

  private layOut(area: Rect): { layout: RaceLayout; legend: Legend } {
    const { looks, match, laidOut } = this;
    const { theme, messages } = looks;
    const size = `${area.width} ${area.height}`;
    if (laidOut?.size === size && laidOut.theme === theme && laidOut.messages === messages)
      return laidOut;
    const layout = arrange(area, this.painter, {
      touch: looks.touch,
      playerRows: (rowsEach) => playerRows(match.game.players, rowsEach),
      legendRows: (width, room) => layOutLegend(match, looks, width - 3, room - 2).rows + 2,
    });
    const { width, height } = layout.legend;
    const legend = layOutLegend(
      match,
      looks,
      width - 3,
      layout.plan.icons ? height - 2 : 0,
      height - 2,
    );
    this.laidOut = { size, theme, messages, layout, legend };
    return this.laidOut;
  }
}

function lastRoll(history: readonly Played[], count: number): PlayersView['lastRoll'] {
  for (let index = count - 1; index >= 0; index--) {
    const { action, before } = history[index];
    if (action.type === 'roll') return { seat: before.turn, dice: action.dice };
  }
  return undefined;
}

import { RaceTable } from '../../match/race-table';
import type { Sitting } from '../../room/sitting';
import { splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import { BLANK_LINE, type Paragraph } from '../canvas/paragraphs';
import { boardScreens, matchScreens } from '../games/screens';
import type { Preview } from '../play/screens';
import type { Visit } from '../play/visit';
import { RaceScene } from '../race/race-scene';
import { bind, type Binding } from '../shell/intents';
import type { Scene } from '../shell/scene';
import { SnakeScene } from '../snake/snake-scene';
import { Menu } from '../widgets/menu';
import { trayRows } from '../widgets/tray';
import { boardExhibits, boardTitle } from './board-choice';
import { paintChat, showChat } from './chat-scene';
import { chatParagraph } from './chat-words';
import { Invite, showsCode } from './invite';
import { lobbyItems, startGame } from './lobby-items';
import { layOutLobby } from './lobby-layout';
import { askToLeave } from './own-items';
import { peoplePane, peopleRows } from './people-pane';
import { openRoomMenu } from './room-menu';
import { leads, ownName, type Company } from './stay';
import { delayOf } from './waiting';

/** A room's lobby. It stays beneath the room's games, and takes its screen to each of them. */
export class RoomScene implements Scene {
  private readonly menu: Menu;
  private readonly invite: Invite;
  private readonly exhibitOf;
  private stopWatching: (() => void) | undefined;
  /** The table that a scene above this one is watching, and from which seat. */
  private watched: { table: object; seat: number | undefined } | undefined;
  private isOnTurn = false;

  constructor(protected readonly company: Company) {
    this.menu = Menu.of(company.shell, () => lobbyItems(company));
    this.invite = new Invite(company);
    this.exhibitOf = boardExhibits(company.shell);
  }

  focus(): void {
    const { shell, room } = this.company;
    if (this.stopWatching) return;
    this.stopWatching = room.watch(() => shell.attempt(() => this.follow()));
    this.follow();
  }

  close(): void {
    this.stopWatching?.();
    this.company.shell.announce(undefined);
  }

  bindings(): Binding[] {
    const { company } = this;
    const { together } = company.shell.messages;
    const leave = bind('back', together.leave, () => askToLeave(company));
    return [...this.menu.bindings(), ...this.bindingsBeneath(), leave];
  }

  bindingsBeneath(): Binding[] {
    const { company } = this;
    return [bind('chat', company.shell.messages.together.chatHint, () => showChat(company))];
  }

  status(): Span[] {
    const { shell, room } = this.company;
    if (leads(this.company)) return [];
    const { waitingFor, pausedBy } = shell.messages.together;
    const isPaused = room.unfinished !== undefined;
    const text = ` ${(isPaused ? pausedBy : waitingFor)(ownName(room.leader))} `;
    return [{ text, style: shell.theme.selected }, { text: '  ' }];
  }

  news(): Span[] {
    const { shell, room, person } = this.company;
    const { theme, messages } = shell;
    const { unfinished } = room;
    if (!unfinished?.keeper || shell.touch) return [];
    const { secondsLeft } = unfinished.keeper;
    const watches = unfinished.seatOf(person) === undefined;
    return [
      ...(secondsLeft
        ? [{ text: `${messages.together.secondsLeft(secondsLeft)}  `, style: theme.error }]
        : []),
      ...(watches ? [{ text: `${messages.together.watching}  ` }] : []),
    ];
  }

  /** A page shows it in its own way. */
  chatter(): Paragraph | undefined {
    const { shell, room, openChat } = this.company;
    const { fresh } = room.chat;
    return fresh && !openChat ? chatParagraph(shell, room, fresh) : undefined;
  }

  help(): Paragraph[] {
    const { shell } = this.company;
    const words = shell.messages.together.help.map((text) => ({ text }));
    return [...words, BLANK_LINE, ...boardScreens(shell, this.board).rules()];
  }

  panes(screen: Rect): PaneContent[] {
    const { company, invite, menu } = this;
    const { shell } = company;
    const { theme, messages, touch } = shell;
    const lines = touch ? [] : invite.lines(screen.width - 2);
    const [head, area] = splitTop(screen, lines.length);
    const people = peopleRows(company);
    const places = layOutLobby(area, {
      menuRows: touch ? trayRows(area, menu.length) : menu.length + 2,
      peopleRows: people.length + 2,
      code: showsCode(shell) ? (room) => invite.sizeIn(room) : undefined,
    });
    const border = (title?: string) => ({ title, style: theme.border });
    const name = boardTitle(this.board, messages);
    const panes: (PaneContent | undefined)[] = [
      lines.length > 0 ? invite.linesPane(head, lines) : undefined,
      places.code && invite.pane(places.code),
      touch
        ? undefined
        : {
            area: places.menu,
            border: border(places.board || leads(company) ? messages.menu.together : name),
            paint: (surface) => menu.paint(surface),
          },
      peoplePane(company, places.people, people),
      places.board && {
        area: places.board,
        border: border(name),
        paint: (surface) => this.picture()(surface),
      },
      places.chat && {
        area: places.chat,
        border: border(messages.together.chat),
        paint: (surface) => paintChat(surface, company),
      },
    ];
    return panes.filter((pane) => pane !== undefined);
  }

  private get board() {
    const { unfinished, arranged } = this.company.room;
    return unfinished?.match.definition ?? arranged.board.shown;
  }

  /** An adjourned game is shown as it stands. */
  private picture(): Preview {
    const { shell, room } = this.company;
    const { unfinished } = room;
    return unfinished
      ? matchScreens(shell, unfinished.match).position()
      : this.exhibitOf(this.board).paint;
  }

  private follow(): void {
    const { shell, room, person } = this.company;
    if (!room.has(person)) return this.company.left();
    const { sitting } = room;
    const seat = sitting?.seatOf(person);
    const table = sitting?.keeper?.table;
    // A result is for those who were there to see the end.
    const isDone =
      sitting?.match.over &&
      (sitting.doneWith.has(person) || (seat === undefined && this.watched?.table !== table));
    const wanted = table && !isDone ? { table, seat } : undefined;
    if (wanted?.table !== this.watched?.table || wanted?.seat !== this.watched?.seat) {
      this.watched = wanted;
      this.menu.index = 0;
      shell.home(this);
      if (sitting && wanted) {
        const visit = this.visitTo(sitting, seat);
        const { table } = wanted;
        shell.push(
          table instanceof RaceTable
            ? new RaceScene(shell, table, visit)
            : new SnakeScene(shell, table, visit),
        );
      }
      shell.awaitQuiet();
    }
    this.announce(seat !== undefined && sitting?.keeper?.awaited === seat);
    shell.redraw();
  }

  private announce(isOnTurn: boolean): void {
    const { shell, person } = this.company;
    const { together } = shell.messages;
    shell.announce(together.title(person.name, isOnTurn), isOnTurn && !this.isOnTurn);
    this.isOnTurn = isOnTurn;
  }

  private visitTo(sitting: Sitting, seat: number | undefined): Visit {
    const { company } = this;
    const { room, person } = company;
    const { match } = sitting;
    return {
      seats: seat === undefined ? [] : [seat],
      isHost: false,
      may: (right) => (right === 'lead' ? leads(company) : room.arranged.rules.help),
      room: {
        get pace() {
          return room.arranged.rules.pace;
        },
        waiting: () => this.status(),
        delay: () => delayOf(company, sitting),
      },
      leave: () => {
        if (!match.over) return openRoomMenu(company);
        sitting.doneWith.add(person);
        this.follow();
      },
      get again() {
        return leads(company) ? () => startGame(company) : undefined;
      },
      export: company.export && (() => company.export?.(match)),
    };
  }
}

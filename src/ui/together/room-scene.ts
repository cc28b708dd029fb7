import { RaceTable } from '../../match/race-table';
import type { Sitting } from '../../room/sitting';
import { splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import { boardOf } from '../../view/together/boards';
import { chatView, freshLine } from '../../view/together/chat';
import { idOf, leads, type Member } from '../../view/together/guest';
import type { GuestItem } from '../../view/together/actions';
import { lobbyItems, lobbyView } from '../../view/together/lobby';
import { leaveItem } from '../../view/together/own-items';
import {
  delayView,
  isOnTurn,
  partView,
  pauseWords,
  viewerIn,
  waitingWords,
} from '../../view/together/part';
import { BLANK_LINE, type Paragraph } from '../canvas/paragraphs';
import { boardScreens, matchScreens } from '../games/screens';
import type { Preview } from '../play/screens';
import type { Delay, Visit } from '../play/visit';
import { RaceScene } from '../race/race-scene';
import { bind, type Binding } from '../shell/intents';
import type { Scene } from '../shell/scene';
import { SnakeScene } from '../snake/snake-scene';
import { Menu } from '../widgets/menu';
import { boardExhibits } from './board-choice';
import { chatParagraph, paintChat } from './chat-scene';
import { Invite, showsCode } from './invite';
import { layOutLobby } from './lobby-layout';
import { peoplePane } from './people-pane';
import { act, rowsOf } from './sheets';
import { memberOf, type Company } from './stay';

/** The hint line has the name of whoever holds a game up twice, and must keep its room for the key. */
const NAME_COLUMNS = 10;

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
    this.menu = new Menu(company.shell, () =>
      rowsOf(
        company,
        lobbyItems(this.member).filter((item) => this.shows(item)),
      ),
    );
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
    const [row] = rowsOf(company, [leaveItem(this.member)]);
    const leave = bind('back', together.leave, () => row.run?.());
    return [...this.menu.bindings(), ...this.bindingsBeneath(), leave];
  }

  bindingsBeneath(): Binding[] {
    const { company } = this;
    const talk = (): void => void act(company, { type: 'open', sheet: { name: 'chat' } });
    return [bind('chat', company.shell.messages.together.chatHint, talk)];
  }

  status(): Span[] {
    const words = waitingWords(this.member);
    const style = this.company.shell.theme.selected;
    return words ? [{ text: ` ${words} `, style }, { text: '  ' }] : [];
  }

  news(): Span[] {
    const { theme, messages } = this.company.shell;
    const part = partView(this.member);
    if (!part) return [];
    return [
      ...(part.timer ? [{ text: `${part.timer.words}  `, style: theme.error }] : []),
      ...(part.color ? [] : [{ text: `${messages.together.watching}  ` }]),
    ];
  }

  chatter(): Paragraph | undefined {
    const { shell } = this.company;
    const fresh = freshLine(this.member);
    return fresh && chatParagraph(shell, fresh);
  }

  help(): Paragraph[] {
    const { shell, room } = this.company;
    const words = lobbyView(this.member).help.map((text) => ({ text }));
    return [...words, BLANK_LINE, ...boardScreens(shell, boardOf(room)).rules()];
  }

  panes(screen: Rect): PaneContent[] {
    const { company, invite, menu, member } = this;
    const { shell } = company;
    const { theme } = shell;
    const lines = invite.lines(screen.width - 2);
    const [head, area] = splitTop(screen, lines.length);
    const { title, boardTitle, people, waiting } = lobbyView(member);
    const chat = chatView(member);
    const places = layOutLobby(area, {
      menuRows: menu.length + 2,
      peopleRows: people.rows.length + 2,
      code: showsCode(shell) ? (room) => invite.sizeIn(room) : undefined,
    });
    const border = (words: string) => ({ title: words, style: theme.border });
    const panes: (PaneContent | undefined)[] = [
      invite.linesPane(head, lines),
      places.code && invite.pane(places.code),
      {
        area: places.menu,
        border: border(places.board || !waiting ? title : boardTitle),
        paint: (surface) => menu.paint(surface),
      },
      peoplePane(shell, places.people, people),
      places.board && {
        area: places.board,
        border: border(boardTitle),
        paint: (surface) => this.picture()(surface),
      },
      places.chat && {
        area: places.chat,
        border: border(chat.title),
        paint: (surface) => paintChat(surface, shell, chat),
      },
    ];
    return panes.filter((pane) => pane !== undefined);
  }

  private get member(): Member {
    return memberOf(this.company);
  }

  /** The invitation may be on the screen already. */
  private shows({ id }: GuestItem): boolean {
    return id !== 'invitation' || !showsCode(this.company.shell);
  }

  /** An adjourned game is shown as it stands. */
  private picture(): Preview {
    const { shell, room } = this.company;
    const { unfinished } = room;
    return unfinished
      ? matchScreens(shell, unfinished.match).position()
      : this.exhibitOf(boardOf(room)).paint;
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
    this.announce();
    shell.redraw();
  }

  private announce(): void {
    const { shell, person } = this.company;
    const wasOnTurn = this.isOnTurn;
    this.isOnTurn = isOnTurn(this.member);
    const title = shell.messages.together.title(person.name, this.isOnTurn);
    shell.announce(title, this.isOnTurn && !wasOnTurn);
  }

  private delay(): Delay | undefined {
    const { company } = this;
    const { ruler } = company.shell.theme;
    const delay = delayView(this.member, (name) => ruler.truncate(name, NAME_COLUMNS));
    if (!delay) return undefined;
    const { words, goOn } = delay;
    return { words, keys: goOn ? [bind('goOn', goOn.label, () => act(company, goOn.action))] : [] };
  }

  private visitTo(sitting: Sitting, seat: number | undefined): Visit {
    const { company } = this;
    const { room } = company;
    const { match } = sitting;
    return {
      ...viewerIn(company, seat),
      room: {
        get pace() {
          return room.arranged.rules.pace;
        },
        waiting: () => this.status(),
        delay: () => this.delay(),
        pausedBy: () => pauseWords(this.member),
      },
      leave: () => {
        if (!match.over) return void act(company, { type: 'open', sheet: { name: 'menu' } });
        act(company, { type: 'leaveResult', game: idOf(sitting) });
        this.follow();
      },
      get again() {
        return leads(company) ? () => void act(company, { type: 'start' }) : undefined;
      },
      get revise() {
        return leads(company) ? () => void act(company, { type: 'revise' }) : undefined;
      },
      export: company.export && (() => company.export?.(match)),
    };
  }
}

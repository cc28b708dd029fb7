import type { Hall } from '../../room/hall';
import type { Person } from '../../room/person';
import type { Room } from '../../room/room';
import type { Sitting } from '../../room/sitting';
import type { GuestAction, Outcome } from '../together/actions';
import { boardOf } from '../together/boards';
import { carryOut, refusalOf } from '../together/carry-out';
import { chatView, type ChatView } from '../together/chat';
import { arrive, arriveAsScreen } from '../together/door-rulings';
import { doorstepView, nameQuestion } from '../together/doorstep';
import { idOf, type Guest, type Member } from '../together/guest';
import { invitationView } from '../together/invitation';
import { lobbyView } from '../together/lobby';
import { delayView, partView } from '../together/part';
import { peopleView } from '../together/people';
import type { PageAction, PageSheet } from './actions';
import { Kept, type PageErrands } from './errands';
import { boardExhibit, matchExhibit } from './exhibit';
import type { Exhibit, PageItem, PageView, SheetView, Take } from './page-view';
import { boardsSheet, sheetView } from './sheets';
import { WatchedGame } from './watched-game';

/** On a busy server something changes all the time, and the list of tables is long. */
const RELIST_MS = 300;
const MOST_SHEETS = 8;

/** Outlasts a connection, so that a result is still there after a reload. */
const watched = new WeakMap<Person, Sitting>();

/** One page's stay in a hall: where it is, what it shows there, and what its actions do. */
export class PageStay {
  private room: Room | undefined;
  private game: WatchedGame | undefined;
  private askName: Outcome['askName'];
  private sheets: PageSheet[] = [];
  private stopWatching: (() => void) | undefined;
  private stopRelisting: (() => void) | undefined;
  private readonly chat = new Kept<ChatView>();
  private readonly exhibit = new Kept<Exhibit>();
  private readonly boards = new Kept<SheetView>();

  constructor(
    private readonly errands: PageErrands,
    private readonly hall: Hall,
    private readonly person: Person,
  ) {}

  /** A screen's link may name its table. */
  start(table?: string): void {
    const { guest, person } = this;
    const outcome = person.isScreen ? arriveAsScreen(guest, table) : arrive(guest);
    if (outcome.refused) this.errands.notify(outcome.refused);
    this.askName = outcome.askName;
    this.follow();
  }

  close(): void {
    this.stopWatching?.();
    this.stopRelisting?.();
    this.game?.close();
    this.room?.noteLingering(this.person, false);
  }

  /** Returns why it is refused. */
  act(action: PageAction): string | undefined {
    const refusal = this.carryOut(action);
    this.follow();
    return refusal;
  }

  take(): Take | undefined {
    return this.game?.take();
  }

  view(): PageView {
    const { guest, room, game, askName } = this;
    const { person, messages, preferences } = guest;
    const own = {
      language: messages.language,
      theme: preferences.get('theme'),
      autoRoll: preferences.get('autoRoll'),
      name: person.name,
      isScreen: person.isScreen,
    };
    if (!room) {
      const question = askName && nameQuestion(guest, askName.table);
      return { own, door: { ...doorstepView(guest), question } };
    }
    const member = { ...guest, room };
    const { words, color, timer, call } = partView(member) ?? {};
    const part = words
      ? { words, color, call, timer: timer?.matters ? timer : undefined }
      : undefined;
    const shown = game?.view() ?? this.lobby(member);
    return {
      own,
      company: { people: peopleView(member), part, delay: delayView(member) },
      chat: this.chat.of([room.chat.lines, messages, room.sitting], () => chatView(member)),
      invitation: shown.lobby || shown.end ? invitationView(member) : undefined,
      sheet: this.sheet(member),
      ...shown,
    };
  }

  private get guest(): Guest {
    const { hall, person } = this;
    const { messages, preferences } = this.errands;
    return { hall, person, messages, preferences };
  }

  private lobby(member: Member): PageView {
    const { room, messages } = member;
    const { title, boardTitle, waiting, help, items } = lobbyView(member);
    const [board, match] = [boardOf(room), room.unfinished?.match];
    return {
      lobby: { title, boardTitle, waiting, help, items: [...this.resultItem, ...items] },
      exhibit: this.exhibit.of([board, match?.state, messages], () =>
        match ? matchExhibit(match, messages) : boardExhibit(board, messages),
      ),
    };
  }

  private sheet(member: Member): SheetView | undefined {
    const sheet = this.sheets.at(-1);
    if (sheet?.name !== 'boards')
      return sheet && sheetView(member, sheet, { game: this.game, more: this.resultItem });
    const kind = 'kind' in sheet ? sheet.kind : undefined;
    return this.boards.of([sheet, member.messages], () => boardsSheet(member, kind));
  }

  /** The room's last result, unless that is being shown. */
  private get last(): Sitting | undefined {
    const { concluded } = this.room ?? {};
    return concluded === this.game?.sitting ? undefined : concluded;
  }

  private get resultItem(): PageItem[] {
    const label = this.errands.messages.together.lastResult;
    return this.last ? [{ id: 'end', label, action: { type: 'showEnd' } }] : [];
  }

  private carryOut(action: PageAction): string | undefined {
    const { game, last } = this;
    const { refused } = this.errands.messages.together;
    switch (action.type) {
      case 'open':
        return this.open(action.sheet);
      case 'showEnd':
        return last ? void this.watch(last, last.seatOf(this.person)) : refused.gameGone;
      case 'play': {
        if (!game || idOf(game.sitting) !== action.game) return refused.gameGone;
        const refusal = game.act(action.action);
        if (!refusal && action.action.type === 'leaveEnd') this.leaveEnd();
        return refusal;
      }
      default:
        return this.inHall(action);
    }
  }

  private inHall(action: GuestAction): string | undefined {
    const top = this.sheets.at(-1);
    const { refused, notice, back, askName } = carryOut(this.guest, action);
    if (refused) return refused;
    if (notice) this.errands.notify(notice);
    if (action.type !== 'prefer') this.askName = askName;
    // What these sheets ask has been answered.
    const isAnswer = ['remove', 'giveSeat', 'seatNext'].includes(action.type);
    if (back || (isAnswer && top?.name === 'guest'))
      this.sheets = this.sheets.filter((sheet) => sheet !== top);
    if (action.type === 'start' || action.type === 'revise') this.leaveEnd();
    return undefined;
  }

  private open(sheet: PageSheet): string | undefined {
    const refusal = this.whyNot(sheet);
    const beneath = this.sheets.filter(({ name }) => name !== sheet.name);
    if (!refusal) this.sheets = [...beneath, sheet].slice(-MOST_SHEETS);
    return refusal;
  }

  private whyNot(sheet: PageSheet): string | undefined {
    const { refused } = this.errands.messages.together;
    switch (sheet.name) {
      case 'help':
        return this.room ? undefined : refused.noTable;
      case 'log':
        return this.game ? undefined : refused.gameGone;
      case 'conceding':
        return this.game?.sitting.match.over === false ? undefined : refused.gameGone;
      default:
        return refusalOf(this.guest, { type: 'open', sheet });
    }
  }

  private leaveEnd(): void {
    const { game, person } = this;
    if (!game?.sitting.match.over) return;
    game.sitting.doneWith.add(person);
    this.watch(undefined);
  }

  /** Goes wherever the room has gone, but never away from a result, unless nobody works this page or a class moves on. */
  private follow(): void {
    const { hall, person } = this;
    const room = this.room?.has(person) ? this.room : hall.roomOf(person);
    if (room !== this.room || !this.stopWatching) this.moveTo(room);
    const { sitting } = room ?? {};
    const seat = sitting?.seatOf(person);
    const table = sitting?.keeper?.table;
    const { game } = this;
    const isOver = game?.sitting.match.over === true;
    // A result is for those who were there to see the end.
    const wasThere = seat !== undefined || watched.get(person) === sitting;
    const isDone = sitting?.match.over && (sitting.doneWith.has(person) || !wasThere);
    const isLed = person.isScreen || (!!table && !!room?.unfinished?.teams);
    if (isOver && !(isLed && game.table !== table))
      room?.noteLingering(person, game.sitting !== sitting);
    else if (!table || isDone) this.watch(undefined);
    else if (table !== game?.table || seat !== game.seat) this.watch(sitting, seat);
    this.sheets = this.sheets.filter((sheet) => !this.whyNot(sheet));
    this.errands.changed();
  }

  private moveTo(room: Room | undefined): void {
    const { errands, hall } = this;
    this.stopWatching?.();
    this.watch(undefined);
    [this.room, this.sheets] = [room, []];
    if (room) this.askName = undefined;
    const relist = (): void => {
      this.stopRelisting ??= errands.clock.after(RELIST_MS, () => {
        this.stopRelisting = undefined;
        this.follow();
      });
    };
    this.stopWatching =
      room?.watch(() => errands.attempt(() => this.follow())) ?? hall.watch(relist);
  }

  private watch(sitting: Sitting | undefined, seat?: number): void {
    const { room, game, errands } = this;
    if (!game && !sitting) return;
    game?.close();
    const member = (): Member => ({ ...this.guest, room: room as Room });
    this.game = sitting && new WatchedGame(errands, member, sitting, seat);
    if (sitting) watched.set(this.person, sitting);
    // What is being typed there must not be lost.
    this.sheets = this.sheets.filter(({ name }) => name === 'chat');
    room?.noteLingering(this.person, false);
  }
}

import { cycle } from '../../core/lists';
import { cleanName, nameProblem } from '../../match/seats';
import type { Room } from '../../room/room';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { inLanguage, LANGUAGES } from '../../text/common/language';
import type { TableState } from '../../text/en/together';
import { LANGUAGE_NAMES } from '../../text/messages';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { skyViewPane } from '../sky/backdrop';
import { PromptScene } from '../widgets/dialogs';
import { listChooser } from '../widgets/list';
import { Menu, type MenuItem } from '../widgets/menu';
import { showcasePanes } from '../widgets/showcase';
import { boardExhibits } from './board-choice';
import { RoomScene } from './room-scene';
import { ownName, type Stay } from './stay';

const LIST_WIDTH = 44;

/** A room, or else the row that opens one. */
type Row = Room | undefined;

/** Whoever joined it would lead it, and could end the game of those who are away. */
const isPaused = (room: Room): boolean => room.unfinished !== undefined && !room.isAttended;

function rowsOf(rooms: readonly Room[]): Row[] {
  return [...rooms.filter((room) => !isPaused(room)), undefined, ...rooms.filter(isPaused)];
}

function stateOf(room: Room): TableState {
  if (!room.isAttended) return room.unfinished ? 'paused' : 'empty';
  return room.refusal() ? 'closed' : room.unfinished ? 'playing' : 'waiting';
}

/** A guest's first scene. It asks their name and, where there are several rooms, lists those. */
export class DoorstepScene implements Scene {
  private readonly menu: Menu;
  private readonly exhibitOf;
  private stopWatching: (() => void) | undefined;
  private hasBegun = false;
  /** As they were listed, so that the selection stays on its room while others come and go. */
  private rows: readonly Row[] = [undefined];

  constructor(
    private readonly shell: Shell,
    private readonly stay: Stay,
  ) {
    this.menu = Menu.of(shell, () => this.items());
    this.exhibitOf = boardExhibits(shell);
  }

  focus(): void {
    const { shell } = this;
    const { hall, person } = this.stay;
    const isFirstTime = !this.hasBegun;
    this.hasBegun = true;
    shell.announce(shell.messages.together.title('', false));
    this.rows = rowsOf(hall.rooms);
    this.stopWatching ??= hall.watch(() => shell.attempt(() => this.relist()));
    if (!isFirstTime) return;
    const former = hall.roomExpecting(person);
    const own = hall.roomOf(person);
    if (own) this.show(own);
    else if (former) this.join(former);
    else if (!person.name || hall.only) this.askName(hall.only);
  }

  pause(): void {
    this.stopWatching?.();
    this.stopWatching = undefined;
  }

  bindings(): Binding[] {
    const { shell, stay } = this;
    const leave = bind('back', shell.messages.together.leave, stay.quit);
    return [...this.menu.bindings(), ...this.bindingsBeneath(), leave];
  }

  /** ssh often does not tell the language, and letters belong to the name that is being typed. */
  bindingsBeneath(): Binding[] {
    const { preferences, messages } = this.shell;
    const other = cycle(LANGUAGES, messages.language, 1);
    const change = bind('next', LANGUAGE_NAMES[other], () => preferences.set('language', other));
    return this.stay.hall.roomOf(this.stay.person) ? [] : [change];
  }

  panes(area: Rect): PaneContent[] {
    const { shell, menu } = this;
    const { hall, person } = this.stay;
    if (hall.only || !person.name) return [skyViewPane(shell, area)];
    const { together } = shell.messages;
    const list = listChooser(shell, together.tables, menu, LIST_WIDTH);
    const room = this.rows[menu.index];
    if (!room)
      return showcasePanes(shell, area, list, {
        about: [{ text: together.openTableDetail }],
        paint: (surface) => skyViewPane(shell, surface.bounds).paint(surface),
      });
    const names = room.people
      .map(({ name, isHere }) => (isHere ? name : together.whoIsAway(name)))
      .join(shell.messages.effects.comma);
    const exhibit = this.exhibitOf(room.arranged.board.shown);
    return showcasePanes(shell, area, list, { ...exhibit, about: [{ text: names }], more: [] });
  }

  private relist(): void {
    const selected = this.rows[this.menu.index];
    const wasEmpty = this.rows.indexOf(undefined) === 0 && !selected;
    this.rows = rowsOf(this.stay.hall.rooms);
    const at = this.rows.indexOf(this.rows.includes(selected) ? selected : undefined);
    this.menu.index = wasEmpty ? 0 : at;
    this.shell.redraw();
  }

  private items(): MenuItem[] {
    const { together, language } = this.shell.messages;
    return this.rows.map((room) =>
      room
        ? {
            label: together.join((room.leader ?? room.owner)?.name ?? ''),
            value: together.tableFacts(
              inLanguage(room.arranged.board.original.name, language),
              room.people.filter(({ isHere }) => isHere).length,
              stateOf(room),
            ),
            run: () => this.join(room),
          }
        : { label: `+ ${together.openTable}`, run: () => this.open() },
    );
  }

  private open(): void {
    const room = this.stay.hall.open();
    if (room) this.join(room);
    else this.shell.notify(this.shell.messages.together.noMoreTables);
  }

  private join(room: Room): void {
    const { shell } = this;
    const { hall, person } = this.stay;
    const refusal = hall.rooms.includes(room) ? room.refusal(person) : 'doorClosed';
    if (refusal && hall.only) return person.dismiss?.(refusal);
    if (refusal) return shell.notify(shell.messages.together.farewells[refusal]);
    if (isPaused(room) && !room.former.expectedAs(person.key))
      return shell.notify(shell.messages.together.tablePaused);
    if (room.nameProblem(person, person.name, shell.messages)) return this.askName(room);
    room.admit(person);
    this.show(room);
  }

  private show(room: Room): void {
    const { shell, stay } = this;
    const left = (): void => {
      // A host's room has no hall to go back to, and the guest is about to be told.
      if (!stay.hall.only) shell.home(this);
      shell.redraw();
    };
    shell.push(new RoomScene({ ...stay, shell, room, left }));
  }

  private askName(room: Room | undefined): void {
    const { shell } = this;
    const { person, hall, quit } = this.stay;
    const words = () => shell.messages.together;
    const problem = (name: string): string | undefined =>
      room ? room.nameProblem(person, name, shell.messages) : nameProblem(name, [], shell.messages);
    const isFirst = !person.name || hall.only !== undefined;
    shell.push(
      new PromptScene(shell, {
        get title() {
          return words().yourName;
        },
        get text() {
          return isFirst ? words().welcome(ownName(room?.leader)) : problem(person.name);
        },
        initial: person.name,
        problem,
        cancel: isFirst ? quit : undefined,
        accept: (name) => {
          person.name = cleanName(name);
          if (room) this.join(room);
        },
      }),
    );
  }
}

import type { Room } from '../../room/room';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { GuestAction, Outcome } from '../../view/together/actions';
import { carryOut, refusalOf } from '../../view/together/carry-out';
import { arrive } from '../../view/together/door-rulings';
import { doorstepView, nameQuestion, type DoorstepView } from '../../view/together/doorstep';
import { asMember, withId, type Guest } from '../../view/together/guest';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { listChooser, paintNotice } from '../widgets/list';
import { Menu } from '../widgets/menu';
import { promptFor, rowOf, type Actor } from '../widgets/rows';
import { showcasePanes } from '../widgets/showcase';
import { boardExhibits } from './board-choice';
import { RoomScene } from './room-scene';
import { guestOf, type Stay } from './stay';

const LIST_WIDTH = 44;

/** A guest's first scene. It asks their name and, where there are several rooms, lists those. */
export class DoorstepScene implements Scene {
  private readonly menu: Menu;
  private readonly exhibitOf;
  private stopWatching: (() => void) | undefined;
  private hasBegun = false;
  private readonly actor: Actor<GuestAction>;
  /** As it was last listed, so that the selection stays on its table while others come and go. */
  private view: DoorstepView;

  constructor(
    private readonly shell: Shell,
    private readonly stay: Stay,
  ) {
    this.actor = {
      act: (action) => this.follow(carryOut(this.guest, action)),
      refusal: (action) => refusalOf(this.guest, action),
      quit: stay.quit,
    };
    this.view = doorstepView(this.guest);
    this.menu = Menu.lazy(
      shell,
      () => this.view.tables.length,
      (index) => rowOf(shell, this.view.tables[index], this.actor),
    );
    this.exhibitOf = boardExhibits(shell);
  }

  focus(): void {
    const { shell } = this;
    const { hall } = this.stay;
    const isFirstTime = !this.hasBegun;
    this.hasBegun = true;
    shell.announce(shell.messages.together.title('', false));
    this.view = doorstepView(this.guest);
    this.stopWatching ??= hall.watch(() => shell.attempt(() => this.relist()));
    if (isFirstTime) this.follow(arrive(this.guest));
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
    if (asMember(this.guest)) return [];
    const { label, action } = this.view.otherLanguage;
    return [bind('next', label, () => this.actor.act(action))];
  }

  panes(area: Rect): PaneContent[] {
    const { shell, menu } = this;
    const { title, tables } = this.view;
    if (tables.length === 0) return [];
    const list = listChooser(shell, title, menu, LIST_WIDTH);
    const { id, detail } = tables[menu.index];
    const room = withId(this.stay.hall.rooms, id);
    if (!room)
      return showcasePanes(shell, area, list, { paint: (surface) => paintNotice(surface, detail) });
    const exhibit = this.exhibitOf(room.arranged.board.shown);
    return showcasePanes(shell, area, list, { ...exhibit, about: [{ text: detail }], more: [] });
  }

  private get guest(): Guest {
    return guestOf(this.stay, this.shell);
  }

  private relist(): void {
    const { menu } = this;
    const selected = this.view.tables.at(menu.index)?.id ?? 'openTable';
    // Whoever was about to open the first table is shown that somebody else has.
    const wasEmpty = selected === 'openTable' && menu.index === 0;
    this.view = doorstepView(this.guest);
    const ids = this.view.tables.map(({ id }) => id);
    menu.index = wasEmpty ? 0 : ids.indexOf(ids.includes(selected) ? selected : 'openTable');
    this.shell.redraw();
  }

  private follow({ refused, askName, entered }: Outcome): void {
    const { shell } = this;
    const room = asMember(this.guest)?.room;
    this.view = doorstepView(this.guest);
    if (refused) shell.notify(refused);
    if (askName)
      shell.push(promptFor(shell, () => nameQuestion(this.guest, askName.table), this.actor));
    if (entered && room) this.show(room);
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
}

import type { Definition } from '../../boards/format/definition';
import { NextBoard, type BoardOffer } from '../../room/plan';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { inLanguage } from '../../text/common/language';
import type { Messages } from '../../text/messages';
import type { Paragraph } from '../canvas/paragraphs';
import { boardScreens } from '../games/screens';
import { bind, type Binding } from '../shell/intents';
import type { Looks, Scene, Shell } from '../shell/scene';
import { listChooser } from '../widgets/list';
import { choiceItem, Menu, type MenuItem } from '../widgets/menu';
import { showcasePanes, type Exhibit } from '../widgets/showcase';
import type { Company } from './stay';

const GAMES = ['race', 'snake'] as const;
const LIST_WIDTH = 32;

/** A snake level's name does not tell what is played on it. */
export function boardTitle({ game, name }: Definition, { language, together }: Messages): string {
  const own = inLanguage(name, language);
  return game === 'snake' ? together.duelOn(own) : own;
}

/** Returns what gives a board's picture and words, made anew only for another board or look. */
export function boardExhibits(shell: Shell): (definition: Definition) => Exhibit {
  let last: (Looks & { definition: Definition; exhibit: Exhibit }) | undefined;
  return (definition) => {
    const { theme, messages } = shell;
    if (last?.definition === definition && last.theme === theme && last.messages === messages)
      return last.exhibit;
    const screens = boardScreens(shell, definition);
    const exhibit = {
      title: inLanguage(definition.name, messages.language),
      paint: screens.preview(),
      about: [{ text: screens.facts(), style: theme.accent }],
      more: screens.rules(),
    };
    last = { definition, theme, messages, exhibit };
    return exhibit;
  };
}

/** The boards that a room can play. Unlike the host's own list, it has no way to their files. */
export class BoardChoiceScene implements Scene {
  private readonly menu: Menu;
  private readonly exhibitOf;
  private game: Definition['game'] = 'race';
  private offers: readonly BoardOffer[] = [];

  constructor(private readonly company: Company) {
    const { shell, room } = company;
    const { id, original } = room.arranged.board;
    this.exhibitOf = boardExhibits(shell);
    this.menu = new Menu(
      shell,
      () => this.offers.length + 1,
      (index) => (index === 0 ? this.gameItem() : this.boardItem(this.offers[index - 1])),
    );
    this.list(original.game);
    this.menu.index = this.offers.findIndex((offer) => offer.id === id) + 1;
  }

  bindings(): Binding[] {
    const { shell } = this.company;
    const { hints, together } = shell.messages;
    const other = this.game === 'race' ? 'snake' : 'race';
    return [
      ...this.menu.bindings(),
      bind('next', together.games[other], () => this.list(other)),
      bind('back', hints.back, () => shell.pop()),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { shell } = this.company;
    const list = listChooser(shell, shell.messages.together.board, this.menu, LIST_WIDTH);
    return showcasePanes(shell, area, list, this.exhibitOf(this.selected));
  }

  help(): Paragraph[] {
    return boardScreens(this.company.shell, this.selected).rules();
  }

  private get selected(): Definition {
    const offer = this.offers.at(Math.max(0, this.menu.index - 1));
    return offer?.open() ?? this.company.room.arranged.board.shown;
  }

  private list(game: Definition['game']): void {
    this.game = game;
    this.offers = this.company.hall.parts.boards(game, this.company.person);
    this.menu.index = Math.min(1, this.menu.index);
  }

  private gameItem(): MenuItem {
    const { together } = this.company.shell.messages;
    const name = (game: Definition['game']): string => together.games[game];
    return choiceItem(together.game, GAMES, this.game, name, (game) => this.list(game));
  }

  private boardItem(offer: BoardOffer): MenuItem {
    const { shell, room, person } = this.company;
    const { messages } = shell;
    const name = offer.builtIn ? offer.open()?.name : undefined;
    const pick = (): void => {
      const definition = offer.open();
      if (!definition) return shell.notify(messages.together.cannotPlay(offer.id));
      shell.pop();
      if (definition !== room.arranged.board.original)
        room.arrange(person, { board: new NextBoard(offer.id, definition) });
    };
    return { label: inLanguage(name ?? offer.id, messages.language), run: pick };
  }
}

import { cycle } from '../../core/lists';
import { centered, type Rect } from '../../terminal/geometry';
import type { Input } from '../../terminal/keys';
import type { PaneContent } from '../../terminal/pane';
import { LANGUAGES } from '../../text/common/language';
import { LANGUAGE_NAMES } from '../../text/messages';
import type { Canvas } from '../canvas/canvas';
import { bind, type Binding } from '../shell/intents';
import type { Scene, TitleShell } from '../shell/scene';
import { isPortrait } from '../shell/sizes';
import { StillPicture } from '../sky/still-picture';
import { Menu, type MenuItem } from '../widgets/menu';
import { droppedText } from './drops';
import type { Entry } from './entries';
import { drawTitle, namesOf } from './title';

/** What the name takes, with the tagline, where it is drawn in whole characters. */
const TITLE_ROWS = { landscape: 13, portrait: 24 };

export class MainMenuScene implements Scene {
  private readonly menu: Menu;
  private readonly picture = new StillPicture();
  private canContinue: boolean | undefined;
  private hasDrafts = false;

  constructor(private readonly shell: TitleShell) {
    this.menu = new Menu(shell, () => this.items());
  }

  focus(): void {
    const { storage, drafts, setUps } = this.shell;
    const [canContinue, hasDrafts] = [storage.hasUnfinishedGames(), drafts.list().length > 0];
    if (canContinue === this.canContinue && hasDrafts === this.hasDrafts) return;
    [this.canContinue, this.hasDrafts] = [canContinue, hasDrafts];
    this.menu.index = Number(!canContinue && !hasDrafts && setUps.lastPlayed.game === 'snake');
  }

  intercept(input: Input): boolean {
    const { shell } = this;
    const dropped = droppedText(input);
    if (dropped) shell.load(import('./entries'), ({ takeDrop }) => takeDrop(dropped, shell));
    return dropped !== undefined;
  }

  bindings(): Binding[] {
    const { shell, menu } = this;
    const other = cycle(LANGUAGES, shell.messages.language, 1);
    return [
      ...menu.bindings(),
      bind('language', LANGUAGE_NAMES[other], () => shell.preferences.set('language', other)),
      bind('help', shell.messages.hints.help, () => this.open('manual')),
      // There is nothing to go back to, and a run of Esc presses should not end the game.
      bind('back', undefined, () => (menu.index = menu.length - 1)),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { shell, menu } = this;
    const roomy = area.height >= 44 && !isPortrait(area);
    const spacing = roomy ? 2 : 1;
    const height = (menu.length - 1) * spacing + 3;
    const titleRows = TITLE_ROWS[isPortrait(area) ? 'portrait' : 'landscape'];
    const lowest = area.height - height;
    const resting = lowest - Math.floor(area.height / (isPortrait(area) ? 18 : 12));
    const box = {
      ...centered(area, area.width >= 116 ? 28 : 22, height),
      y: area.y + Math.min(lowest, Math.max(resting, titleRows)),
    };
    return [
      this.title(area, box),
      {
        area: box,
        border: { style: shell.theme.border },
        paint: (surface) => menu.paint(surface, { spacing }),
      },
    ];
  }

  private title(area: Rect, menu: Rect): PaneContent {
    const { shell } = this;
    const { easel, messages } = shell;
    if (easel) {
      const words = { names: namesOf(shell, isPortrait(area)), tagline: messages.menu.tagline };
      return { area, paint: (surface) => surface.picture(() => easel.title(words, area, menu)) };
    }
    const draw = (canvas: Canvas): void => drawTitle(canvas, shell, menu);
    return this.picture.pane(shell, area, draw, `${messages.language} ${menu.height}`);
  }

  private open(entry: Entry): void {
    this.shell.load(import('./entries'), ({ open }) => open(entry, this.shell));
  }

  private items(): MenuItem[] {
    const { shell } = this;
    const { menu, editor } = shell.messages;
    const opens = (label: string, entry: Entry): MenuItem => ({
      label,
      run: () => this.open(entry),
    });
    const offerDrafts = (): void =>
      shell.load(import('./making'), (making) => making.offerDrafts(making.withRecords(shell)));
    return [
      ...(this.hasDrafts ? [{ label: editor.drafts.item, run: offerDrafts }] : []),
      ...(this.canContinue ? [opens(menu.continue, 'unfinished')] : []),
      opens(menu.race, 'race'),
      opens(menu.snake, 'snake'),
      opens(menu.together, 'together'),
      opens(menu.records, 'records'),
      opens(menu.settings, 'settings'),
      opens(menu.help, 'manual'),
      { label: menu.quit, run: () => shell.quit() },
    ];
  }
}

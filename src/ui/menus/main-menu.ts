import { cycle } from '../../core/lists';
import { centered, rect, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import { LANGUAGES } from '../../text/common/language';
import { LANGUAGE_NAMES } from '../../text/messages';
import { bind, type Binding } from '../shell/intents';
import type { Scene, LocalShell } from '../shell/scene';
import { Menu, type MenuItem } from '../widgets/menu';
import { ContinueScene } from './continue';
import { manualScene } from './manual';
import { PickerScene } from './picker';
import { RecordsScene } from './records';
import { settingsScene } from './settings';
import { paintTitle, paintTrackFrame, TITLE_HEIGHT } from './title';

export class MainMenuScene implements Scene {
  private readonly menu: Menu;
  private canContinue = false;

  constructor(private readonly shell: LocalShell) {
    this.menu = Menu.of(shell, () => this.items());
  }

  focus(): void {
    const before = this.canContinue;
    this.canContinue = this.shell.records.hasUnfinished();
    if (this.canContinue !== before) this.menu.index = 0;
  }

  bindings(): Binding[] {
    const { shell, menu } = this;
    const other = cycle(LANGUAGES, shell.messages.language, 1);
    return [
      ...menu.bindings(),
      bind('language', LANGUAGE_NAMES[other], () => shell.preferences.set('language', other)),
      bind('help', shell.messages.hints.help, () => shell.push(manualScene(shell))),
      // There is nothing to go back to, and a run of Esc presses should not end the game.
      bind('back', undefined, () => (menu.index = menu.length - 1)),
    ];
  }

  panes(area: Rect): PaneContent[] {
    return [{ area, paint: (surface) => this.paint(surface) }];
  }

  private paint(surface: Surface): void {
    const { shell, menu } = this;
    const roomy = surface.height >= 40;
    const spacing = roomy ? 2 : 1;
    const titleHeight = roomy ? 14 : TITLE_HEIGHT;
    const block = centered(
      surface.bounds,
      surface.width - 4,
      titleHeight + 3 + menu.length * spacing,
    );
    paintTrackFrame(surface, shell);
    paintTitle(surface.sub({ ...block, height: titleHeight }), shell);
    surface.center(block.y + titleHeight, shell.messages.menu.tagline, shell.theme.dim);
    const list = rect(
      (surface.width - 26) >> 1,
      block.y + titleHeight + 2,
      26,
      menu.length * spacing,
    );
    menu.paint(surface.sub(list), { spacing });
  }

  private items(): MenuItem[] {
    const { shell } = this;
    const { menu } = shell.messages;
    const opens = (label: string, scene: () => Scene): MenuItem => ({
      label,
      run: () => shell.push(scene()),
    });
    return [
      ...(this.canContinue ? [opens(menu.continue, () => new ContinueScene(shell))] : []),
      opens(menu.race, () => new PickerScene(shell, 'race')),
      opens(menu.snake, () => new PickerScene(shell, 'snake')),
      opens(menu.records, () => new RecordsScene(shell)),
      opens(menu.settings, () => settingsScene(shell)),
      opens(menu.help, () => manualScene(shell)),
      { label: menu.quit, run: () => shell.quit() },
    ];
  }
}

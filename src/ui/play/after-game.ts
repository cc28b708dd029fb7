import { bind, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import { Menu } from '../widgets/menu';
import { ReplayScene, type Film } from './replay';
import type { Visit } from './visit';

/** Where a finished game leads, as far as the visit allows. */
export function afterGameMenu(shell: Shell, visit: Visit): Menu {
  return Menu.of(shell, () => {
    const { result, menu } = shell.messages;
    return [
      { label: result.again, run: visit.again },
      { label: visit.trial ? result.toEditor : result.mainMenu, run: visit.leave },
      { label: menu.quit, run: visit.quit },
    ].filter(({ run }) => run);
  });
}

export function afterGameBindings(
  shell: Shell,
  visit: Visit,
  menu: Menu,
  film: () => Film,
): Binding[] {
  const { result, hints } = shell.messages;
  return [
    bind('replay', result.replay, () => shell.push(new ReplayScene(shell, film()))),
    ...(visit.export ? [bind('export', result.export, visit.export)] : []),
    ...menu.bindings(),
    bind('back', hints.menu, visit.leave),
  ];
}

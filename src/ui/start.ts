import { clearLeftovers } from '../storage/leftovers';
import type { App } from './app';
import type { Scene, Shell } from './scene';
import { MainMenuScene } from './scenes/main-menu';

/** Shows the main menu, or a scene above it, and has storage trouble reported from now on. */
export function startApp(app: App, firstScene?: (shell: Shell) => Scene): void {
  const { storage } = app;
  const { refusal, path } = storage.settings;
  storage.onFailure = (code) => {
    app.notify(app.messages.storage.cannotSave(storage.places.data, code));
    app.redraw();
  };
  app.push(new MainMenuScene(app));
  if (firstScene) app.push(firstScene(app));
  if (refusal) app.notify(app.messages.storage.refused(path, refusal.wording(app.messages)));
  app.redraw();
  void clearLeftovers(storage.places);
}

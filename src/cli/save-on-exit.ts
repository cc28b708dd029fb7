import type { App } from '../ui/app';

/** Stores what is left when the game ends, and returns what to print on the restored terminal. */
export async function saveOnExit(app: App): Promise<string[]> {
  const [rescued] = await Promise.all([app.rescue(), app.storage.flush()]);
  return rescued.map((path) => app.messages.editor.rescued(path));
}

import { rematch, type Match } from '../match/start-match';
import { RaceScene } from './race/race-scene';
import { ResultScene } from './race/result-scene';
import type { Scene, Shell } from './scene';
import type { Session } from './session';
import { SnakeScene } from './snake/snake-scene';

export interface PlayOptions {
  /** The save that the match was opened from. */
  readonly resumedFrom?: string;
  readonly trial?: boolean;
}

/** The scene that plays a match, wired to its autosave and to what follows it. */
export function playScene(
  shell: Shell,
  match: Match,
  { resumedFrom, trial = false }: PlayOptions = {},
): Scene {
  const session: Session = {
    trial,
    save: trial ? () => undefined : shell.storage.games.autosave(match, resumedFrom),
    leave: () => (trial ? shell.pop() : shell.home()),
    finish: () =>
      match.kind === 'race' ? shell.replace(new ResultScene(shell, match, session)) : undefined,
    again: () => shell.replace(playScene(shell, rematch(match), { trial })),
  };
  // A kill can leave a finished game among the unfinished ones.
  if (match.over) session.save();
  return match.kind === 'race'
    ? new RaceScene(shell, match, session)
    : new SnakeScene(shell, match, session);
}

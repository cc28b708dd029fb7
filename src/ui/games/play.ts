import { rematch, type Match } from '../../match/start-match';
import type { Visit } from '../play/visit';
import { RaceScene } from '../race/race-scene';
import { ResultScene } from '../race/result-scene';
import type { Scene, Shell } from '../shell/scene';
import { SnakeScene } from '../snake/snake-scene';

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
  const visit: Visit = {
    trial,
    save: trial ? () => undefined : shell.storage.games.autosave(match, resumedFrom),
    leave: () => (trial ? shell.pop() : shell.home()),
    finish: () =>
      match.kind === 'race' ? shell.replace(new ResultScene(shell, match, visit)) : undefined,
    again: () => shell.replace(playScene(shell, rematch(match), { trial })),
  };
  // A kill can leave a finished game among the unfinished ones.
  if (match.over) visit.save();
  return match.kind === 'race'
    ? new RaceScene(shell, match, visit)
    : new SnakeScene(shell, match, visit);
}

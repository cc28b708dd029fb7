import type { Definition } from '../../boards/format/definition';
import { rematch, startMatch, type Match } from '../../match/start-match';
import type { Scene, ShellWith } from '../shell/scene';
import { askToExport } from './export';
import { boardScreens, matchScreens } from './screens';

export type PlayShell = ShellWith<'clock' | 'records' | 'setUps' | 'quit'>;

export interface PlayOptions {
  /** The save that the match was opened from. */
  readonly resumedFrom?: string;
  readonly trial?: boolean;
  readonly guided?: boolean;
}

/** A game on this machine: a table with one viewer, who is its host and holds every seat. */
export function playScene(
  shell: PlayShell,
  match: Match,
  { resumedFrom, trial = false, guided }: PlayOptions = {},
): Scene {
  const { clock, jobs, records } = shell;
  const save = trial ? () => undefined : records.autosave(match, resumedFrom);
  if (!trial) shell.setUps.rememberPlayed(match.kind, match.header.boardId);
  return matchScreens(shell, match).play(
    { clock, jobs, save },
    {
      seats: [...match.seats.keys()],
      isHost: true,
      trial,
      guided,
      best: records.scoreToBeat(match),
      leave: () => (trial ? shell.pop() : shell.home()),
      again: () => shell.replace(playScene(shell, rematch(match), { trial })),
      export: () => askToExport(shell, match),
      quit: trial ? undefined : () => shell.quit(),
    },
  );
}

/** Sets a game up and then plays it. What was picked is remembered. */
export function setupScene(
  shell: PlayShell,
  definition: Definition,
  boardId: string,
  seed?: string,
): Scene {
  const remembered = shell.setUps.setUpOf(boardId);
  return boardScreens(shell, definition).setUp(remembered, (board, picked) => {
    shell.setUps.rememberSetUp(boardId, picked);
    const match = startMatch(board, boardId, picked.seats, shell.messages, seed);
    shell.replace(playScene(shell, match, { guided: !remembered.seats }));
  });
}

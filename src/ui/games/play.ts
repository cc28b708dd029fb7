import type { Definition } from '../../boards/format/definition';
import { loadBoardFile } from '../../boards/load';
import { QUICK_GAME } from '../../match/house-rules';
import { Limit } from '../../match/limit';
import { revisionOf } from '../../match/revision';
import { rematch, startMatch, type Match } from '../../match/start-match';
import { journeyOn, type JourneyLevel } from '../../storage/journey';
import { everyPerson } from '../../view/own-seats';
import { ReplayScene } from '../play/replay';
import type { Scene, ShellWith } from '../shell/scene';
import { askToExport } from './export';
import { boardScreens, matchScreens } from './screens';

export type PlayShell = ShellWith<'clock' | 'records' | 'boards' | 'setUps' | 'quit'>;

export interface PlayOptions {
  /** The save that the match was opened from. */
  readonly resumedFrom?: string;
  readonly trial?: boolean;
  readonly guided?: boolean;
  /** The board before set-up changed it. */
  readonly original?: Definition;
}

/** A game on this machine: a table with one viewer, who is its host and holds every person's seat. */
export function playScene(
  shell: PlayShell,
  match: Match,
  { resumedFrom, trial = false, guided, original }: PlayOptions = {},
): Scene {
  const { clock, jobs, records } = shell;
  const save = trial ? () => undefined : records.autosave(match, resumedFrom);
  const { boardId } = match.header;
  // The board of the missed questions is in no list.
  if (!trial && !match.limit.cards) shell.setUps.rememberPlayed(match.kind, boardId);
  const next = trial ? undefined : levelAfter(shell, match);
  return matchScreens(shell, match).play(
    { clock, jobs, save },
    {
      seats: everyPerson(match.seats),
      isHost: true,
      trial,
      guided,
      best: records.scoreToBeat(match),
      leave: () => (trial ? shell.pop() : shell.home()),
      again: () => shell.replace(playScene(shell, rematch(match), { trial, original })),
      revise() {
        const revision = match.kind === 'race' && revisionOf(match);
        if (revision) shell.replace(playScene(shell, revision, { trial, original }));
        else shell.notify(shell.messages.lesson.noneMissed);
      },
      playOn: trial ? undefined : (made) => playInstead(shell, made),
      next: next && (() => shell.replace(levelScene(shell, next))),
      changeSetUp: trial
        ? undefined
        : () => shell.replace(setupScene(shell, original ?? boardOf(shell, match), boardId)),
      export: () => askToExport(shell, match),
      quit: trial ? undefined : () => shell.quit(),
    },
  );
}

export function replayScene(shell: PlayShell, match: Match): Scene {
  const film = matchScreens(shell, match).film((made) => playInstead(shell, made));
  return new ReplayScene(shell, film);
}

function playInstead(shell: PlayShell, match: Match): void {
  shell.home();
  shell.push(playScene(shell, match));
}

function levelAfter({ boards }: PlayShell, { run, header }: Match): JourneyLevel | undefined {
  const place = run ? journeyOn(boards).findIndex(({ id }) => id === header.boardId) : -1;
  return place < 0 ? undefined : journeyOn(boards).at(place + 1);
}

/** A match's board as its file has it now, or else as it was played. */
function boardOf({ boards }: PlayShell, match: Match): Definition {
  const file = boards.find(match.header.boardId);
  const definition = file && loadBoardFile(file.path).definition;
  return definition?.game === match.kind ? definition : match.definition;
}

/** A level of the journey, as it was made to be played. */
export function levelScene(shell: PlayShell, { id, definition }: JourneyLevel): Scene {
  const match = startMatch(definition, id, [{ player: 'human' }], shell.messages);
  return playScene(shell, match, { original: definition });
}

/**
 * Sets a game up and then plays it. What was picked is remembered. The first game on a board is a
 * quick one, unless a seed asks for a certain game.
 */
export function setupScene(
  shell: PlayShell,
  definition: Definition,
  boardId: string,
  seed?: string,
): Scene {
  const remembered = shell.setUps.setUpOf(boardId);
  const isFirst = !remembered.seats && seed === undefined;
  const isLesson = definition.game === 'race' && definition.hasQuestions;
  const teams = isLesson ? shell.setUps.teams : undefined;
  const offered = { ...(isFirst && { houseRules: QUICK_GAME }), seats: teams, ...remembered };
  return boardScreens(shell, definition).setUp(offered, (board, picked) => {
    shell.setUps.rememberSetUp(boardId, picked);
    const match = startMatch(board, boardId, picked.seats, shell.messages, seed);
    match.limit = new Limit({ minutes: picked.minutes });
    if (isLesson && picked.seats.filter(({ name }) => name).length > 1)
      shell.setUps.rememberTeams(picked.seats);
    shell.replace(playScene(shell, match, { guided: !remembered.seats, original: definition }));
  });
}

import { colorWord } from '../../boards/format/colors';
import { PLAYER_KINDS } from '../../bots/levels';
import { range } from '../../core/lists';
import { cleanName, nameProblem } from '../../match/seats';
import { teamOf } from '../../match/teams';
import { startToken } from '../board/tokens';
import type { Shell } from '../shell/scene';
import { DialogScene, PromptScene } from '../widgets/dialogs';
import { choiceItem, type MenuItem } from '../widgets/menu';
import type { Lineup } from './lineup';

/** The first person's colour or the teams' names, the number of players, and a row for each of them. */
export function lineupItems(shell: Shell, lineup: Lineup): MenuItem[] {
  const { setup, race, lesson } = shell.messages;
  const { min, max } = lineup.players;
  const seats = lineup.seats(shell.messages);
  const person = lineup.ownSeat(shell.messages);
  const counts = range(max + 1).slice(min);
  const players = choiceItem(
    setup.players,
    counts,
    lineup.count,
    String,
    (count) => (lineup.count = count),
  );
  return [
    lineup.board.hasQuestions
      ? { ...lesson.names, run: () => askNames(shell, lineup, 0) }
      : { ...colorItem(shell, lineup, person), label: setup.yourColor, detail: setup.colorDetail },
    ...(min < max ? [{ ...players, detail: setup.playersDetail(min, max) }] : []),
    ...seats.map(({ name, player }, seat) => ({
      ...kindItem(shell, lineup, seat),
      label: lineup.hasTeams
        ? race.withRole(name, setup.team(teamOf(seat, seats.length) + 1))
        : name,
      badge: startToken(lineup.board, lineup.startOf(seat), shell),
      detail: setup.seatDetail(setup.kindDetails[player]),
      run: () => openSeat(shell, lineup, seat),
    })),
  ];
}

function colorItem({ messages }: Shell, lineup: Lineup, seat: number): MenuItem {
  return choiceItem(
    messages.setup.color,
    lineup.colors,
    lineup.colorOf(seat),
    (color) => messages.colors[colorWord(color)],
    (color) => lineup.wish(seat, { color }),
  );
}

function kindItem({ messages }: Shell, lineup: Lineup, seat: number): MenuItem {
  const { playedBy, kinds } = messages.setup;
  const now = lineup.seats(messages)[seat].player;
  return choiceItem(
    playedBy,
    PLAYER_KINDS,
    now,
    (kind) => kinds[kind],
    (player) => lineup.wish(seat, { player }),
  );
}

function openSeat(shell: Shell, lineup: Lineup, seat: number): void {
  const { setup, hints } = shell.messages;
  const items = (): MenuItem[] => [
    {
      label: setup.name,
      value: lineup.seats(shell.messages)[seat].name,
      run: () => askName(shell, lineup, seat),
    },
    colorItem(shell, lineup, seat),
    kindItem(shell, lineup, seat),
    { label: hints.accept, run: () => shell.pop() },
  ];
  shell.push(new DialogScene(shell, setup.seatTitle(seat + 1), items));
}

/** One after another, from a seat on. */
function askNames(shell: Shell, lineup: Lineup, seat: number): void {
  if (seat === lineup.count) return;
  askName(shell, lineup, seat, shell.messages.lesson.nameOf(seat + 1), () =>
    askNames(shell, lineup, seat + 1),
  );
}

function askName(
  shell: Shell,
  lineup: Lineup,
  seat: number,
  title = shell.messages.setup.name,
  then?: () => void,
): void {
  const { messages } = shell;
  const others = lineup.seats(messages).flatMap(({ name }, at) => (at === seat ? [] : [name]));
  shell.push(
    new PromptScene(shell, {
      title,
      text: messages.setup.namePrompt,
      initial: lineup.wishes[seat].name ?? '',
      problem: (name) => (cleanName(name) ? nameProblem(name, others, messages) : undefined),
      accept(name) {
        lineup.wish(seat, { name: cleanName(name) || undefined });
        then?.();
      },
    }),
  );
}

import { BLANK_LINE, type Paragraph } from '../canvas/paragraphs';
import type { Intent } from '../shell/intents';
import type { Scene, ShellWith } from '../shell/scene';
import { heading, keyParagraphs, TextScene } from '../widgets/help';

/** The main menu's help: the whole game in a page. */
export function manualScene(shell: ShellWith<'boards'>): Scene {
  const { help, hints, race, snake, menu, together } = shell.messages;
  const section = (title: string, text: string, keys: [Intent[], string][]): Paragraph[] => [
    heading(shell, title),
    { text },
    ...keyParagraphs(
      shell,
      keys.map(([intents, label]) => ({ intents, label })),
    ),
    BLANK_LINE,
  ];
  return new TextScene(shell, help.title, [
    ...section(help.menusTitle, help.inputMethod, [
      [['up', 'down'], hints.move],
      [['left', 'right'], hints.change],
      [['confirm'], hints.confirm],
      [['digit'], help.digits],
      [['back'], hints.back],
      [['help'], help.anywhere],
    ]),
    ...section(help.raceTitle, help.race, [
      [['confirm'], race.roll],
      [['undo', 'redo'], `${race.undo} / ${race.redo}`],
      [['hint'], race.hint],
    ]),
    ...section(help.snakeTitle, help.snake, [
      [['steerUp', 'steerLeft', 'steerDown', 'steerRight'], snake.steer],
      [['arrowUp', 'arrowLeft', 'arrowDown', 'arrowRight'], snake.steer],
      [['pause'], snake.pause],
      [['autopilot'], snake.autopilot],
    ]),
    heading(shell, menu.together),
    { text: together.summary },
    BLANK_LINE,
    heading(shell, help.mapsTitle),
    { text: help.maps },
    { text: shell.boards.userFolder, style: shell.theme.strong },
  ]);
}

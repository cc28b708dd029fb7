import { fillRaceSeats, fillSeats } from '../match/seats';
import { startRace, startSnake } from '../match/start-match';
import { playScene } from '../ui/games/play';
import { setupScene } from '../ui/menus/board-actions';
import { openBoard, type Context } from './context';
import { runFullScreen } from './full-screen';
import { parseSeats } from './seats-option';

export function play(
  context: Context,
  reference: string,
  { seats, seed }: { seats?: string; seed?: string },
): void {
  const { messages } = context;
  const { definition, id } = openBoard(reference, context);
  if (seats === undefined)
    return runFullScreen(context, (shell) => setupScene(shell, definition, id, seed));
  const wishes = parseSeats(seats, definition, messages);
  const match =
    definition.game === 'race'
      ? startRace(definition, id, fillRaceSeats(definition, wishes, messages), seed)
      : startSnake(definition, id, fillSeats(wishes, [], messages), seed);
  runFullScreen(context, (shell) => playScene(shell, match));
}

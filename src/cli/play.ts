import { startMatch } from '../match/start-match';
import { playScene, setupScene } from '../ui/games/play';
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
  const match = startMatch(definition, id, wishes, messages, seed);
  runFullScreen(context, (shell) => playScene(shell, match));
}

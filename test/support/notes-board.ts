import { play } from './game';
import { newHome } from './homes';

/** A small party board whose messages are fixed, so that a test knows what a roll will say. */
export const NOTES_BOARD = {
  track: { path: 'R11 D6 L11 U4 R9 D2 L7' },
  tiles: {
    note: {
      notes: {
        2: 'Make an animal noise until somebody guesses it.',
        4: 'What made you laugh this week?',
        8: 'Stand on one leg until your next turn.',
        12: 'Which dish could you eat every day?',
        19: 'Say one thing you like about the player on your left.',
        27: 'Where would you take us all on holiday?',
      },
    },
    stage: {
      label: 'Stage',
      at: [6, 17, 18, 20, 21, 22, 31, 32, 33, 42],
      effect: {
        choose: [
          [{ say: 'Sing a song' }, { move: 4 }],
          [{ say: 'Tell a joke' }, { move: 2 }],
        ],
      },
    },
  },
};

export const playNotes: (
  seats: string[],
  options?: Parameters<typeof play>[2],
) => ReturnType<typeof play> = (seats, options) =>
  play('notes', seats, { home: newHome({ 'boards/notes.json': NOTES_BOARD }), ...options });

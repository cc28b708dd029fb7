import { contentsOf } from '../../src/boards/lists/list-contents';
import { makeToOrder, type MadeMap } from '../../src/boards/making/order';
import { english } from '../../src/text/en';
import { race } from '../support/boards';
import { definitionOf, lessonOf, quizOf, winsByKnowledge } from '../support/lessons';
import { note, share, target } from './report';

const GAMES = 20_000;

function ordered(minutes: number, players: number) {
  const contents = contentsOf(quizOf(25), english);
  return definitionOf((makeToOrder({ minutes, players, seed: 'bench', contents }) as MadeMap).text);
}

export function lessons() {
  for (const [name, board, hasTarget] of [
    ['25 questions', lessonOf(25), true],
    ['25 questions, 20 minutes for four', ordered(20, 4), true],
    ['25 questions, 10 minutes for two', ordered(10, 2), true],
    ['25 questions, 10 minutes for four', ordered(10, 4), false],
    ['quiz', race('quiz'), true],
  ] as const) {
    const { figure, low } = share(winsByKnowledge(board, [0.9, 0.6], GAMES)[0] * GAMES, GAMES);
    const title = `${name}, ${board.shape.length} cells: knowing 90% against 60%`;
    if (hasTarget) target(title, figure, 'above 85%', low > 0.85);
    else note(title, figure);
    const gaps = winsByKnowledge(board, [0.7, 0.7, 0.7, 0.7], GAMES).map((wins) =>
      Math.abs(wins - 0.25),
    );
    const worst = Math.max(...gaps) * 100;
    target(
      '  four equal teams, furthest from 25%',
      `${worst.toFixed(1)} points`,
      'within 1',
      worst < 1,
    );
  }
}

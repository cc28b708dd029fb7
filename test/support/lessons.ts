import type { RaceDefinition } from '../../src/boards/format/definition';
import { listBoardText } from '../../src/boards/lists/list-board';
import { readListText } from '../../src/boards/lists/read-list';
import { loadBoardText } from '../../src/boards/load-text';
import { ChanceSource } from '../../src/chance/chance-source';
import { range } from '../../src/core/lists';
import { randomStream } from '../../src/core/random';
import type { RaceMatch } from '../../src/match/race-match';
import { startRace } from '../../src/match/start-match';
import { apply } from '../../src/race/apply';
import { createGame } from '../../src/race/game';
import { initialState, waitsForVerdict } from '../../src/race/state';
import { messagesFor } from '../../src/text/messages';

/** A sheet of sums, each with its answer and two wrong ones. */
export function quizSheet(questions: number) {
  const rows = range(questions).map(
    (n) => `What is ${n} + 100?,${n + 100},${n + 200},${n + 300},A`,
  );
  return ['Question,A,B,C,Answer', ...rows].join('\n');
}

export const quizOf = (questions: number) => readListText(quizSheet(questions), 'sums.csv')!;

export const definitionOf = (text: string) =>
  loadBoardText(text, 'sums.json').definition as RaceDefinition;

export const lessonOf = (questions: number) =>
  definitionOf(listBoardText(quizOf(questions), messagesFor('en')));

/** Each team's share of the wins, where each knows its share of the answers. */
export function winsByKnowledge({ board }: RaceDefinition, knows: number[], games: number) {
  const game = createGame(board, knows.length);
  const [dice, luck] = [new ChanceSource('lesson', knows.length), randomStream('lesson', 'knows')];
  const wins = knows.map(() => 0);
  for (let played = 0; played < games; played++) {
    let state = initialState(game, dice.starter(game));
    while (state.waiting !== 'over') {
      const verdict = () =>
        ({ type: 'draw', option: Number(luck() >= knows[state.turn]) }) as const;
      state = apply(game, state, waitsForVerdict(state) ? verdict() : dice.next(game, state));
    }
    wins[state.places[0]]++;
  }
  return wins.map((count) => count / games);
}

export const TEAMS = ['Meerkats', 'Owls', 'Red Team', '飞虎队'];

/** Answers the card that waits, rightly or not, as a person at the table would. */
export function answerCard(match: RaceMatch, isRight: boolean) {
  const drew = match.draws.at(-1)!;
  const { options, answers } = match.cardOf(drew)!;
  const picked = [options.findIndex((option) => answers.includes(option) === isRight)];
  match.answers.note(drew, { picked, votes: [] });
  match.play({ type: 'draw', option: Number(!isRight) });
}

/** So many turns of a lesson, in which every third answer is wrong. */
export function lessonAfter(turns: number, board = lessonOf(25), names = TEAMS) {
  const seats = names.map((name) => ({ name, player: 'human' as const }));
  const match = startRace(board, 'sums', seats, 'lesson');
  for (let turn = 0; turn < turns && !match.over; turn++) {
    match.playChance();
    answerCard(match, turn % 3 > 0);
  }
  return match;
}

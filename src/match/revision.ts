import { loadBoardValue } from '../boards/load-text';
import { inEachLanguage } from '../boards/making/in-each-language';
import { revisionBoard } from '../boards/making/lesson';
import { inLanguage } from '../text/common/language';
import { english } from '../text/en';
import { cardResults, wasMissed } from './card-results';
import { Limit } from './limit';
import type { RaceMatch } from './race-match';
import { startRace } from './start-match';

/** The questions that a person got wrong, each once and as the board's file has it. */
export function missedQuestions(match: RaceMatch) {
  const { decks = {} } = match.definition.document;
  const missed = cardResults(match).filter(
    (result) => wasMissed(result) && result.card.answers.length > 0 && result.by !== 'computer',
  );
  return [...new Set(missed.map(({ drew: { deck, card = 0 } }) => decks[deck][card]))];
}

/** The same players on those questions alone, until all have been asked and the round is over. */
export function revisionOf(match: RaceMatch, seed?: string): RaceMatch | undefined {
  const { seats, definition, game, header } = match;
  const questions = missedQuestions(match);
  if (questions.length === 0) return undefined;
  const isFirst = match.limit.cards === undefined;
  const { definition: board } = loadBoardValue({
    ...revisionBoard(questions, Math.ceil(questions.length / seats.length)),
    name: !isFirst
      ? definition.name
      : inEachLanguage(english, ({ lesson, language }) =>
          lesson.revisionOf(inLanguage(definition.name, language)),
        ),
    seats: game.starts.map((start) => ({ color: definition.seats[start].color })),
    players: { min: seats.length, max: seats.length, default: seats.length },
  });
  if (board?.game !== 'race') throw new Error('The board of the missed questions does not load');
  const revision = startRace(board, header.boardId + (isFirst ? '-missed' : ''), seats, seed);
  revision.limit = new Limit({ cards: questions.length });
  return revision;
}

import { silentWork, WorkBudget } from '../analysis/work-budget';
import type { Definition, RaceDefinition, SnakeDefinition } from '../boards/definition';
import { loadBoardValue } from '../boards/load';
import { firstError } from '../boards/problem';
import { sum } from '../core/lists';
import { readAction } from './notation';
import { RaceMatch } from './race-match';
import {
  RECORD_FORMAT,
  recordSchema,
  type GameRecord,
  type MatchHeader,
  type RaceRecord,
  type SnakeRecord,
} from './record';
import { cleanName, MAX_NAME_COLUMNS } from './seats';
import { narrowRuler } from '../text/ruler';
import { SnakeMatch } from './snake-match';
import { readMoves } from './snake-notation';
import type { Match } from './start-match';
import { parseStored, Refusal } from './stored-json';

// Far beyond any game played through, and still only seconds to refuse.
const MAX_RACE_WORK = 5_000_000;
const MAX_SNAKE_STEPS = 5_000_000;
const MAX_SNAKE_WORK = 4_000_000_000;

const tooLong = new Refusal(({ storage }) => storage.tooLong);
const badField = (field: string): Refusal => new Refusal(({ storage }) => storage.badField(field));
const illegal = (index: number): Refusal =>
  new Refusal(({ storage }) => storage.illegalAction(index + 1));

/** Opens a record from anywhere. Its board is checked as a board, and every action by the rules. */
export function openRecord(text: string): Match | Refusal {
  const record = parseStored(text, recordSchema, RECORD_FORMAT);
  if (record instanceof Refusal) return record;
  const definition = openBoard(record.board);
  if (definition instanceof Refusal) return definition;
  let match: Match | Refusal = badField('board');
  if (record.game === 'race' && definition.game === 'race') match = openRace(record, definition);
  if (record.game === 'snake' && definition.game === 'snake') match = openSnake(record, definition);
  if (!(match instanceof Refusal)) match.assisted = record.assisted;
  return match;
}

function openBoard(document: unknown): Definition | Refusal {
  try {
    const { definition, problems } = loadBoardValue(document);
    return (
      definition ??
      new Refusal((words) => words.storage.badBoard(firstError(problems).wording(words.problems)))
    );
  } catch (error) {
    // JSON.parse accepts deeper nesting than JSON.stringify can write.
    if (error instanceof RangeError) return badField('board');
    throw error;
  }
}

function headerOf({ id, boardId, seats, seed }: GameRecord): MatchHeader {
  const named = seats.map(({ name, player }) => ({
    name: narrowRuler.take(cleanName(name), MAX_NAME_COLUMNS) || '?',
    player,
  }));
  return { id, boardId, seats: named, seed };
}

function openRace(record: RaceRecord, definition: RaceDefinition): RaceMatch | Refusal {
  const undealt = record.undealt === undefined ? definition : openBoard(record.undealt);
  if (undealt instanceof Refusal) return undealt;
  if (undealt.game !== 'race' || definition.board.chanceTiles.length > 0) return badField('board');
  const players = record.seats.length;
  if ([definition, undealt].some(({ players: { min, max } }) => players < min || players > max)) {
    return badField('seats');
  }
  const match = new RaceMatch(headerOf(record), definition, undealt);
  const budget = new WorkBudget(MAX_RACE_WORK);
  const work = silentWork(definition.board);
  for (const [index, written] of record.actions.entries()) {
    const action = readAction(match.game, match.state, written);
    if (!action) return illegal(index);
    budget.spendOnAction(match.play(action).events, work);
    if (budget.spent) return tooLong;
  }
  return match;
}

function openSnake(record: SnakeRecord, definition: SnakeDefinition): SnakeMatch | Refusal {
  const { width } = definition.level;
  const foods = record.foods.map(([x, y]) => (x < width ? y * width + x : -1));
  const match = new SnakeMatch(headerOf(record), definition, foods);
  if (match.state.snakes.length !== record.seats.length) return badField('seats');
  if (record.moves.length !== record.seats.length) return badField('moves');
  const moves = record.moves.flatMap((text) => {
    const read = readMoves(text, MAX_SNAKE_STEPS);
    return read ? [read] : [];
  });
  if (
    moves.length < record.moves.length ||
    moves.some(({ length }) => length !== moves[0].length)
  ) {
    return badField('moves');
  }
  const budget = new WorkBudget(MAX_SNAKE_WORK);
  for (let index = 0; index < moves[0].length; index++) {
    if (match.over) return illegal(index);
    match.play(moves.map((each) => each[index]));
    if (match.state.snakes.some(({ heading }, seat) => heading !== moves[seat][index]))
      return illegal(index);
    budget.spend(sum(match.state.snakes.map(({ body }) => body.length)));
    if (budget.spent) return tooLong;
  }
  return match.placedFoods.join() === foods.join() ? match : badField('foods');
}

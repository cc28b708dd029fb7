import * as v from 'valibot';
import type { Definition, RaceDefinition, SnakeDefinition } from '../boards/format/definition';
import { LIMITS } from '../boards/format/limits';
import { firstError } from '../boards/format/problem';
import { loadBoardValue } from '../boards/load-text';
import type { Action } from '../race/action';
import { narrowRuler } from '../text/common/ruler';
import { extentOf, splitOffList } from './json-outline';
import { Limit } from './limit';
import { readAction } from './notation';
import { RaceMatch } from './race-match';
import {
  actionSchema,
  RECORD_FORMAT,
  recordSchema,
  type GameRecord,
  type MatchHeader,
  type RaceRecord,
  type RecordedAction,
  type SnakeRecord,
} from './record';
import { Referee, type Played } from './referee';
import { cleanName, MAX_NAME_COLUMNS } from './seats';
import { SnakeMatch } from './snake-match';
import { MoveReader } from './snake-notation';
import { readStandIns } from './stand-ins';
import type { Match } from './start-match';
import { parseBounded, parseStored, Refusal } from './stored-json';

/** A board's file with room for its deal and for being written out in full. */
const MAX_BOARD = { length: 4 * LIMITS.fileBytes, values: 0.55 * LIMITS.fileBytes };
/** A long game repeats a few actions, so so many are remembered once read. */
const KNOWN_ACTIONS = 1000;

const tooLong = new Refusal(({ storage }) => storage.tooLong);
const badField = (field: string): Refusal => new Refusal(({ storage }) => storage.badField(field));
const illegal = (index: number): Refusal =>
  new Refusal(({ storage }) => storage.illegalAction(index + 1));

/** Opens a record from anywhere. Its board is checked as a board, and every action by the rules. */
export function openRecord(text: string): Match | Refusal {
  const { rest, items } = splitOffList(text, 'actions');
  const record = parseStored(rest, recordSchema, RECORD_FORMAT);
  if (record instanceof Refusal) return record;
  const definition = openBoard(record.board);
  if (definition instanceof Refusal) return definition;
  let match: Match | Refusal = badField('board');
  if (record.game === 'race' && definition.game === 'race')
    match = openRace(record, items, definition);
  if (record.game === 'snake' && definition.game === 'snake') match = openSnake(record, definition);
  if (match instanceof Refusal) return match;
  match.assisted = record.assisted;
  match.limit = new Limit(record.limit);
  return !record.stopped || match.stop() ? match : badField('stopped');
}

function openBoard(document: unknown): Definition | Refusal {
  const text = JSON.stringify(document) ?? '';
  if (text.length > MAX_BOARD.length || extentOf(text).values > MAX_BOARD.values)
    return badField('board');
  const { definition, problems } = loadBoardValue(document);
  return (
    definition ??
    new Refusal((words) => words.storage.badBoard(firstError(problems).wording(words.problems)))
  );
}

function headerOf({ id, boardId, seats, seed }: GameRecord): MatchHeader {
  const named = seats.map((seat) => ({
    ...seat,
    name: narrowRuler.take(cleanName(seat.name), MAX_NAME_COLUMNS) || '?',
  }));
  return { id, boardId, seats: named, seed };
}

function openRace(
  record: RaceRecord,
  texts: Iterable<string>,
  definition: RaceDefinition,
): RaceMatch | Refusal {
  const undealt = record.undealt === undefined ? definition : openBoard(record.undealt);
  if (undealt instanceof Refusal) return undealt;
  if (undealt.game !== 'race' || definition.board.chanceTiles.length > 0) return badField('board');
  const players = record.seats.length;
  if ([definition, undealt].some(({ players: { min, max } }) => players < min || players > max)) {
    return badField('seats');
  }
  const { cards = [] } = record;
  const sizeOf = (deck: string): number => definition.decks.get(deck)?.length ?? 0;
  if (cards.some(({ deck, drawn }) => drawn.some((card) => card > sizeOf(deck))))
    return badField('cards');
  const { starter } = record;
  const isDrawn = definition.board.rules.whoStarts === 'drawn';
  if (starter === undefined ? isDrawn : !isDrawn || starter > players) return badField('starter');
  const match = new RaceMatch({ ...headerOf(record), starter }, definition, undealt, cards);
  const actions = checkActions(match, readActions(record, texts));
  if (actions instanceof Refusal) return actions;
  const isStandIns = readStandIns(record.standIns);
  actions.forEach((action, index) => match.play(action, isStandIns(index, match.state.turn)));
  if (JSON.stringify(match.standIns.written ?? []) !== JSON.stringify(record.standIns ?? []))
    return badField('standIns');
  if (!match.answers.read(record.answers, match)) return badField('answers');
  if (record.stalemate && !match.endStalemate()) return badField('stalemate');
  const isSound = record.conceded === undefined || match.concede(record.conceded - 1);
  return isSound ? match : badField('conceded');
}

/** The actions that were split off as text, and any that were parsed with the record. */
function* readActions(
  record: RaceRecord,
  texts: Iterable<string>,
): Generator<RecordedAction | Refusal> {
  const known = new Map<string, RecordedAction | Refusal>();
  let index = 0;
  for (const text of texts) {
    const written = known.get(text) ?? parseAction(text, index);
    if (known.size < KNOWN_ACTIONS) known.set(text, written);
    index++;
    yield written;
  }
  yield* record.actions;
}

function parseAction(text: string, index: number): RecordedAction | Refusal {
  const value = parseBounded(text);
  if (value instanceof Refusal) return value;
  return v.is(actionSchema, value) ? value : illegal(index);
}

/** Plays the actions through without keeping a history, which is most of a match's memory. */
function checkActions(
  { game, state: start }: RaceMatch,
  all: Iterable<RecordedAction | Refusal>,
): Action[] | Refusal {
  const referee = new Referee(game, start);
  const actions: Action[] = [];
  let last: Played | undefined;
  for (const written of all) {
    if (written instanceof Refusal) return written;
    if (last?.cutOff) return tooLong;
    const action = readAction(game, last?.after ?? start, written);
    if (!action) return illegal(actions.length);
    last = referee.play(last, action);
    actions.push(action);
  }
  return actions;
}

function openSnake(record: SnakeRecord, definition: SnakeDefinition): SnakeMatch | Refusal {
  const { width } = definition.level;
  const cellsOf = (places: SnakeRecord['foods'] = []): number[] =>
    places.map(([x, y]) => (x < width ? y * width + x : -1));
  const recorded = { food: cellsOf(record.foods), bonus: cellsOf(record.bonuses) };
  const match = new SnakeMatch(headerOf(record), definition, recorded);
  if (match.state.snakes.length !== record.seats.length) return badField('seats');
  if (record.moves.length !== record.seats.length) return badField('moves');
  const readers = record.moves.map((text) => new MoveReader(text));
  for (let index = 0; ; index++) {
    const moves = readers.map((reader) => reader.next());
    if (moves.every((move) => move === 'end')) break;
    if (!moves.every((move) => move !== 'end' && move !== 'mistake')) return badField('moves');
    if (match.over) return match.cutOff ? tooLong : illegal(index);
    match.play(moves);
    if (match.state.snakes.some(({ heading }, seat) => heading !== moves[seat]))
      return illegal(index);
  }
  if (match.placed.food.join() !== recorded.food.join()) return badField('foods');
  if (match.placed.bonus.join() !== recorded.bonus.join()) return badField('bonuses');
  for (const { seat, round } of record.standIns ?? []) {
    const isPersons = match.seats.at(seat - 1)?.player === 'human';
    if (!isPersons || round > match.state.rounds.length + 1) return badField('standIns');
    match.noteStandIn(seat - 1, round - 1);
  }
  return !record.retired || match.retire() ? match : badField('retired');
}

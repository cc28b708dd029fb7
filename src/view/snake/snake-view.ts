import { seatName } from '../../match/seats';
import type { SnakeMatch } from '../../match/snake-match';
import type { SnakeState } from '../../snake/state';
import { inLanguage } from '../../text/common/language';
import type { Messages } from '../../text/messages';
import { loneSeat, type OwnSeats } from '../own-seats';
import { duelFacts, goalFacts, runFacts, type Fact } from './facts';
import { matchPicture, type FieldPicture } from './field';
import { logUpTo, type LogEntry } from './log';

/** Something that can be met on a field. */
export type LegendEntry = { readonly label: string } & (
  | { readonly shows: 'snake'; readonly seat: number }
  | { readonly shows: 'food' | 'bonus' | 'wall' | 'openEdge' }
);

export interface Titled<Entry> {
  readonly title: string;
  readonly entries: readonly Entry[];
}

/** One moment of a game of snake, for playing and for replaying. */
export interface SnakeView {
  readonly picture: FieldPicture;
  /** The score under the level's name, and then the goals if there are any. */
  readonly facts: readonly Titled<Fact>[];
  readonly legend: Titled<LegendEntry>;
  readonly log: Titled<LogEntry>;
}

export interface Onlooker {
  readonly messages: Messages;
  readonly own?: OwnSeats;
  /** The score to beat. */
  readonly best?: number;
}

export function snakeView(match: SnakeMatch, state: SnakeState, onlooker: Onlooker): SnakeView {
  const { messages, own = [], best } = onlooker;
  const { snakeField: words } = messages;
  const { seats, definition } = match;
  const names =
    seats.length === 1
      ? [words.snake]
      : seats.map((seat, at) => (loneSeat(own) === at ? words.you : seatName(seat, messages)));
  const score =
    seats.length > 1
      ? duelFacts(messages, match, state, names)
      : runFacts(messages, match, state, best);
  const goals = goalFacts(match, state);
  return {
    picture: matchPicture(match, state),
    facts: [
      { title: inLanguage(definition.name, messages.language), entries: score },
      ...(goals.length > 0 ? [{ title: words.goals, entries: goals }] : []),
    ],
    legend: { title: messages.race.legend, entries: legendOf(messages, match, names) },
    log: { title: words.log.title, entries: logUpTo(messages, match, state, names) },
  };
}

function legendOf(
  { snakeField: words }: Messages,
  { game: { field, bonus } }: SnakeMatch,
  names: readonly string[],
): LegendEntry[] {
  const isMet = {
    food: true,
    bonus,
    wall: !field.wrap || field.level.walls.includes(true),
    openEdge: field.wrap,
  };
  return [
    ...names.map((label, seat): LegendEntry => ({ label, shows: 'snake', seat })),
    ...(['food', 'bonus', 'wall', 'openEdge'] as const)
      .filter((shows) => isMet[shows])
      .map((shows) => ({ label: words[shows], shows })),
  ];
}

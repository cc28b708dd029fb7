import type { ColorWord } from '../boards/format/colors';
import type { Definition, RaceDefinition } from '../boards/format/definition';
import type { PlayerKind } from '../bots/levels';
import { startsFor } from '../race/game';
import { memoized } from '../race/memoized';
import { createField } from '../snake/field';
import { hasRoomForTwo } from '../snake/start';
import { inLanguage } from '../text/common/language';
import { narrowRuler, printable } from '../text/common/ruler';
import type { Messages } from '../text/messages';

export interface Seat {
  readonly name: string;
  readonly player: PlayerKind;
  /** For a seat that nobody has named. `name` is then this colour in the language it began in. */
  readonly calledBy?: ColorWord;
  /** Whether several people in a room share it. */
  readonly isTeam?: true;
}

/** What a seat is called in the language of the moment. */
export function seatName({ name, calledBy }: Omit<Seat, 'player'>, messages: Messages): string {
  return calledBy ? messages.sides.player(calledBy) : name;
}

export const MAX_NAME_COLUMNS = 20;

/** Letters rather than numbers, which would run into the rolls in the log. */
export const SEAT_LETTERS = 'ABCDEFGH';

export const playerCounts = memoized((definition: Definition): RaceDefinition['players'] => {
  if (definition.game === 'race') return definition.players;
  const field = createField(definition.level, definition.rules.wrap);
  return { min: 1, max: hasRoomForTwo(field) ? 2 : 1, default: 1 };
});

export function cleanName(name: string): string {
  return printable(name).replace(/\s+/g, ' ').trim();
}

export function isSameName(one: string, other: string): boolean {
  const comparable = (text: string): string => cleanName(text).normalize('NFKC').toLowerCase();
  return comparable(one) === comparable(other);
}

/** Why a name cannot be used beside the others, if it cannot. */
export function nameProblem(
  name: string,
  others: readonly string[],
  { setup }: Messages,
): string | undefined {
  const width = narrowRuler.width(cleanName(name));
  if (width === 0) return setup.blankName;
  if (width > MAX_NAME_COLUMNS) return setup.longName(MAX_NAME_COLUMNS);
  const taken = others.some((other) => isSameName(other, name));
  return taken ? setup.sameName(cleanName(name)) : undefined;
}

/** A seat as far as somebody has asked for it; the rest is filled in. */
export interface SeatWish {
  readonly name?: string;
  readonly player?: PlayerKind;
  /** As a board writes it. */
  readonly color?: string;
  readonly isTeam?: true;
}

type Suggestion = SeatWish & { readonly start: number; readonly colorWord?: ColorWord };

/** Completes the seats from the board's suggestions and our own, with names that all differ. */
export function fillSeats(
  wishes: readonly SeatWish[],
  suggestions: readonly Suggestion[],
  messages: Messages,
): Seat[] {
  const players = wishes.map(
    (wish, seat) => wish.player ?? suggestions[seat]?.player ?? (seat === 0 ? 'human' : 'normal'),
  );
  const computers = players.filter((player) => player !== 'human').length;
  const names = wishes.map(({ name }) => name && cleanName(name));
  return players.map((player, seat) => {
    const { setup } = messages;
    const isFree = (name: string): boolean =>
      !nameProblem(
        name,
        names.filter((other, at): other is string => at !== seat && !!other),
        messages,
      );
    const lettered = player === 'human' ? setup.playerName : setup.botName;
    const own = [names[seat], suggestions[seat]?.name].find((each) => each && isFree(each));
    const calledBy = suggestions[seat]?.colorWord;
    const team = wishes[seat].isTeam && { isTeam: true as const };
    if (!own && calledBy && isFree(messages.sides.player(calledBy)))
      return { name: (names[seat] = messages.sides.player(calledBy)), player, calledBy, ...team };
    const candidates = [
      own,
      player !== 'human' && computers === 1 ? setup.computerName : undefined,
      ...[SEAT_LETTERS[suggestions[seat]?.start ?? seat], ...SEAT_LETTERS].map(lettered),
    ];
    const name = cleanName(candidates.find((each) => each && isFree(each)) ?? '');
    names[seat] = name;
    return { name, player, ...team };
  });
}

export function fillRaceSeats(
  definition: RaceDefinition,
  wishes: readonly SeatWish[],
  messages: Messages,
): Seat[] {
  const suggestions = startsFor(definition.board, wishes.length).map((start) => {
    const { name, player, colorWord } = definition.seats[start];
    return { start, player, colorWord, name: name && inLanguage(name, messages.language) };
  });
  return fillSeats(wishes, suggestions, messages);
}

/** By seat. */
export const SNAKE_COLORS = ['green', 'blue'] as const;

export function fillSnakeSeats(wishes: readonly SeatWish[], messages: Messages): Seat[] {
  const suggestions = SNAKE_COLORS.map((colorWord, start) => ({ start, colorWord }));
  return fillSeats(wishes, suggestions, messages);
}

import { HANGAR } from '../race/board';
import type { Moved, RaceEvent } from '../race/events';
import { type RaceGame } from '../race/game';
import { NOBODY } from '../race/state';
import { inLanguage } from './common/language';
import { describeOption } from './describe-effect';
import type { Messages } from './messages';

/** Who is playing. */
export interface Cast {
  readonly game: RaceGame;
  readonly names: readonly string[];
  /** By the pieces' numbers in the game. */
  readonly pieceNames: readonly string[];
}

export interface LogEntry {
  /** Whose colour it has. */
  readonly seat: number;
  readonly text: string;
  /** Whether it is a consequence of the entry before it. */
  readonly follows: boolean;
}

const isOwnMove = (event: RaceEvent | undefined): event is Moved =>
  event?.type === 'moved' && (event.cause === 'roll' || event.cause === 'launch');

/** One action's events as entries of the log. `mover` is the seat that made the action. */
export function narrate(
  events: readonly RaceEvent[],
  mover: number,
  cast: Cast & { labelOf(key: string): string },
  messages: Messages,
): LogEntry[] {
  const { log } = messages;
  const { game, names } = cast;
  const nameOf = (piece: number): string => cast.pieceNames[piece];
  const onePiece = game.rules.pieces === 1;

  const movement = ({ cause, from, via, to }: Moved): string => {
    if (cause === 'launch') return log.launches;
    if (via !== undefined) return via === game.finish ? log.bounces(to) : log.bouncesOffStack(to);
    if (cause === 'roll') return to === game.finish ? log.reachesFinish : log.lands(to);
    if (cause === 'fly') return log.flies(to);
    if (cause === 'goto')
      return to === 0 ? log.backToStart : to > from ? log.goesUp(to) : log.goesDown(to);
    return to > from ? log.forward(to - from, to) : log.back(from - to, to);
  };

  const wordsFor = (event: RaceEvent, index: number): string | undefined => {
    switch (event.type) {
      case 'rolled': {
        const next = events.at(index + 1);
        const rolls = log.rolls(names[event.seat], event.dice);
        return onePiece && isOwnMove(next) ? log.and(rolls, movement(next)) : rolls;
      }
      case 'moved':
        return onePiece && isOwnMove(event)
          ? undefined
          : log.does(nameOf(event.piece), movement(event));
      case 'stuck':
        if (event.obstacle === 'hangar') return log.needsLaunch(game.rules.launchOn);
        return event.obstacle === 'stack' ? log.blocked : log.overshoots(names[event.seat]);
      case 'tile':
        return log.tile(cast.labelOf(event.key));
      case 'met':
        return log.meets(nameOf(event.other));
      case 'swapped':
        return log.swaps(nameOf(event.piece), nameOf(event.other));
      case 'sentBack':
        return log.sentBack[event.cause](nameOf(event.piece), event.to === HANGAR);
      case 'mustSkip':
        return log.mustSkip(names[event.seat], event.turns);
      case 'skipped':
        return log.skipped(names[event.seat]);
      case 'rollsAgain':
        return log.rollsAgain(names[event.seat]);
      case 'thirdSix':
        return log.thirdSix;
      case 'said':
        // The name of an option is already in the entry of the choice.
        return events[index - 1]?.type === 'chose'
          ? undefined
          : messages.effects.quote(inLanguage(event.text, messages.language));
      case 'chose':
        return log.chooses(
          names[event.seat],
          describeOption(
            event.effect,
            messages,
            event.opponent === NOBODY ? undefined : names[event.opponent],
          ),
        );
      case 'finished':
        return event.place === 1
          ? log.wins(names[event.seat])
          : log.finishes(names[event.seat], messages.race.place(event.place));
      case 'flewOver':
        return undefined;
    }
  };

  return events.flatMap((event, index) => {
    const text = wordsFor(event, index);
    const standsAlone =
      event.type === 'rolled' || event.type === 'skipped' || event.type === 'finished';
    return text === undefined
      ? []
      : [{ seat: standsAlone ? event.seat : mover, text, follows: !standsAlone }];
  });
}

import type { Definition } from '../boards/format/definition';
import { respell } from '../boards/source/suggest';
import { PLAYER_KINDS, type PlayerKind } from '../bots/levels';
import { nameProblem, playerCounts } from '../match/seats';
import type { Messages } from '../text/messages';
import { CommandError, EXIT } from './context';

/** Refuses a number of players that the board does not allow. */
export function checkPlayerCount(count: number, definition: Definition, { cli }: Messages): void {
  const { min, max } = playerCounts(definition);
  if (count < min || count > max)
    throw new CommandError(cli.playerCount(count, min, max), EXIT.usage);
}

/** In lower case only, so that `human:Mr Easy` stays one seat. */
const SEAT_START = new RegExp(`^(${PLAYER_KINDS.join('|')})([:：]|$)`);

/**
 * PowerShell turns commas into spaces. A name then runs on until a word that starts a seat, unless
 * a comma at the end shows that the list is as it was typed.
 */
export function splitSeats(list: string): string[] {
  if (/[,，]/.test(list)) return list.replace(/[,，]$/, '').split(/[,，]/);
  const entries: string[] = [];
  for (const word of list.trim().split(/ +/)) {
    const inName = /[:：]/.test(entries.at(-1) ?? '') && !SEAT_START.test(word);
    entries.push(inName ? `${entries.pop()} ${word}` : word);
  }
  return entries;
}

/** Reads `human:Ann,easy`, also with full-width punctuation. */
export function parseSeats(
  list: string,
  definition: Definition,
  messages: Messages,
): { player: PlayerKind; name: string | undefined }[] {
  const names: string[] = [];
  const seats = splitSeats(list).map((entry) => {
    const [, kind, name] = /^([^:：]*)(?:[:：]([^]*))?$/.exec(entry) as (string | undefined)[];
    const player = respell(kind ?? '', PLAYER_KINDS);
    if (!player) throw new CommandError(messages.cli.badSeat(entry), EXIT.usage);
    const problem = name === undefined ? undefined : nameProblem(name, names, messages);
    if (problem) throw new CommandError(`--seats: ${problem}`, EXIT.usage);
    if (name !== undefined) names.push(name);
    return { player, name };
  });
  checkPlayerCount(seats.length, definition, messages);
  return seats;
}

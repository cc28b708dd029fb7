import * as v from 'valibot';
import { BOT_LEVELS } from '../bots/levels';
import { EMOTES } from '../room/chat';
import { DIRECTIONS } from '../snake/field';
import { REPLAY_SPEEDS, type GameAction, type PageSheet } from '../view/page/actions';
import type { FromPage } from './protocol';

const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));
const short = v.pipe(v.string(), v.maxLength(64));
const text = v.string();
const flag = v.boolean();
const kind = v.picklist(['race', 'snake']);

const one = <const Types extends string[], Fields extends v.ObjectEntries>(
  types: Types,
  fields: Fields,
) => v.object({ type: v.picklist(types), ...fields });

/** Which settings there are, and what each may hold, is checked against what the guest is offered. */
const offered = v.custom<never>((value) => ['string', 'number', 'boolean'].includes(typeof value));

const sheet: v.GenericSchema<unknown, PageSheet> = v.union([
  v.object({ name: v.literal('boards'), kind }),
  v.object({ name: v.literal('guest'), guest: short }),
  v.object({ name: v.picklist(['boards', 'houseRules', 'chat', 'invitation', 'bigScreen']) }),
  v.object({ name: v.picklist(['help', 'log', 'conceding']) }),
  v.object({
    name: v.picklist(['menu', 'settings', 'gameSettings', 'tableRules', 'guests', 'leaving']),
  }),
]);

const move = v.union([
  v.literal('roll'),
  one(['piece'], { piece: count }),
  one(['choose'], { option: count, opponent: whole }),
]);

const inGame: v.GenericSchema<unknown, GameAction> = v.variant('type', [
  one(['move'], { from: count, move }),
  one(['reveal'], { card: count }),
  one(['goOn'], { card: count }),
  one(['judge'], { card: count, passed: flag }),
  one(['pick'], { card: count, options: v.pipe(v.array(count), v.maxLength(6)) }),
  one(['use'], {
    tool: v.picklist(['hint', 'undo', 'redo', 'concede', 'handOver', 'takeBack', 'odds']),
    from: count,
  }),
  one(['steer'], { way: v.picklist(DIRECTIONS) }),
  one(['pause', 'go'], {}),
  one(['judgeGame', 'leaveEnd', 'leaveReplay'], {}),
  one(['wind'], { position: v.optional(count), isPlaying: flag, speed: v.picklist(REPLAY_SPEEDS) }),
]);

const action = v.variant('type', [
  one(['play'], { game: short, action: inGame }),
  one(['open'], { sheet }),
  one(['back'], {}),
  one(['showEnd'], {}),
  one(['prefer'], { key: offered, value: offered }),
  one(['giveName'], { value: text, table: v.optional(short) }),
  one(['join'], { table: short }),
  one(['openTable'], {}),
  one(['rename'], { value: text }),
  one(['say'], { value: text }),
  one(['watch'], { value: flag }),
  one(['pickTeam'], { value: count }),
  one(['emote'], { emote: v.picklist(EMOTES) }),
  one(['goOnWithout'], { game: short, seat: count }),
  one(['leave'], {}),
  one(['start'], {}),
  one(['revise'], {}),
  one(['endGame'], { game: short, when: v.picklist(['withRound', 'now']) }),
  one(['takeUp', 'adjourn', 'putAside'], { game: short }),
  one(['pickBoard'], { kind, board: text, namesake: count }),
  one(['setHouseRule'], { rule: offered, value: offered }),
  one(['setSnakeOption'], { option: offered, value: offered }),
  one(['setTableRule'], { rule: offered, value: offered }),
  one(['setComputers'], { value: count }),
  one(['setLevel'], { value: v.picklist(BOT_LEVELS) }),
  one(['setDoor'], { isOpen: flag }),
  one(['seatNext', 'remove'], { guest: short }),
  one(['giveSeat'], { guest: short, game: short, seat: count }),
]);

const FROM_PAGE: v.GenericSchema<unknown, FromPage> = v.variant('type', [
  one(['act'], { id: count, action }),
  one(['beat'], {}),
  one(['hello'], { token: v.optional(short), language: short, screen: v.optional(short) }),
]);

/** Returns nothing for what no page would send. */
export function readMessage(json: string): FromPage | undefined {
  try {
    return v.parse(FROM_PAGE, JSON.parse(json));
  } catch {
    return undefined;
  }
}

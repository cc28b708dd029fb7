import { indexOfMax } from '../../core/lists';
import type { Action } from '../../race/action';
import { memoized } from '../../race/memoized';
import { waitsForPlayer } from '../../race/state';
import { MOMENT_KINDS, type KeyMoment, type MomentKind } from '../../simulation/moments';
import type { Mistake } from '../../simulation/review';
import { describeDecision } from '../../text/describe-move';
import type { Messages } from '../../text/messages';
import { castOf } from './cast';
import { Offer } from './choice-view';
import { describeHighlight } from './highlight-words';
import type { Hindsight } from './hindsight';
import { finePercent } from './odds';
import { describeReason } from './reason-words';
import { reasonsFor, type Reason } from './reasons';

const REASONS_TOLD = 2;

/** One kind of key moment, and wherever a seat had one. */
export interface MomentTrack {
  readonly kind: MomentKind;
  readonly label: string;
  readonly marks: readonly { readonly at: number; readonly seat: number }[];
}

export interface MomentView {
  readonly kind: MomentKind;
  readonly seat: number;
  readonly title: string;
  /** What happened, or what a mistake cost. */
  readonly text: string;
  /** Of a mistake. */
  readonly moves?: { readonly better: string; readonly played: string };
  /** Of a mistake: a sentence or two on why the other move was better, the weightier first. */
  readonly why?: readonly string[];
}

/** Where a replay stands among a game's key moments. Places are counted in actions. */
export interface MomentsView {
  readonly length: number;
  readonly position: number;
  /** The position in words, counted in rolls as the result counts. */
  readonly roll: string;
  readonly tracks: readonly MomentTrack[];
  /** Whether some are still being looked for. */
  readonly isWorking: boolean;
  /** The one that the replay rests on. */
  readonly moment?: MomentView;
}

/** The kinds of moment that a game can have, and may show. */
export function momentKinds(hindsight: Hindsight): MomentKind[] {
  const { game, history, definition } = hindsight.match;
  if (definition.hasQuestions) return ['card'];
  if (game.players === 1) return [];
  const has = {
    capture: game.rules.capture || !!hindsight.moments('capture')?.length,
    lead: true,
    card: false,
    mistake: hindsight.isJudged && history.some(({ before }) => waitsForPlayer(before)),
  };
  return MOMENT_KINDS.filter((kind) => has[kind]);
}

/** The key moment at a position. Of several, that of the kind which is asked for. */
export function momentAt(
  hindsight: Hindsight,
  position: number,
  wanted?: MomentKind,
): KeyMoment | undefined {
  const here = momentKinds(hindsight).flatMap(
    (kind) => hindsight.moments(kind)?.find(({ at }) => at === position) ?? [],
  );
  return here.find(({ kind }) => kind === wanted) ?? here.at(0);
}

/** The choice as it was put to the player, with a hint, which marks the best move on the board. */
export function betterMove({ match, review }: Hindsight, { at, options }: Mistake): Offer {
  const offer = new Offer(match, match.history[at].before);
  offer.ratings = { options, worths: review?.exact ? 'exact' : 'estimated' };
  return offer;
}

/** By position. */
const rollsBefore = memoized(({ match }: Hindsight) => {
  const rolls = [0];
  for (const { action } of match.history)
    rolls.push(rolls[rolls.length - 1] + Number(action.type === 'roll'));
  return rolls;
});

/** None for a game that can have no key moments. */
export function momentsView(
  hindsight: Hindsight,
  position: number,
  moment: KeyMoment | undefined,
  messages: Messages,
): MomentsView | undefined {
  const { replay } = messages;
  const kinds = momentKinds(hindsight);
  if (kinds.length === 0) return undefined;
  return {
    length: hindsight.match.history.length,
    position,
    roll: replay.roll(rollsBefore(hindsight)[position]),
    tracks: kinds.map((kind) => ({
      kind,
      label: replay.rows[kind],
      marks: (hindsight.moments(kind) ?? []).map(({ at, seat }) => ({ at, seat })),
    })),
    isWorking: kinds.some((kind) => !hindsight.moments(kind)),
    moment: moment && momentView(hindsight, moment, messages),
  };
}

/** Kept, because a view is made for each frame. */
const reasonsOf = memoized(({ match: { game, history } }: Hindsight) =>
  memoized(({ at, options }: Mistake): Reason[] => {
    const { before, action } = history[at];
    return reasonsFor(game, before, bestOf(options).action, action).slice(0, REASONS_TOLD);
  }),
);

function bestOf(options: Mistake['options']): Mistake['options'][number] {
  return options[indexOfMax(options.map(({ worth }) => worth))];
}

function momentView(hindsight: Hindsight, moment: KeyMoment, messages: Messages): MomentView {
  const { match, review } = hindsight;
  const { replay } = messages;
  const { kind, seat } = moment;
  const cast = castOf(match, messages);
  const fellows = hindsight.moments(kind) ?? [];
  const title = `${replay.titles[kind]} ${fellows.indexOf(moment) + 1}/${fellows.length}`;
  if (moment.kind === 'card') return { kind, seat, title, text: cast.names[seat] };
  if (moment.kind !== 'mistake') {
    const deed = describeHighlight(moment.highlight, cast, messages);
    const leader = moment.highlight.seat === seat ? undefined : cast.names[seat];
    return { kind, seat, title, text: replay[moment.kind](deed, leader) };
  }
  const { options, cost, at } = moment.mistake;
  const { before, action } = match.history[at];
  const best = bestOf(options);
  const chance = (worth: number): string => finePercent(worth, !!review?.exact);
  const words = (move: Action): string =>
    move.type === 'piece' || move.type === 'choose'
      ? describeDecision(before, move, cast, messages)
      : '';
  return {
    kind,
    seat,
    title,
    text: replay.mistake(cast.names[seat], chance(best.worth - cost), chance(best.worth)),
    moves: { better: words(best.action), played: words(action) },
    why: reasonsOf(hindsight)(moment.mistake).map((reason) =>
      describeReason(reason, seat, cast, messages),
    ),
  };
}

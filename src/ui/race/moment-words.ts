import { indexOfMax } from '../../core/lists';
import type { RaceMatch } from '../../match/race-match';
import type { Action } from '../../race/action';
import type { RaceState } from '../../race/state';
import type { KeyMoment } from '../../simulation/moments';
import { describeDecision } from '../../text/describe-move';
import type { Messages } from '../../text/messages';
import type { Cast } from '../../text/narrate';
import { describeHighlight } from '../../view/race/highlight-words';
import { castOf } from '../board/tokens';
import type { Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';

function decisionWords(state: RaceState, action: Action, cast: Cast, messages: Messages): string {
  const isDecision = action.type === 'piece' || action.type === 'choose';
  return isDecision ? describeDecision(state, action, cast, messages) : '';
}

/** What a moment is. For a mistake the better move comes first, as the last thing to be cut. */
export function momentWords(
  looks: Looks,
  match: RaceMatch,
  moment: KeyMoment,
  exact: boolean,
): Paragraph[] {
  const { messages, theme } = looks;
  const { replay } = messages;
  const cast = castOf(match, looks);
  const name = cast.names[moment.seat];
  if (moment.kind !== 'mistake') {
    const deed = describeHighlight(moment.highlight, cast, messages);
    const leader = moment.highlight.seat === moment.seat ? undefined : name;
    return [{ text: replay[moment.kind](deed, leader) }];
  }
  const { options, cost, at } = moment.mistake;
  const { before, action } = match.history[at];
  const best = options[indexOfMax(options.map(({ worth }) => worth))];
  const chance = (worth: number): string => `${exact ? '' : '≈'}${(worth * 100).toFixed(1)}%`;
  return [
    {
      lead: [{ text: replay.better, style: theme.accent }],
      text: decisionWords(before, best.action, cast, messages),
    },
    {
      lead: [{ text: replay.played, style: theme.dim }],
      text: decisionWords(before, action, cast, messages),
    },
    { text: replay.mistake(name, chance(best.worth - cost), chance(best.worth)), style: theme.dim },
  ];
}

import { seatName } from '../../match/seats';
import type { Sitting } from '../../room/sitting';
import type { Delay } from '../play/visit';
import { bind } from '../shell/intents';
import { leads, type Company } from './stay';

/** The hint line has the name twice, and must keep its room for the key. */
const NAME_COLUMNS = 10;

/** What one screen says of whoever holds the game up, and whether it may go on without them. */
export function delayOf(company: Company, sitting: Sitting): Delay | undefined {
  const { keeper, match } = sitting;
  if (!keeper?.holdUp) return undefined;
  const { seat, isAway, canEnd, isLong } = keeper.holdUp;
  const { messages, theme } = company.shell;
  const own = sitting.seatOf(company.person);
  const name = theme.ruler.truncate(seatName(match.seats[seat], messages), NAME_COLUMNS);
  const mayEnd = canEnd && own !== seat && (leads(company) || (isLong && own !== undefined));
  return {
    words: isAway ? messages.waiting.for(name) : undefined,
    keys: mayEnd ? [bind('goOn', messages.waiting.goOnWithout(name), () => keeper.goOn())] : [],
  };
}

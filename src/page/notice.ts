import type { Farewell } from '../room/farewell';
import type { Standing } from './connection';
import { part, setText } from './dom';
import { words } from './words';

const WAYS_BACK = {
  left: 'joinAgain',
  hostLeft: undefined,
  roomClosed: undefined,
  stopped: undefined,
  removed: undefined,
  replaced: 'playHere',
  doorClosed: 'tryAgain',
  full: 'tryAgain',
  flood: 'joinAgain',
  failed: 'joinAgain',
} as const satisfies Record<Farewell, string | undefined>;

/** After so many failures, it is more than a hiccup. */
const PATIENT_TRIES = 4;

function noticeFor(standing: Standing): { title: string; text?: string; action?: string } {
  const said = words();
  if (standing.is === 'connected') return { title: '' };
  if (standing.is === 'ended') {
    const wayBack = WAYS_BACK[standing.reason];
    const hopes: Partial<Record<Farewell, string>> = {
      hostLeft: said.hostMayReturn,
      stopped: said.serverMayReturn,
    };
    const text = hopes[standing.reason];
    return { title: standing.words, text, action: wayBack && said[wayBack] };
  }
  const title = said[standing.is];
  if (standing.tries >= PATIENT_TRIES)
    return { title, text: said.checkNetwork, action: said.tryNow };
  return { title, text: standing.is === 'reconnecting' ? said.seatKept : undefined };
}

/** Covers the page while there is no connection, and says why. */
export function showStanding(standing: Standing, connect: () => void): void {
  const { title, text = '', action = '' } = noticeFor(standing);
  const [notice, again] = [part('notice'), part('notice-action')];
  notice.hidden = standing.is === 'connected';
  notice.dataset.standing = standing.is;
  setText(part('notice-title'), title);
  setText(part('notice-text'), text);
  setText(again, action);
  again.hidden = !action;
  again.onclick = connect;
  if (standing.is === 'ended') again.focus();
}

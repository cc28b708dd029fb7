import { sshLine, type Invitation } from '../../room/doors';
import type { Messages } from '../../text/messages';
import type { Guest } from './guest';

interface Way {
  readonly label: string;
  readonly text: string;
}

/** The ways in for a newcomer. They hold the room's code, and nobody's token. */
export interface InvitationView {
  readonly link: Way;
  readonly ssh?: Way;
  /** Whether a phone could follow the link, so that it is worth a QR code. */
  readonly hasCode: boolean;
  /** Above the code, or what stands in for it, and below. */
  readonly title: string;
  readonly advice: string;
}

export function hostOf({ url }: Invitation): string {
  return new URL(url).hostname;
}

function reachOf(link: string): keyof Messages['together']['reach'] {
  const { protocol, hostname } = new URL(link);
  if (/^(127\.[\d.]+|localhost|\[::1\])$/.test(hostname)) return 'here';
  return protocol === 'https:' ? 'anywhere' : 'network';
}

export function invitationView({ hall, messages: { together } }: Guest): InvitationView {
  const [{ url, ssh, isInsideWsl }] = hall.invitations;
  return {
    link: { label: together.linkLabel, text: url },
    ssh: ssh && { label: together.sshLabel, text: sshLine(ssh) },
    hasCode: !isInsideWsl,
    title: isInsideWsl ? together.thisComputerOnly : together.scan,
    advice: isInsideWsl ? together.insideWsl : together.reach[reachOf(url)],
  };
}

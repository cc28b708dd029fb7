import { sshLine } from '../../room/doors';
import { centered, splitTop, type Rect, type Size } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Messages } from '../../text/messages';
import { layOut, paintLines, type Line, type Paragraph } from '../canvas/paragraphs';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { isPortrait } from '../shell/sizes';
import { backdropPane } from '../sky/backdrop';
import { QrCode } from './qr-code';
import type { Company } from './stay';

const LEAST_WIDTH = 31;

function reachOf(link: string): keyof Messages['together']['reach'] {
  const { protocol, hostname } = new URL(link);
  if (/^(127\.[\d.]+|localhost|\[::1\])$/.test(hostname)) return 'here';
  return protocol === 'https:' ? 'anywhere' : 'network';
}

/** Elsewhere the lobby has no room for the code, and an item of its menu leads to it. */
export function showsCode({ display, touch }: Shell): boolean {
  return !touch && !isPortrait(display.size);
}

/** The link, its QR code and the ssh line. */
export class Invite {
  private code: QrCode | undefined;

  constructor(private readonly company: Company) {}

  /** Each on lines of its own, without a frame, so that it can be selected and copied. */
  lines(width: number): Line[] {
    const { shell, hall, sshToken } = this.company;
    const { theme, messages } = shell;
    const { together } = messages;
    const [{ url, ssh }] = hall.invitations;
    const ways = [
      [together.linkLabel, url],
      ...(ssh && !sshToken ? [[together.sshLabel, sshLine(ssh)]] : []),
      ...(ssh && sshToken ? [[together.wayBackLabel, sshLine(ssh, sshToken)]] : []),
    ];
    const indent = theme.ruler.widest(ways.map(([label]) => label)) + 2;
    const hasLabels = indent + theme.ruler.widest(ways.map(([, way]) => way)) <= width;
    const paragraphs = ways.map(([label, text]): Paragraph => {
      const lead = [{ text: theme.ruler.padEnd(label, indent), style: theme.dim }];
      return { lead: hasLabels ? lead : [], text, style: theme.accent };
    });
    return layOut(paragraphs, width, theme.ruler);
  }

  linesPane(area: Rect, lines: readonly Line[]): PaneContent {
    return { area, paint: (surface) => paintLines(surface, lines, 1) };
  }

  /** Of the code's pane, with its frame. */
  sizeIn({ width, height }: Size): Size {
    const size = this.codeSizeIn({ width: width - 2, height: height - 2 });
    if (size) return { width: size.width + 2, height: size.height + 2 };
    const lines = this.company.shell.theme.ruler.wrap(this.insteadOfCode, LEAST_WIDTH - 4);
    return { width: LEAST_WIDTH, height: Math.max(8, lines.length + 2) };
  }

  /** Where there is room, a few words follow the code. */
  pane(area: Rect): PaneContent {
    const { shell, hall } = this.company;
    const { theme, messages } = shell;
    const { together } = messages;
    const [{ url, isInsideWsl }] = hall.invitations;
    return {
      area,
      border: {
        title: isInsideWsl ? together.thisComputerOnly : together.scan,
        style: theme.border,
      },
      paint: (surface) => {
        const size = this.codeSizeIn(surface);
        const advice = size ? together.reach[reachOf(url)] : this.insteadOfCode;
        const words = theme.ruler.wrap(advice, surface.width - 2);
        const lines = words.length + (size?.height ?? 0) <= surface.height ? words : [];
        const all = centered(surface.bounds, surface.width, (size?.height ?? 0) + lines.length);
        const [above, below] = splitTop(all, size?.height ?? 0);
        if (size) this.qr.paint(surface.sub(centered(above, size.width, size.height)));
        lines.forEach((line, y) => surface.center(below.y + y, line, theme.dim));
      },
    };
  }

  /** Nothing where it does not fit, or no phone could follow it. */
  private codeSizeIn(room: Size): Size | undefined {
    const { hall, shell } = this.company;
    return hall.invitations[0].isInsideWsl ? undefined : this.qr.sizeIn(room, shell.theme);
  }

  private get insteadOfCode(): string {
    const { hall, shell } = this.company;
    const { insideWsl, noRoomForCode } = shell.messages.together;
    return hall.invitations[0].isInsideWsl ? insideWsl : noRoomForCode;
  }

  private get qr(): QrCode {
    const [{ url }] = this.company.hall.invitations;
    if (this.code?.link !== url) this.code = new QrCode(url);
    return this.code;
  }
}

/** For latecomers, and for screens whose lobby has no room for the code. */
export class InviteScene implements Scene {
  private readonly invite: Invite;

  constructor(private readonly company: Company) {
    this.invite = new Invite(company);
  }

  bindings(): Binding[] {
    const { shell } = this.company;
    const back = (): void => shell.pop();
    const { hints } = shell.messages;
    return [bind('confirm', hints.accept, back), bind('back', hints.back, back)];
  }

  panes(area: Rect): PaneContent[] {
    const { invite } = this;
    const lines = invite.lines(area.width - 2);
    const [head, rest] = splitTop(area, lines.length);
    const { width, height } = invite.sizeIn(rest);
    const box = centered(rest, width + 2, height + 2);
    return [
      backdropPane(this.company.shell, area),
      invite.linesPane(head, lines),
      invite.pane(box),
    ];
  }
}

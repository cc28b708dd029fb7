import { EventEmitter } from 'node:events';
import { inspect } from 'node:util';
import type { JobRunner } from '../jobs/jobs';
import { Abandoned } from '../jobs/owner';
import { cleanName } from '../match/seats';
import { EMOTES } from '../room/chat';
import { sshLine } from '../room/doors';
import type { Farewell } from '../room/farewell';
import type { Hall } from '../room/hall';
import { ROOM_LIMITS } from '../room/limits';
import type { Person } from '../room/person';
import { Terminal } from '../terminal/terminal';
import { localeLanguage } from '../text/common/language';
import { narrowRuler } from '../text/common/ruler';
import { messagesFor } from '../text/messages';
import { GuestStage } from '../ui/guest-stage';
import type { Shell } from '../ui/shell/scene';
import { DoorstepScene } from '../ui/together/doorstep';
import type { GuestAction } from '../view/together/actions';
import { carryOut } from '../view/together/carry-out';
import type { Guest } from '../view/together/guest';
import type { Link, LinkListener } from './link';
import { PageNotes } from './page-notes';
import type { PaintQueue } from './paint-queue';
import type { PageRequest } from './protocol';

export interface VisitorParts {
  readonly hall: Hall;
  readonly paints: PaintQueue;
  readonly person: Person;
  readonly token: string;
  readonly preferences: Shell['preferences'];
}

/** What the terminal takes for standard input and output. */
class LinkStreams extends EventEmitter {
  constructor(private readonly link: Link) {
    super();
  }

  get columns(): number {
    return this.link.size.width;
  }

  get rows(): number {
    return this.link.size.height;
  }

  get writableNeedDrain(): boolean {
    return this.link.isBackedUp;
  }

  write(text: string): void {
    this.link.write(text);
  }

  setRawMode(): void {}
  resume(): void {}
  pause(): void {}
}

/** The page has cleared its field by now, so a line that is too long is cut rather than refused. */
function remarkIn(
  request: Extract<PageRequest, { type: 'say' | 'emote' }>,
): GuestAction | undefined {
  if (request.type === 'say') {
    const value = narrowRuler.truncate(cleanName(request.text), ROOM_LIMITS.chatColumns);
    return { type: 'say', value };
  }
  const emote = EMOTES.at(request.index);
  return emote && { type: 'emote', emote };
}

/** A guest's screen, for as long as one connection lasts. Whatever it throws ends only that. */
export class Visitor implements LinkListener {
  private readonly streams: LinkStreams;
  private readonly terminal: Terminal;
  private readonly stage: GuestStage;
  private readonly notes: PageNotes | undefined;
  private hasEnded = false;

  constructor(
    private readonly link: Link,
    private readonly parts: VisitorParts,
  ) {
    const { hall, paints, person, token, preferences } = parts;
    const locale = localeLanguage(link.env);
    link.tell({ type: 'welcome', token });
    // It stays in the terminal's history, where it can be found after a lost connection.
    if (link.door === 'ssh')
      link.write(`${this.sshWayBack(messagesFor(locale).together.wayBack)}\r\n`);
    const streams = (this.streams = new LinkStreams(link));
    this.terminal = new Terminal({ input: streams, output: streams, isRemote: true }, link.env);
    const run: JobRunner['run'] = (name, input, owner) =>
      // Only a room's screens ask, so whoever asks without a room has just lost it.
      hall.roomOf(person)?.parts.jobs.run(name, input, owner) ?? Promise.reject(new Abandoned());
    this.stage = new GuestStage({
      terminal: this.terminal,
      preferences,
      locale,
      jobs: { run },
      clock: paints.clock,
      touch: link.touch,
      hasFields: link.door === 'page',
      // In a browser it means "copy".
      interrupt: () => link.door === 'ssh' && this.end('left'),
      suspend: () => undefined,
      defer: (paint) => paints.add(paint),
      isBackedUp: () => link.isBackedUp,
      painted: () => this.notes?.update(),
      fail: (error) => {
        hall.parts.log('failed', { name: person.name, error: inspect(error) });
        this.end('failed');
      },
    });
    this.notes = link.door === 'page' ? new PageNotes(link, this.stage, this.guest) : undefined;
  }

  /** `missed` is a farewell that the guest may not have seen. */
  start(missed?: Farewell): void {
    const { stage, link } = this;
    const { hall, person, token } = this.parts;
    stage.attempt(() => {
      if (hall.roomOf(person)?.unfinished?.isCovered(person))
        stage.notify(stage.messages.together.wasCovered);
      if (missed) stage.notify(stage.messages.together.farewells[missed]);
      hall.connect(person, this.end);
      const quit = (): void => this.end('left');
      const openChat = (): void => link.tell({ type: 'openChat' });
      const stay = {
        hall,
        person,
        quit,
        ...(link.door === 'page' ? { openChat } : { sshToken: token }),
      };
      stage.push(new DoorstepScene(stage, stay));
      stage.paint();
    });
  }

  onBytes(bytes: Buffer): void {
    this.stage.attempt(() => this.streams.emit('data', bytes));
  }

  onRequest(request: PageRequest): void {
    const { stage, notes } = this;
    const { hall, person } = this.parts;
    stage.attempt(() => {
      if (request.type === 'press')
        return notes?.isCurrent(request.serial) && stage.press(request.id);
      if (request.type === 'answer') return stage.answer(request.text);
      const remark =
        request.type === 'say' || request.type === 'emote' ? remarkIn(request) : undefined;
      const refused = remark && hall.roomOf(person) && carryOut(this.guest(), remark).refused;
      if (!refused) return;
      stage.notify(refused);
      stage.redraw();
    });
  }

  onResize(): void {
    this.stage.attempt(() => this.streams.emit('resize'));
  }

  onDrain(): void {
    this.stage.attempt(() => this.stage.redraw());
  }

  onFlood(): void {
    this.end('flood');
  }

  onClose(): void {
    this.end();
  }

  private readonly guest = (): Guest => {
    const { hall, person, preferences } = this.parts;
    return { hall, person, preferences, messages: this.stage.messages };
  };

  /** Without a reason, the connection is gone already. */
  private readonly end = (reason?: Farewell): void => {
    const { link, stage } = this;
    const { hall, person } = this.parts;
    if (this.hasEnded) return;
    this.hasEnded = true;
    const { messages } = stage;
    stage.close();
    this.terminal.close();
    hall.parts.log('disconnected', { name: person.name, why: reason ?? 'lost' });
    hall.disconnect(person, this.end);
    if (!reason) return;
    const { farewells, wayBack, wayBackLater, wayBackOnRestart } = messages.together;
    const later = { hostLeft: wayBackLater, stopped: wayBackOnRestart };
    const wording = hall.roomOf(person)
      ? wayBack
      : (reason === 'hostLeft' || reason === 'stopped') && later[reason];
    const words = [farewells[reason], link.door === 'ssh' && wording && this.sshWayBack(wording)];
    link.close(reason, words.filter(Boolean).join('\r\n'));
  };

  private sshWayBack(wording: (line: string) => string): string {
    const ssh = this.parts.hall.invitations.at(0)?.ssh;
    return ssh ? wording(sshLine(ssh, this.parts.token)) : '';
  }
}

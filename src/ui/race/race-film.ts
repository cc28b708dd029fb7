import { RaceMatch } from '../../match/race-match';
import { waitsForPlayer } from '../../race/state';
import { MOMENT_KINDS, type KeyMoment, type MomentKind } from '../../simulation/moments';
import type { Mistake } from '../../simulation/review';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { shotsOf } from '../../view/race/drawn-card';
import { Hindsight } from '../../view/race/hindsight';
import { LiveOdds } from '../../view/race/live-odds';
import { Reel } from '../../view/race/reel';
import { seatColor } from '../board/tokens';
import { layOut, paintLines } from '../canvas/paragraphs';
import type { Film } from '../play/replay';
import { bind, keyNames, minor, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import { Choice } from './choice';
import { MOMENT_INTENTS, timeline } from './moment-timeline';
import { momentWords } from './moment-words';
import { RaceView, type Moment } from './race-view';

const BETWEEN_ACTIONS_MS = 350;

/** A board game for the replay, animated as it was played, with its key moments to jump to. */
export class RaceFilm implements Film {
  position = 0;
  private readonly owner = new AbortController();
  private readonly view: RaceView;
  private readonly odds: LiveOdds;
  private readonly hindsight: Hindsight;
  private readonly reel = new Reel(() => ({ tempo: 1, holds: () => false }));
  /** The kind of moment last jumped to. */
  private kind: MomentKind | undefined;
  /** Moments are told only at rest: in passing they would be a flicker. */
  private isAtRest = false;
  /** By position. The result counts in rolls. */
  private readonly rollsBefore = [0];
  private better: { mistake: Mistake; choice: Choice } | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly match: RaceMatch,
    hindsight?: Hindsight,
  ) {
    for (const { action } of match.history)
      this.rollsBefore.push((this.rollsBefore.at(-1) ?? 0) + Number(action.type === 'roll'));
    this.view = new RaceView(shell, match);
    this.odds = new LiveOdds(shell, match, this.owner.signal);
    this.hindsight = hindsight ?? new Hindsight(shell, match, this.owner.signal);
    if (this.hindsight.waitsToBeAsked && this.hindsight.isJudged) this.odds.toggle();
  }

  close(): void {
    this.owner.abort();
  }

  get length(): number {
    return this.match.history.length;
  }

  seek(position: number): void {
    this.position = position;
    this.isAtRest = true;
    this.reel.load([]);
  }

  delay(): number | undefined {
    return this.reel.delay() ?? (this.position < this.length ? BETWEEN_ACTIONS_MS : undefined);
  }

  advance(): void {
    this.isAtRest = false;
    if (this.reel.current) return this.reel.next();
    this.reel.load(shotsOf(this.match, this.position++));
  }

  bindings(stopAt: (position: number) => void): Binding[] {
    const { shell, hindsight, kinds } = this;
    const { replay, race, hints } = shell.messages;
    const scrolling = this.view.message.bindings();
    if (kinds.length === 0) return scrolling;
    const jump = (kind: MomentKind, isBack = false): void => {
      const moments = hindsight.moments(kind);
      if (!moments?.length) return shell.notify(moments ? replay.none[kind] : hints.working);
      const next = isBack
        ? (moments.findLast(({ at }) => at < this.position) ?? moments[moments.length - 1])
        : (moments.find(({ at }) => at > this.position) ?? moments[0]);
      this.kind = kind;
      stopAt(next.at);
    };
    const odds = bind('odds', race.odds, () => {
      this.odds.toggle();
      if (hindsight.waitsToBeAsked) hindsight.toggle();
    });
    const latest = this.moment?.kind ?? kinds.find((kind) => kind === this.kind) ?? kinds[0];
    return [
      ...scrolling,
      ...kinds.map((kind) => bind(MOMENT_INTENTS[kind], replay.kinds[kind], () => jump(kind))),
      minor(bind('previous', replay.previous, () => jump(latest, true))),
      hindsight.waitsToBeAsked ? odds : minor(odds),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { reel, position: count, moment } = this;
    const odds = this.odds.after(reel.current ? count - 1 : count);
    const choice = moment?.kind === 'mistake' ? this.betterMove(moment.mistake) : undefined;
    const aside = this.kinds.length > 0 ? this.aside(area) : undefined;
    return this.view.panes(area, { count, reel, odds, choice, aside });
  }

  hintArea(area: Rect): Rect | undefined {
    return this.view.hintArea(area, this.position, this.reel);
  }

  /** The kinds of moment that this game can have, and may show. */
  private get kinds(): MomentKind[] {
    const { hindsight, match } = this;
    if (match.game.players === 1) return [];
    const has = {
      capture: match.game.rules.capture || !!hindsight.moments('capture')?.length,
      lead: true,
      mistake: hindsight.isJudged && match.history.some(({ before }) => waitsForPlayer(before)),
    };
    return MOMENT_KINDS.filter((kind) => has[kind]);
  }

  private get moment(): KeyMoment | undefined {
    if (!this.isAtRest) return undefined;
    const here = this.kinds.flatMap(
      (kind) => this.hindsight.moments(kind)?.find(({ at }) => at === this.position) ?? [],
    );
    return here.find(({ kind }) => kind === this.kind) ?? here.at(0);
  }

  /** The choice as it was put to the player, with a hint, which marks the best move on the board. */
  private betterMove(mistake: Mistake): Choice {
    if (this.better?.mistake === mistake) return this.better.choice;
    const { header, definition, history } = this.match;
    const then = new RaceMatch(header, definition);
    for (const { action } of history.slice(0, mistake.at)) then.play(action);
    const choice = new Choice(this.shell, then, () => undefined);
    const worths = this.hindsight.review?.exact ? 'exact' : 'estimated';
    choice.showHint({ options: mistake.options, worths });
    this.better = { mistake, choice };
    return choice;
  }

  private aside(screen: Rect): Moment['aside'] {
    const { rows, pane } = this.momentsPane(this.view.layout(screen).legend.width - 4);
    return { rowsIn: () => rows, pane: (area) => ({ area, ...pane }) };
  }

  private momentsPane(width: number): { rows: number; pane: Omit<PaneContent, 'area'> } {
    const { shell, match, hindsight, moment } = this;
    const { theme, messages } = shell;
    const { replay } = messages;
    const tracks = this.kinds.map((kind) => ({ kind, moments: hindsight.moments(kind) ?? [] }));
    const rows = timeline(shell, match, tracks, this.position, width);
    const told = moment ? momentWords(shell, match, moment, !!hindsight.review?.exact) : [];
    const words = layOut(told, width, theme.ruler);
    const fellows = (moment && hindsight.moments(moment.kind)) ?? [];
    const isWorking = this.kinds.some((kind) => !hindsight.moments(kind));
    const roll = replay.roll(this.rollsBefore[this.position]);
    const border = moment
      ? {
          title: `${replay.titles[moment.kind]} ${fellows.indexOf(moment) + 1}/${fellows.length}`,
          note: `${roll}  ${keyNames(['previous'], messages)[0]} ${replay.previous}`,
          style: theme.ink(seatColor(match, moment.seat)),
        }
      : {
          title: replay.moments,
          note: isWorking ? messages.hints.working : roll,
          style: theme.border,
        };
    const paint: PaneContent['paint'] = (surface) => {
      const hasRoom = rows.length + words.length <= surface.height;
      const kept = rows.filter((_, row) => hasRoom || !moment || tracks[row].kind === moment.kind);
      paintLines(surface, [...kept, ...words], 1);
    };
    return { rows: rows.length + words.length + 2, pane: { border, paint } };
  }
}

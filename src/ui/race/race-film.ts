import { canPlayOn, playOnFrom } from '../../match/play-on';
import type { RaceMatch } from '../../match/race-match';
import type { KeyMoment, MomentKind } from '../../simulation/moments';
import type { Mistake } from '../../simulation/review';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Shot } from '../../view/board/shot';
import type { Offer } from '../../view/race/choice-view';
import { lastCardShot, shotsOf, sideShown } from '../../view/race/drawn-card';
import { gameView } from '../../view/race/game-view';
import { Hindsight } from '../../view/race/hindsight';
import { LiveOdds } from '../../view/race/live-odds';
import { betterMove, momentAt, momentKinds, momentsView } from '../../view/race/moments-view';
import { raceView } from '../../view/race/race-view';
import { BETWEEN_ACTIONS_MS, Reel } from '../../view/race/reel';
import type { Film, PlayOn } from '../play/replay';
import { bind, minor, type Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import { ChoiceList } from './choice-list';
import { MOMENT_INTENTS, momentsPane } from './moments-pane';
import { RacePanes } from './race-panes';

/** The notice may cover the board's last row, just as a move is to be chosen. */
const PLAYING_ON_MS = 2500;

/** A board game for the replay, animated as it was played, with its key moments to jump to. */
export class RaceFilm implements Film {
  position = 0;
  private readonly owner = new AbortController();
  private readonly screen: RacePanes;
  private readonly odds: LiveOdds;
  private readonly hindsight: Hindsight;
  private readonly reel = new Reel(() => ({ tempo: 1, holds: () => false }));
  /** The kind of moment last jumped to. */
  private kind: MomentKind | undefined;
  /** Moments are told only at rest: in passing they would be a flicker. */
  private isAtRest = false;
  private better: { mistake: Mistake; offer: Offer; list: ChoiceList } | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly match: RaceMatch,
    private readonly playOn: PlayOn | undefined,
    hindsight?: Hindsight,
  ) {
    this.screen = new RacePanes(shell, () => gameView(match, shell.messages));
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
    const scrolling = this.screen.message.bindings();
    const playOn = this.playOnBinding();
    if (kinds.length === 0) return [...scrolling, ...playOn];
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
      ...playOn,
      { ...bind('previous', replay.previous, () => jump(latest, true)), minor: latest !== 'card' },
      ...(latest === 'card' ? [] : [hindsight.waitsToBeAsked ? odds : minor(odds)]),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { shell, match, screen, reel, position: count, moment } = this;
    const odds = this.odds.after(reel.current ? count - 1 : count);
    const better = moment?.kind === 'mistake' ? this.betterMove(moment.mistake) : undefined;
    const view = raceView(
      match,
      { count, shot: this.shot, logTurns: screen.logTurns(area), odds, offer: better?.offer },
      shell.messages,
    );
    const moments = momentsView(this.hindsight, count, moment, shell.messages);
    const width = screen.layout(area).legend.width - 4;
    const aside = moments && momentsPane(shell, gameView(match, shell.messages), moments, width);
    return screen.panes(area, view, { reel, choice: better?.list, aside });
  }

  hintArea(area: Rect): Rect | undefined {
    const hasCard = sideShown(this.match, this.position, this.shot);
    return hasCard ? undefined : this.screen.layout(area).hints;
  }

  private playOnBinding(): Binding[] {
    const { shell, match, playOn } = this;
    const { replay } = shell.messages;
    if (!playOn) return [];
    const run = (): void => {
      if (!canPlayOn(match, this.position)) return shell.notify(replay.nothingToPlay);
      playOn(playOnFrom(match, this.position));
      shell.notify(replay.playingOn, PLAYING_ON_MS);
    };
    return [bind('playOn', replay.playOn, run)];
  }

  private get shot(): Shot | undefined {
    return this.moment?.kind === 'card'
      ? lastCardShot(this.match, this.position)
      : this.reel.current;
  }

  private get kinds(): MomentKind[] {
    return momentKinds(this.hindsight);
  }

  private get moment(): KeyMoment | undefined {
    return this.isAtRest ? momentAt(this.hindsight, this.position, this.kind) : undefined;
  }

  private betterMove(mistake: Mistake): NonNullable<RaceFilm['better']> {
    if (this.better?.mistake === mistake) return this.better;
    const { shell } = this;
    const offer = betterMove(this.hindsight, mistake);
    const list = new ChoiceList(shell, offer.view(shell.messages), () => undefined);
    return (this.better = { mistake, offer, list });
  }
}

import type { RaceDefinition } from '../../boards/format/definition';
import { canPair, QUICK_GAME } from '../../match/house-rules';
import { fillRaceSeats, type Seat } from '../../match/seats';
import { withColors, withHouseRules } from '../../match/start-match';
import { inTeams } from '../../match/teams';
import type { HouseRules } from '../../race/board';
import type { SetUp } from '../../storage/settings';
import { inLanguage } from '../../text/common/language';
import { houseRulesSummary, offeredRules } from '../../view/menus/house-rules';
import { openingPreview } from '../board/position-preview';
import type { Begin } from '../play/screens';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { FormScene } from '../widgets/form';
import type { MenuItem } from '../widgets/menu';
import { houseRuleRows, minutesRow, preferenceRow } from '../widgets/setting-rows';
import type { Exhibit } from '../widgets/showcase';
import { boardRules } from './board-help';
import { Durations } from './durations';
import { Lineup, type Company } from './lineup';
import { lineupItems } from './lineup-items';

type Ruled = ReturnType<typeof withHouseRules>;

/** A game that takes this share of its time limit is long enough for it. */
const FILLS_LIMIT = 2 / 3;

/** Who plays, in what colours and by what house rules. */
export class RaceSetUp {
  private readonly lineup: Lineup;
  private readonly durations: Durations;
  private houseRules: Partial<HouseRules> = {};
  private minutes: number;
  private ruled: Ruled;
  /** The same with partners, once it is needed. */
  private paired: Ruled | undefined;
  private form: FormScene | undefined;
  private shown: { key: readonly unknown[]; exhibit: Exhibit } | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly definition: RaceDefinition,
    private readonly remembered: SetUp,
    private readonly begin: Begin,
  ) {
    this.lineup = new Lineup(definition, remembered.seats);
    this.durations = new Durations(shell);
    this.ruled = definition;
    this.minutes = remembered.minutes ?? 0;
    this.change(remembered.houseRules ?? {});
  }

  scene(): Scene {
    const { shell } = this;
    const form = (this.form = new FormScene(
      shell,
      () => this.title(),
      () => this.items(),
      () => this.exhibit(),
      {
        first: Math.max(
          0,
          this.companies.indexOf(this.remembered.withPartner ? 'partner' : this.company),
        ),
        close: () => this.durations.close(),
      },
    ));
    return {
      bindings: () => form.bindings().toSpliced(-1, 0, ...this.digitHints()),
      help: () => form.help(),
      panes: (area) => form.panes(area),
      close: () => form.close(),
    };
  }

  /** The first rows act by their digits, whichever row is selected. The menu takes the keys. */
  private digitHints(): Binding[] {
    const { setup } = this.shell.messages;
    const { companies, length } = this;
    const hint = (keys: string, label: string): Binding => ({
      ...bind('digit', label, () => undefined),
      keys,
    });
    return [
      hint(companies.map((_, row) => row + 1).join('/'), setup.startHint),
      ...(length ? [hint(String(companies.length + 1), setup.lengths[length.other].name)] : []),
    ];
  }

  private title(): string {
    const { setup } = this.shell.messages;
    if (!this.length) return setup.title;
    const { now, full } = this.length;
    const { name } = setup.lengths[now === full ? 'full' : 'quick'];
    return setup.titleOf(now === full || now === 1 ? name : setup.homeToWin(now));
  }

  private change(rules: Partial<HouseRules>): void {
    this.setRules(offeredRules(this.definition, { ...this.houseRules, ...rules }));
  }

  private setRules(rules: Partial<HouseRules>): void {
    const { definition } = this;
    this.houseRules = rules;
    const isChanged = Object.keys(this.houseRules).length > 0;
    this.ruled = isChanged ? withHouseRules(definition, this.houseRules) : definition;
    this.paired = this.shown = undefined;
    if ('game' in this.ruled) this.lineup.follow(this.ruled);
  }

  private items(): MenuItem[] {
    const { shell } = this;
    const { hasQuestions } = this.definition;
    const limit = this.limitItem();
    return [
      ...this.companies.map((company) => this.startItem(company)),
      ...this.lengthItem(),
      // A lesson has to end at the bell, so there the times come first.
      ...(hasQuestions ? [limit, preferenceRow(shell, 'answerSeconds')] : []),
      ...lineupItems(shell, this.lineup),
      ...(hasQuestions ? [] : [limit]),
      ...this.rulesItem(),
      preferenceRow(shell, 'pace'),
      preferenceRow(shell, 'autoRoll'),
    ];
  }

  /** A teacher is told if the board would leave much of the lesson over. */
  private limitItem(): MenuItem {
    const { shell, ruled, minutes } = this;
    const row = minutesRow(shell, minutes, (picked) => (this.minutes = picked));
    if (minutes === 0 || !('game' in ruled) || !ruled.hasQuestions) return row;
    const usual = this.durations.minutesOn(ruled.board, this.lineup.seats(shell.messages));
    if (usual === undefined || usual >= minutes * FILLS_LIMIT) return row;
    return { ...row, warning: true, detail: shell.messages.limit.endsSooner(usual) };
  }

  private startItem(company: Company): MenuItem {
    const { shell, lineup, houseRules } = this;
    const { messages } = shell;
    const { setup } = messages;
    const withPartner = company === 'partner' || undefined;
    const ruled = withPartner ? this.withPartners() : this.ruled;
    const wishes = lineup.for(company, messages);
    const seats = fillRaceSeats(lineup.boardFor(wishes), wishes, messages);
    const hasPeople = seats.some(({ player }) => player === 'human');
    const label =
      seats.length === 1 ? setup.alone : hasPeople ? setup.company[company] : setup.watch;
    if (!('game' in ruled)) {
      const detail = ruled.wording(messages.problems);
      return { label, detail, run: () => shell.notify(detail) };
    }
    const launchOn = houseRules.launchOn && [...houseRules.launchOn];
    const picked = {
      seats: wishes,
      withPartner,
      minutes: this.minutes || undefined,
      houseRules: { ...houseRules, launchOn },
    };
    return {
      label,
      value: this.durations.of(ruled.board, seats),
      detail: this.describe(ruled, seats),
      run: () => this.begin(withColors(ruled, wishes), picked),
    };
  }

  /** It changes no house rule, so that the other rows go on meaning what they say. */
  private withPartners(): Ruled {
    return (this.paired ??= withHouseRules(this.definition, {
      ...this.houseRules,
      partners: true,
    }));
  }

  private describe({ board: { rules } }: RaceDefinition, seats: readonly Seat[]): string {
    const { setup, rules: words } = this.shell.messages;
    const people = seats.filter(({ player }) => player === 'human').map(({ name }) => name);
    const who = rules.partners
      ? setup.teams(inTeams(seats.map(({ name }) => name)))
      : setup.whoPlays(people, seats.length - people.length);
    return this.length?.now === 1 ? who + words.gap + setup.firstHome(rules.partners) : who;
  }

  /** How many pieces must get home now and in a full game. Nothing where each player has one. */
  private get length(): { now: number; full: number; other: 'quick' | 'full' } | undefined {
    const own = this.definition.board.rules;
    const { pieces, homeToWin: now } = { ...own, ...this.houseRules };
    const full = own.homeToWin > 1 ? Math.min(own.homeToWin, pieces) : pieces;
    return pieces === 1 ? undefined : { now, full, other: now === full ? 'quick' : 'full' };
  }

  /** It names the other length, with its minutes, so that both can be seen. */
  private lengthItem(): MenuItem[] {
    const { shell, ruled, lineup, length } = this;
    const { setup } = shell.messages;
    if (!length) return [];
    const home = { full: length.full, quick: QUICK_GAME.homeToWin };
    const minutes = (homeToWin: number): string | undefined => {
      if (!('game' in ruled)) return undefined;
      const board = { ...ruled.board, rules: { ...ruled.board.rules, homeToWin } };
      return this.durations.of(board, lineup.seats(shell.messages));
    };
    return [
      {
        label: setup.lengths[length.other].change,
        value: minutes(home[length.other]),
        detail: setup.lengthDetail(minutes(home.full), minutes(home.quick)),
        run: () => this.change({ homeToWin: home[length.other] }),
      },
    ];
  }

  private rulesItem(): MenuItem[] {
    const { shell, definition } = this;
    const { setup } = shell.messages;
    const items = (): MenuItem[] =>
      houseRuleRows(shell, definition, this.houseRules, (rules) => this.setRules(rules));
    if (items().length === 0) return [];
    const done = (): MenuItem => ({
      ...this.startItem(this.company),
      label: shell.messages.hints.accept,
      detail: setup.rulesDone,
      run: () => shell.pop(),
    });
    const open = (): void =>
      shell.push(
        new FormScene(
          shell,
          () => setup.houseRules,
          () => [...items(), done()],
          () => this.exhibit(),
          // Partners add and remove rows above this one.
          { close: () => this.form?.select(setup.houseRules) },
        ),
      );
    const summary = houseRulesSummary(shell.messages, this.definition, this.houseRules);
    return [{ label: setup.houseRules, ...summary, run: open }];
  }

  /** One for each row that starts a game. */
  private get companies(): Company[] {
    if (canPair(this.definition)) return ['computer', 'friends', 'partner'];
    return this.definition.players.max > 1 ? ['computer', 'friends'] : ['computer'];
  }

  /** What the seats are as they are listed. */
  private get company(): Company {
    const seats = this.lineup.seats(this.shell.messages);
    return seats.length > 1 && seats.every(({ player }) => player === 'human')
      ? 'friends'
      : 'computer';
  }

  private exhibit(): Exhibit {
    const { shell, ruled, lineup } = this;
    const { count } = lineup;
    const key = [lineup.board, count, shell.easel];
    if (this.shown?.key.every((part, index) => part === key[index])) return this.shown.exhibit;
    const board = 'game' in ruled ? withColors(ruled, lineup.wishes) : lineup.board;
    const exhibit = {
      title: inLanguage(board.name, shell.messages.language),
      paint: openingPreview(shell, board, count),
      more: 'game' in ruled ? boardRules(board, shell) : [],
    };
    return (this.shown = { key, exhibit }).exhibit;
  }
}

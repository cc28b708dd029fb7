import type { RaceMatch } from '../../match/race-match';
import type { RaceState } from '../../race/state';
import type { Shell } from '../shell/scene';
import type { Odds } from './players-pane';

/** The win chances, worked out in a job. The last known ones stand until the new ones arrive. */
export class LiveOdds {
  private known: Odds | undefined;
  private askedFor: RaceState | undefined;
  private busy = false;
  private wasAsked = false;

  constructor(
    private readonly shell: Shell,
    private readonly match: RaceMatch,
    private readonly owner: AbortSignal,
  ) {}

  /** A party is no contest, so there they show only when asked for, and the setting stays. */
  get shown(): boolean {
    return this.match.definition.forParties ? this.wasAsked : this.shell.preferences.get('odds');
  }

  toggle(): void {
    if (this.match.definition.forParties) this.wasAsked = !this.wasAsked;
    else this.shell.preferences.set('odds', !this.shown);
  }

  /** The odds to show after so many actions, asking for newer ones if need be. */
  after(count: number): Odds | undefined {
    const { shell, match } = this;
    if (!this.shown || match.game.players === 1) return undefined;
    const position = match.stateAfter(count);
    if (!this.busy && this.askedFor !== position) {
      this.busy = true;
      this.askedFor = position;
      shell.when(shell.jobs.run('odds', match.position(count), this.owner), (odds) => {
        this.busy = false;
        this.known = odds;
      });
    }
    return this.known;
  }
}

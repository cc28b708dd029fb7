import type { SnakeMatch } from '../../match/snake-match';
import type { SnakeTable } from '../../match/snake-table';
import { seatName } from '../../match/seats';
import type { Messages } from '../../text/messages';
import { carryOutForSnake, type Player } from '../snake/actions';
import { levelHelpView } from '../snake/help';
import { snakePlayView } from '../snake/play';
import type { SnakeView } from '../snake/snake-view';
import { timeView } from '../time-view';
import type { Member } from '../together/guest';
import { delayView, pauseWords, viewerIn } from '../together/part';
import type { DuelAction } from './actions';
import type { PageErrands } from './errands';
import type { PageView, SnakeMoment, SnakeSetting } from './page-view';

export function snakeSetting(match: SnakeMatch, id: string, messages: Messages): SnakeSetting {
  const { definition, game, seats } = match;
  return {
    id,
    field: { level: game.field.level, wrap: game.field.wrap },
    scenery: definition.scenery,
    help: levelHelpView(messages, definition, game.duel),
    names: seats.map((seat) => seatName(seat, messages)),
  };
}

export function snakeMoment(match: SnakeMatch, { picture, standing, log }: SnakeView): SnakeMoment {
  const { state, own, tags } = picture;
  return { state, own, tags, standing, log, banner: [], foods: match.game.duel?.foods };
}

/** Follows a room's snake duel for one page, and steers its snake. */
export class LiveDuel {
  readonly kind = 'snake';
  private readonly viewer: Player['viewer'];

  constructor(
    errands: PageErrands,
    private readonly member: () => Member,
    private readonly table: SnakeTable,
    seat: number | undefined,
  ) {
    this.viewer = { ...viewerIn(member(), seat), notice: () => errands.changed() };
    table.join(this.viewer);
  }

  get hasEnded(): boolean {
    return this.table.match.over;
  }

  close(): void {
    this.table.leave(this.viewer);
  }

  view(): PageView {
    const { match, phase } = this.table;
    const view = snakePlayView(this.player);
    const { banner, controls } = view;
    const stepMs = phase === 'paused' ? undefined : match.stepMs();
    return {
      step: { ...snakeMoment(match, view), banner, controls, stepMs },
      time: timeView(this.table, this.member().messages),
    };
  }

  /** Returns why it is refused. */
  act(action: DuelAction): string | undefined {
    const { player } = this;
    const { refused } = player.messages.together;
    const seat = this.viewer.seats.at(0);
    if (action.type === 'steer')
      return seat === undefined
        ? refused.notAllowed
        : carryOutForSnake(player, { ...action, seat });
    if (!this.table.allows(this.viewer, 'lead')) return refused.notLeader;
    return carryOutForSnake(player, { type: action.type });
  }

  private get player(): Player {
    const { table, viewer } = this;
    const member = this.member();
    const { messages } = member;
    const room = { isInRoom: true, delay: delayView(member), pausedBy: pauseWords(member) };
    return { table, viewer, messages, ...room, best: 0, isTrial: false, exits: [], wayOut: '' };
  }
}

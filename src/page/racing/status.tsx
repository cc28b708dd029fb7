import { sum } from '../../core/lists';
import type { RaceMoment, RaceSetting } from '../../view/page/page-view';
import type { ChoiceView } from '../../view/race/choice-view';
import type { Zoom } from '../easel/picture-view';
import { Button } from '../widgets/button';
import { seatStyle } from '../widgets/colors';
import { useHere } from '../widgets/here';
import { classes } from '../widgets/hooks';
import { Icon } from '../widgets/icon';
import { Dice } from './dice';
import { useTool } from './tools';

interface Props {
  readonly race: RaceSetting;
  readonly moment: RaceMoment;
  readonly choice: ChoiceView | undefined;
  readonly seat: number | undefined;
  readonly zoom: Zoom | undefined;
}

/** The dice, whose turn it is, and the one thing that the viewer should know besides. */
export function Status({ race, moment, choice, seat, zoom }: Props) {
  const { visit, view, inks, words } = useHere();
  const use = useTool();
  const { shot } = visit.film;
  const { turn, losses, lastRoll, log, tools } = moment;
  const total = sum(lastRoll?.dice ?? []);
  const face = race.dice.count === 1 ? race.dice.names?.[total - 1] : undefined;
  const isOwnPiece = choice?.options[0].intention && choice.seat === race.seat;
  const asking = isOwnPiece ? words.which(race.board.pieceShape, face ?? total) : choice?.title;
  const moving =
    shot && (shot.turn === race.seat ? words.yourTurn : words.turnOf(race.seats[shot.turn].name));
  const latest = losses?.entries.at(-1)?.text;
  // Something else may have moved the piece since.
  const loss = latest && words.earlierOn(latest);
  const aside =
    (log.length === 0 ? race.lot?.text : undefined) ??
    (shot ? undefined : moment.place?.text) ??
    turn?.lap;
  const timer = view.company?.part?.timer ?? view.time?.clock;
  return (
    <div
      class="status"
      style={seatStyle(inks, seat === undefined ? undefined : race.seats[seat].color)}
    >
      <Dice race={race} moment={moment} />
      <div>
        <p class="turn">{moving ?? asking ?? turn?.text}</p>
        {(loss ?? aside) && <p class={classes('aside', loss && 'loss')}>{loss ?? aside}</p>}
      </div>
      {timer && (
        <span class="tag" role="timer">
          {timer.words}
        </span>
      )}
      {zoom && (
        <Button class="square" aria-label={words.zoom[zoom.offer]} onPress={zoom.toggle}>
          <Icon name={zoom.offer} />
        </Button>
      )}
      {choice && tools.includes('hint') && (
        <Button class="square" aria-label={words.tools.hint} onPress={() => use('hint')}>
          <Icon name="hint" />
        </Button>
      )}
    </div>
  );
}

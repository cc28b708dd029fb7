import { useEffect } from 'preact/hooks';
import type { GameAction } from '../../view/page/actions';
import type { RaceMoment, RaceSetting } from '../../view/page/page-view';
import type { OptionView } from '../../view/race/choice-view';
import { usePlay } from '../game/play';
import { Idle } from '../widgets/bar';
import { Button } from '../widgets/button';
import { useHere } from '../widgets/here';
import { useTool } from './tools';

interface Props {
  readonly race: RaceSetting;
  /** None while something moves. */
  readonly moment: RaceMoment | undefined;
  readonly option: OptionView | undefined;
  readonly picked: readonly number[];
}

const AUTO_ROLL_MS = 450;
/** A card that is tapped away unread is lost. */
const READING_MS = 600;

/** The main button of a race. */
export function NextStep({ race, moment, option, picked }: Props) {
  const { visit, view, words } = useHere();
  const [play, use] = [usePlay(), useTool()];
  const { card, isHeld, turn } = moment ?? {};
  const roll: GameAction | undefined = turn?.roll && { type: 'move', ...turn.roll };
  const rollsItself = roll && view.own?.autoRoll && visit.standing.is === 'connected';
  useEffect(() => {
    const timer = rollsItself ? setTimeout(() => void play(roll), AUTO_ROLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [rollsItself, turn?.roll?.from]);
  const isDue = card?.asks === 'pick' && picked.length > 0 && view.time?.countdown?.isEnding;
  useEffect(() => {
    if (isDue) void play({ type: 'pick', card: card.id, options: picked });
  }, [isDue]);

  const main = (
    key: string,
    label: string,
    action: GameAction,
    more?: { isOff?: boolean; settleMs?: number },
  ) => (
    <Button key={key} class="primary" shortcut="j" onPress={() => play(action)} {...more}>
      {label}
    </Button>
  );
  if (card?.asks === 'pick')
    return main(
      `pick ${card.id}`,
      picked.length > 0 ? words.handIn : words.pickAnswer,
      { type: 'pick', card: card.id, options: picked },
      { isOff: picked.length === 0 },
    );
  if (card?.asks) return <Idle>{words.yourCard}</Idle>;
  if (card && isHeld && !view.own?.isScreen)
    return main(
      `read ${card.id}`,
      words.goOn,
      { type: 'goOn', card: card.id },
      { settleMs: READING_MS },
    );
  if (option) {
    const label = option.intention
      ? words.move(race.board.pieceShape, option.number)
      : words.confirm;
    return main(`move ${option.action.from}`, label, { type: 'move', ...option.action });
  }
  if (roll && !rollsItself) return main(`roll ${moment?.from}`, words.roll, roll);
  if (view.moment?.tools.includes('takeBack'))
    return (
      <Button key="takeBack" onPress={() => use('takeBack')}>
        {words.tools.takeBack}
      </Button>
    );
  const goOn = view.company?.delay?.goOn;
  if (goOn)
    return (
      <Button key={goOn.label} settleMs={READING_MS} onPress={() => visit.act(goOn.action)}>
        {goOn.label}
      </Button>
    );
  return <Idle>{view.company?.part?.words}</Idle>;
}

import type { RaceDefinition } from '../../boards/format/definition';
import { PLAYER_KINDS } from '../../bots/levels';
import { range } from '../../core/lists';
import { cleanName, fillRaceSeats, nameProblem, type Seat, type SeatWish } from '../../match/seats';
import { withHouseRules } from '../../match/start-match';
import type { HouseRules } from '../../race/board';
import { startsFor } from '../../race/game';
import type { SetUp } from '../../storage/settings';
import { inLanguage } from '../../text/common/language';
import { startToken } from '../board/tokens';
import type { Paragraph } from '../canvas/paragraphs';
import type { Begin, Preview } from '../play/screens';
import type { Scene, Shell } from '../shell/scene';
import { PromptScene } from '../widgets/dialogs';
import { FormScene } from '../widgets/form';
import { choiceItem, type MenuItem } from '../widgets/menu';
import { paceItem } from '../widgets/setting-items';
import type { Exhibit } from '../widgets/showcase';
import { boardRules } from './board-help';
import { houseRuleItems, offeredRules } from './house-rule-items';

/** Who plays, under what names and by what house rules. */
export function raceSetupScene(
  shell: Shell,
  definition: RaceDefinition,
  remembered: SetUp,
  begin: Begin,
  preview: Preview,
): Scene {
  const { min, max } = definition.players;
  const wishes: SeatWish[] = range(max).map((seat) => remembered.seats?.[seat] ?? {});
  const rememberedCount = remembered.seats?.length ?? 0;
  let count =
    rememberedCount >= min && rememberedCount <= max ? rememberedCount : definition.players.default;
  let houseRules = offeredRules(definition.board.rules, remembered.houseRules ?? {});
  const seats = (): Seat[] => fillRaceSeats(definition, wishes.slice(0, count), shell.messages);

  const ruled = (): ReturnType<typeof withHouseRules> =>
    Object.keys(houseRules).length > 0 ? withHouseRules(definition, houseRules) : definition;
  let board = ruled();
  let rulesInWords: Paragraph[] | undefined;

  const start = (): void => {
    if (!('game' in board)) return shell.notify(board.wording(shell.messages.problems));
    const launchOn = houseRules.launchOn && [...houseRules.launchOn];
    begin(board, { seats: wishes.slice(0, count), houseRules: { ...houseRules, launchOn } });
  };

  const askName = (seat: number): void => {
    const { setup } = shell.messages;
    const others = seats().flatMap(({ name }, at) => (at === seat ? [] : [name]));
    shell.push(
      new PromptScene(shell, {
        title: setup.name,
        text: setup.namePrompt,
        initial: seats()[seat].name,
        problem: (name) => nameProblem(name, others, shell.messages),
        accept: (name) => (wishes[seat] = { ...wishes[seat], name: cleanName(name) }),
      }),
    );
  };

  const seatItems = ({ name, player }: Seat, seat: number): MenuItem[] => {
    const { setup } = shell.messages;
    const setPlayer = (kind: Seat['player']): void =>
      void (wishes[seat] = { ...wishes[seat], player: kind });
    return [
      {
        ...choiceItem(setup.playedBy, PLAYER_KINDS, player, (kind) => setup.kinds[kind], setPlayer),
        badge: startToken(definition, startsFor(definition.board, count)[seat], shell),
        detail: setup.kindDetails[player],
      },
      {
        label: setup.name,
        badge: { text: '  ' },
        value: name,
        detail: setup.nameDetail,
        run: () => askName(seat),
      },
    ];
  };

  const items = (): MenuItem[] => {
    const { setup } = shell.messages;
    const counts = range(max + 1).slice(min);
    const change = (rules: Partial<HouseRules>): void => {
      houseRules = offeredRules(definition.board.rules, { ...houseRules, ...rules });
      board = ruled();
      rulesInWords = undefined;
    };
    return [
      { label: setup.start, detail: setup.startDetail, run: start },
      ...(min < max
        ? [
            {
              ...choiceItem(setup.players, counts, count, String, (players) => (count = players)),
              detail: setup.playersDetail(min, max),
            },
          ]
        : []),
      ...seats().flatMap(seatItems),
      ...houseRuleItems(shell, definition.board.rules, houseRules, change),
      paceItem(shell),
    ];
  };
  const exhibit = (): Exhibit => ({
    title: inLanguage(definition.name, shell.messages.language),
    paint: preview,
    more: (rulesInWords ??= 'game' in board ? boardRules(board, shell) : []),
  });
  return new FormScene(shell, () => shell.messages.setup.title, items, exhibit);
}

import type { SnakeDefinition } from '../../boards/format/definition';
import { BOT_LEVELS, type BotLevel, type PlayerKind } from '../../bots/levels';
import { playerCounts } from '../../match/seats';
import { isOpenField, withSnakeOptions, type SnakeOptions } from '../../match/start-match';
import { BONUS } from '../../snake/bonus';
import type { SetUp } from '../../storage/settings';
import { inLanguage } from '../../text/common/language';
import type { Item } from '../../view/menus/items';
import {
  duelItems,
  edgesItem,
  including,
  speedItem,
  type SetSnakeOption,
} from '../../view/menus/snake-options';
import { pictureAtStart } from '../../view/snake/field';
import type { Begin } from '../play/screens';
import type { Scene, Shell } from '../shell/scene';
import { FormScene } from '../widgets/form';
import { choiceItem, type MenuItem } from '../widgets/menu';
import { rowOf } from '../widgets/rows';
import { minutesRow } from '../widgets/setting-rows';
import type { Exhibit } from '../widgets/showcase';
import { FieldPainter } from './field-painter';
import { levelRules } from './level-help';

const MODES = ['solo', 'versus', 'two', 'watch'] as const;
type Mode = (typeof MODES)[number];

function playersIn(mode: Mode, rival: BotLevel): PlayerKind[] {
  if (mode === 'watch') return ['expert'];
  return mode === 'solo' ? ['human'] : ['human', mode === 'two' ? 'human' : rival];
}

const FOODS = [1, 2, 3, 5, 10];
const SIZES = ['10×10', '14×14', '18×18', '28×20', '38×20', '76×40'];

/** Who plays, how fast and on what field. */
export function snakeSetupScene(
  shell: Shell,
  definition: SnakeDefinition,
  remembered: SetUp,
  begin: Begin,
): Scene {
  const { level, rules } = definition;
  const players = remembered.seats?.map(({ player }) => player).join();
  let rival = BOT_LEVELS.find((each) => each === remembered.seats?.[1]?.player) ?? 'normal';
  let mode = MODES.find((name) => playersIn(name, rival).join() === players) ?? 'solo';
  let minutes = remembered.minutes ?? 0;
  let options: SnakeOptions = remembered.snake ?? {};

  let board = withSnakeOptions(definition, options);
  const painter = new FieldPainter(shell, 'preview');

  const start = (): void => {
    const { messages } = shell;
    if (!('game' in board)) return shell.notify(board.wording(messages.problems));
    const wishes = playersIn(mode, rival).map((player) => ({ player }));
    if (wishes.length > playerCounts(board).max) return shell.notify(messages.snake.noRoomForTwo);
    begin(board, { seats: wishes, snake: options, minutes: minutes || undefined });
  };

  const items = (): MenuItem[] => {
    const { snake: words, setup, hints } = shell.messages;
    const now = { ...rules, ...options };
    const isDuel = playersIn(mode, rival).length > 1;
    const onOff = (on: boolean): string => (on ? hints.on : hints.off);
    const change = (more: SnakeOptions): void => {
      options = { ...options, ...more };
      board = withSnakeOptions(definition, options);
    };
    const row = (item: Item<SetSnakeOption>): MenuItem =>
      rowOf(shell, item, { act: ({ option, value }) => change({ [option]: value }) });
    const ownSize = `${level.width}×${level.height}`;
    const setSize = (size: string): void => {
      const [width, height] = size.split('×').map(Number);
      change({ size: size === ownSize ? undefined : [width, height] });
    };
    const size = choiceItem(
      words.size,
      [...new Set([...SIZES, ownSize])],
      options.size?.join('×') ?? ownSize,
      String,
      setSize,
    );
    const rivalItem = {
      ...choiceItem(
        words.rival,
        BOT_LEVELS,
        rival,
        (each) => setup.levels[each],
        (each) => (rival = each),
      ),
      detail: words.rivalDetails[rival],
    };
    const bonusItem = {
      ...choiceItem(words.bonusFruit, [false, true], now.bonus, onOff, (bonus) =>
        change({ bonus }),
      ),
      detail: words.bonusDetail(BONUS.every, BONUS.points),
    };
    return [
      { label: setup.start, run: start },
      {
        ...choiceItem(
          words.mode,
          MODES,
          mode,
          (name) => words.modes[name],
          (name) => (mode = name),
        ),
        detail: words.modeDetails[mode],
      },
      ...(mode === 'versus' ? [rivalItem] : []),
      ...(isDuel ? duelItems(shell.messages, now).map(row) : []),
      row(speedItem(shell.messages, rules.stepMs, now.stepMs)),
      choiceItem(words.speedUp, [false, true], now.speedUp, onOff, (speedUp) =>
        change({ speedUp }),
      ),
      row(edgesItem(shell.messages, now.wrap)),
      choiceItem(words.foods, including(FOODS, rules.foods), now.foods, String, (foods) =>
        change({ foods }),
      ),
      ...(isDuel ? [] : [bonusItem]),
      ...(isOpenField(definition) ? [size] : []),
      minutesRow(shell, minutes, (value) => (minutes = value)),
    ];
  };
  const exhibit = (): Exhibit => ({
    title: inLanguage(definition.name, shell.messages.language),
    paint: (surface) =>
      painter.show.paint(surface, pictureAtStart('game' in board ? board : definition)),
    more:
      playersIn(mode, rival).length > 1
        ? [{ text: shell.messages.help.snake }]
        : levelRules('game' in board ? board : definition, shell),
  });
  return new FormScene(shell, () => shell.messages.setup.title, items, exhibit);
}

import type { SnakeDefinition } from '../../boards/format/definition';
import type { PlayerKind } from '../../bots/levels';
import { playerCounts } from '../../match/seats';
import { isOpenField, withSnakeOptions, type SnakeOptions } from '../../match/start-match';
import type { SetUp } from '../../storage/settings';
import { inLanguage } from '../../text/common/language';
import type { Begin } from '../play/screens';
import type { Scene, Shell } from '../shell/scene';
import { FormScene } from '../widgets/form';
import { choiceItem, type MenuItem } from '../widgets/menu';
import type { Exhibit } from '../widgets/showcase';
import { FieldPainter, pictureAtStart } from './field-painter';

const MODES = {
  solo: ['human'],
  two: ['human', 'human'],
  versus: ['human', 'normal'],
  watch: ['expert'],
} as const satisfies Record<string, readonly PlayerKind[]>;
type Mode = keyof typeof MODES;
const MODE_NAMES = Object.keys(MODES) as Mode[];

const STEP_MS = [500, 400, 300, 250, 200, 150, 100, 75, 50];
const FOODS = [1, 2, 3, 5, 10];
const SIZES = ['10×10', '14×14', '18×18', '28×20', '38×20', '76×40'];

/** A list of usual values that also holds the level's own. */
function including(values: readonly number[], own: number): number[] {
  const descending = values[0] > values[1];
  return [...new Set([...values, own])].sort((a, b) => (descending ? b - a : a - b));
}

/** Who plays, how fast and on what field. */
export function snakeSetupScene(
  shell: Shell,
  definition: SnakeDefinition,
  remembered: SetUp,
  begin: Begin,
): Scene {
  const { level, rules } = definition;
  const players = remembered.seats?.map(({ player }) => player).join();
  let mode = MODE_NAMES.find((name) => MODES[name].join() === players) ?? 'solo';
  let options: SnakeOptions = remembered.snake ?? {};

  let board = withSnakeOptions(definition, options);
  const painter = new FieldPainter();

  const start = (): void => {
    const { messages } = shell;
    if (!('game' in board)) return shell.notify(board.wording(messages.problems));
    const wishes = MODES[mode].map((player) => ({ player }));
    if (wishes.length > playerCounts(board).max) return shell.notify(messages.snake.noRoomForTwo);
    begin(board, { seats: wishes, snake: options });
  };

  const items = (): MenuItem[] => {
    const { snake: words, setup, hints } = shell.messages;
    const now = { ...rules, ...options };
    const change = (more: SnakeOptions): void => {
      options = { ...options, ...more };
      board = withSnakeOptions(definition, options);
    };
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
    return [
      { label: setup.start, detail: setup.startDetail, run: start },
      {
        ...choiceItem(
          words.mode,
          MODE_NAMES,
          mode,
          (name) => words.modes[name],
          (name) => (mode = name),
        ),
        detail: words.modeDetails[mode],
      },
      {
        ...choiceItem(
          words.speed,
          including(STEP_MS, rules.stepMs),
          now.stepMs,
          words.msPerStep,
          (stepMs) => change({ stepMs }),
        ),
        detail: words.speedDetail,
      },
      choiceItem(
        words.speedUp,
        [false, true],
        now.speedUp,
        (on) => (on ? hints.on : hints.off),
        (speedUp) => change({ speedUp }),
      ),
      {
        ...choiceItem(
          words.edges,
          [false, true],
          now.wrap,
          (wrap) => (wrap ? words.wrapping : words.solid),
          (wrap) => change({ wrap }),
        ),
        detail: words.edgesDetail,
      },
      choiceItem(words.foods, including(FOODS, rules.foods), now.foods, String, (foods) =>
        change({ foods }),
      ),
      ...(isOpenField(definition) ? [size] : []),
    ];
  };
  const exhibit = (): Exhibit => ({
    title: inLanguage(definition.name, shell.messages.language),
    paint: (surface) =>
      painter.paint(surface, shell.theme, pictureAtStart('game' in board ? board : definition)),
    more: [{ text: shell.messages.help.snake }],
  });
  return new FormScene(shell, () => shell.messages.setup.title, items, exhibit);
}

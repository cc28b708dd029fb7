import type { Definition } from '../../boards/definition';
import { createField } from '../../snake/field';
import { initialSnakeState } from '../../snake/start';
import type { Surface } from '../../terminal/surface';
import { BoardPainter, MINIATURE_CELL } from '../race/board-painter';
import { paintCorners } from '../race/piece-painter';
import type { Looks } from '../scene';
import { FieldPainter, thingsOf } from '../snake/field-painter';

export type Preview = (surface: Surface) => void;

/** What paints a board before anybody plays on it. */
export function previewOf(definition: Definition, looks: Looks): Preview {
  if (definition.game === 'race') {
    const painter = new BoardPainter(looks, definition);
    return (surface) => {
      const plan = painter.fit(surface, [MINIATURE_CELL]);
      paintCorners(painter.paint(surface, plan, plan.grid.points[0]), looks, definition);
    };
  }
  const { level, rules } = definition;
  const things = thingsOf(
    initialSnakeState({ field: createField(level, rules.wrap), foods: 0, players: 1 }),
  );
  const painter = new FieldPainter();
  return (surface) =>
    painter.paint(surface, looks.theme, { level, wrap: rules.wrap, things, focus: level.head });
}

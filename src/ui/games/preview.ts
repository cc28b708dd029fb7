import type { Definition } from '../../boards/format/definition';
import { dealBoard } from '../../match/start-match';
import type { Surface } from '../../terminal/surface';
import { BoardPainter, MINIATURE_CELL } from '../race/board-painter';
import { paintCorners } from '../race/piece-painter';
import type { Looks } from '../shell/scene';
import { FieldPainter, pictureAtStart } from '../snake/field-painter';

export type Preview = (surface: Surface) => void;

/** What paints a board before anybody plays on it, with a sample of its chance tiles. */
export function previewOf(definition: Definition, looks: Looks): Preview {
  if (definition.game === 'race') {
    const painter = new BoardPainter(looks, dealBoard(definition, 'preview'));
    return (surface) => {
      const plan = painter.fit(surface, [MINIATURE_CELL]);
      paintCorners(painter.paint(surface, plan, plan.grid.points[0]), looks, definition);
    };
  }
  const picture = pictureAtStart(definition);
  const painter = new FieldPainter();
  return (surface) => painter.paint(surface, looks.theme, picture);
}

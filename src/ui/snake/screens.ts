import type { SnakeDefinition } from '../../boards/format/definition';
import type { SnakeMatch } from '../../match/snake-match';
import { SnakeTable } from '../../match/snake-table';
import { BLANK_LINE } from '../canvas/paragraphs';
import type { BoardScreens, MatchScreens, Preview } from '../play/screens';
import type { Shell } from '../shell/scene';
import { FieldPainter, pictureAtStart, pictureOf, type FieldPicture } from './field-painter';
import { levelHelp } from './level-help';
import { snakeSetupScene } from './setup';
import { SnakeFilm } from './snake-film';
import { SnakeScene } from './snake-scene';

function previewOf(shell: Shell, picture: FieldPicture): Preview {
  const painter = new FieldPainter();
  return (surface) => painter.paint(surface, shell.theme, picture);
}

export function snakeBoardScreens(shell: Shell, definition: SnakeDefinition): BoardScreens {
  const { level, rules } = definition;
  return {
    facts: () => shell.messages.picker.snakeFacts(level.width, level.height, rules.stepMs),
    help: () => [...levelHelp(definition, shell), BLANK_LINE, { text: shell.messages.help.maps }],
    rules: () => [{ text: shell.messages.help.snake }],
    preview: () => previewOf(shell, pictureAtStart(definition)),
    setUp: (remembered, begin) => snakeSetupScene(shell, definition, remembered, begin),
  };
}

export function snakeMatchScreens(shell: Shell, match: SnakeMatch): MatchScreens {
  return {
    progress: () => shell.messages.records.points(match.run.score),
    position: () => previewOf(shell, pictureOf(match.game.field, match.state)),
    play: (parts, visit) => new SnakeScene(shell, new SnakeTable(match, parts), visit),
    film: () => new SnakeFilm(shell, match),
  };
}

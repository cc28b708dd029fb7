import type { RaceDefinition } from '../../boards/format/definition';
import type { RaceMatch } from '../../match/race-match';
import { RaceTable } from '../../match/race-table';
import { positionView } from '../../view/race/position-view';
import { botPause } from '../../view/race/reel';
import { openingPreview, positionPreview } from '../board/position-preview';
import type { BoardScreens, MatchScreens } from '../play/screens';
import type { Shell } from '../shell/scene';
import { AnalysisScene } from './analysis-scene';
import { boardHelp, boardRules } from './board-help';
import { RaceFilm } from './race-film';
import { RaceScene } from './race-scene';
import { RaceSetUp } from './setup';

export function raceBoardScreens(shell: Shell, definition: RaceDefinition): BoardScreens {
  const { players, shape, board } = definition;
  return {
    facts: () =>
      shell.messages.picker.raceFacts(players.min, players.max, shape.length, board.rules.pieces),
    help: () => boardHelp(definition, shell),
    rules: () => boardRules(definition, shell),
    preview: () => openingPreview(shell, definition),
    setUp: (remembered, begin) => new RaceSetUp(shell, definition, remembered, begin).scene(),
    analysis: () => new AnalysisScene(shell, definition),
  };
}

export function raceMatchScreens(shell: Shell, match: RaceMatch): MatchScreens {
  const settings = {
    botPause: () => botPause(shell.preferences.get('pace')),
    answerSeconds: () => shell.preferences.get('answerSeconds'),
  };
  return {
    progress: () =>
      shell.messages.records.rolls(
        match.history.filter(({ action }) => action.type === 'roll').length,
      ),
    position: () => positionPreview(shell, (messages) => positionView(match, messages)),
    play: (parts, visit) => new RaceScene(shell, new RaceTable(match, parts, settings), visit),
    film: (playOn) => new RaceFilm(shell, match, playOn),
  };
}

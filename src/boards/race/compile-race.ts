import type { RaceDefinition } from '../format/definition';
import type { RaceDocument } from '../format/schema';
import type { Findings } from '../source/findings';
import { checkPlay, type Thoroughness } from './check-play';
import { compileDecks } from './compile-decks';
import { EffectCompiler } from './compile-effect';
import { compilePlayers, compileRules } from './compile-rules';
import { compileSeats } from './compile-seats';
import { compileTiles, placeTiles } from './compile-tiles';
import { compileTrack } from './compile-track';
import { isForParties } from './party';

export function compileRace(
  document: RaceDocument,
  defaultName: string,
  findings: Findings,
  thoroughness: Thoroughness,
): RaceDefinition | undefined {
  const track = compileTrack(document.track ?? {}, findings);
  const starts = document.track?.starts?.length ?? 1;
  const canFlyAcross = document.rules?.capture !== undefined && starts % 2 === 0;
  const decks = compileDecks(document, findings);
  const effects = new EffectCompiler(findings, track, canFlyAcross, [...decks.keys()]);
  const rules = compileRules(document, effects, findings);
  const players = compilePlayers(document, findings);
  const { infos, placements, chanceTiles } = compileTiles(document.tiles ?? {}, effects, findings);
  if (!track) return undefined;
  const { routes, freeCells, tileOwners } = placeTiles(placements, track, findings);

  const board = {
    rules,
    routes,
    cellCount: track.cellCount,
    sharedCells: track.shape.length,
    chanceTiles,
    freeCells,
  };
  const definition: RaceDefinition = {
    game: 'race',
    document,
    name: document.name || defaultName,
    description: document.description,
    author: document.author,
    decks,
    faces: document.rules?.faces,
    finishText: document.finishText,
    order: document.order,
    board,
    shape: track.shape,
    players,
    seats: compileSeats(document, players.max),
    forParties: isForParties(board),
    hasQuestions: [...decks.values()].some((cards) =>
      cards.some(({ answers }) => answers.length > 0),
    ),
    tiles: infos,
    tileOwners,
  };
  if (!findings.isSpoiled('rules') && !findings.isSpoiled('tiles')) {
    checkPlay(definition, placements, findings, thoroughness);
  }
  return definition;
}

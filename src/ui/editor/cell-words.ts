import type { RaceDefinition } from '../../boards/format/definition';
import { noteOn, tileOn } from '../../boards/race/placement-edits';
import { inLanguage } from '../../text/common/language';
import type { Paragraph } from '../canvas/paragraphs';
import { describeTile } from '../race/legend';
import type { Looks } from '../shell/scene';

/** What is on a cell, its note first. With an `anchor`, what a link from there would be. */
export function describeCell(
  looks: Looks,
  definition: RaceDefinition,
  cell: number,
  anchor: number | undefined,
): Paragraph[] {
  const { theme, messages } = looks;
  const { editor, race, language } = messages;
  if (anchor === cell) return [{ text: editor.pickOtherEnd, style: theme.accent }];
  if (anchor !== undefined) {
    const text = race.legendEntry(
      cell > anchor ? editor.ladder : editor.snake,
      `${anchor} → ${cell}`,
    );
    return [{ text, style: theme.accent }];
  }
  const { shape } = definition;
  const tile = tileOn(definition, cell);
  if (!tile) {
    const ends: Partial<Record<number, string>> = shape.loop
      ? {}
      : { 0: race.start, [shape.length - 1]: race.finish };
    return [{ text: ends[cell] ?? editor.plainCell }];
  }
  const note = noteOn(definition, cell);
  const links = tile.links.filter(([from]) => from === cell);
  const does = describeTile({ ...tile, links, hasNotes: false }, looks, true);
  const label = inLanguage(tile.label, language);
  const about = { text: does === messages.effects.nothing ? label : race.legendEntry(label, does) };
  return note === undefined
    ? [about]
    : [{ text: inLanguage(note, language), style: theme.strong }, about];
}

import type { RaceDefinition, TileInfo } from '../../boards/format/definition';
import type { Span } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import { describeEffect } from '../../text/describe-effect';
import { startGlyph, tileGlyph, tileToken, togetherGlyph } from '../board/tokens';
import { layOut, type Line, type Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';

/** No pane is taller, and a board may have thousands of tiles to word on every frame. */
const MAX_PANE_ROWS = 100;

/** What a tile does; with `inFull`, also where each of its links leads. */
export function describeTile(tile: TileInfo, { messages }: Looks, inFull = false): string {
  const { effects } = messages;
  const ups = tile.links.filter(([from, to]) => to > from).length;
  const links = inFull
    ? tile.links.map(([from, to]) => `${from}→${to}`).join(effects.comma)
    : ups === 0
      ? effects.linksBack
      : ups === tile.links.length
        ? effects.linksOn
        : effects.linksBoth;
  const parts = [
    tile.stop && effects.stop,
    // Where the tile does more, a note is on a cell or two and says nothing of the rest.
    tile.hasNotes && !tile.effect && tile.links.length === 0 && effects.hasNotes,
    tile.links.length > 0 && links,
    tile.effect && describeEffect(tile.effect, messages, { brief: !inFull }),
    tile.leaveOn && effects.leaveOn(tile.leaveOn),
    tile.safe && effects.safe,
  ];
  return parts.filter(Boolean).join(effects.comma) || effects.nothing;
}

/** One paragraph for each tile, then for what happens when pieces meet. */
export function legendParagraphs(
  definition: RaceDefinition,
  starts: readonly number[],
  looks: Looks,
  inFull = false,
): Paragraph[] {
  const { messages, theme } = looks;
  const { rules, routes } = definition.board;
  const entry = (token: Span, label: string, text: string): Paragraph => ({
    lead: [token, { text: ' ' }],
    text: messages.race.legendEntry(label, text),
  });
  const listed = inFull ? definition.tiles : definition.tiles.slice(0, MAX_PANE_ROWS);
  const tiles = listed.map((tile) => {
    const owned = tile.ownColor && routes.length > 1;
    const letter = theme.needsLetters ? startGlyph(definition, starts[0], looks).toLowerCase() : '';
    const glyph = tileGlyph(tile, looks).trim() || letter;
    const token = owned
      ? { text: theme.ruler.padEnd(glyph, 2), style: theme.cell(definition.seats[starts[0]].color) }
      : tileToken(tile, looks);
    return entry(
      token,
      inLanguage(tile.label, messages.language),
      describeTile(tile, looks, inFull),
    );
  });
  if (starts.length === 1) return tiles;
  const together = {
    text: theme.ruler.padEnd(togetherGlyph(definition, looks), 2),
    style: theme.piece('white'),
  };
  const meeting =
    rules.landOnOpponent && describeEffect(rules.landOnOpponent, messages, { brief: !inFull });
  const stack = {
    text: theme.ruler.narrowed('×2'),
    style: theme.piece(definition.seats[starts[0]].color),
  };
  const star = { text: theme.ruler.padEnd(theme.glyph('★', '*'), 2), style: theme.piece('white') };
  const hasHangars = rules.launchOn.length > 0;
  const meets = meeting || definition.document.look?.together !== undefined;
  const text = meeting
    ? messages.race.legendEntry(messages.race.together, meeting)
    : messages.race.together;
  return [
    ...tiles,
    ...(meets ? [{ lead: [together, { text: ' ' }], text }] : []),
    ...(rules.pieces > 1
      ? [
          {
            lead: [
              stack,
              { text: ` ${messages.race.stack}  ` },
              ...(hasHangars ? [star, { text: ' ' }] : []),
            ],
            text: hasHangars ? messages.race.isHome : '',
          },
        ]
      : []),
  ];
}

/** The legend's lines: wrapped where there is room for that, and cut short where there is not. */
export function legendLines(
  definition: RaceDefinition,
  starts: readonly number[],
  looks: Looks,
  width: number,
  height: number,
): Line[] {
  const paragraphs = legendParagraphs(definition, starts, looks);
  let spare = height - paragraphs.length;
  return paragraphs.flatMap((paragraph): Line[] => {
    const wrapped = layOut([paragraph], width, looks.theme.ruler);
    if (wrapped.length - 1 > Math.max(0, spare))
      return [[...(paragraph.lead ?? []), { text: paragraph.text }]];
    spare -= wrapped.length - 1;
    return wrapped;
  });
}

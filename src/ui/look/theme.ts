import type { ColorDepth } from '../../terminal/capabilities';
import type { Medium, Style } from '../../terminal/surface';
import type { Ruler } from '../../text/common/ruler';
import { basicColor, luminance, shadesOf, type Shades } from './palette';
import { RULERS, showableGlyph, type GlyphMode } from './symbols';

export interface ThemeOptions {
  readonly colors: ColorDepth;
  readonly light: boolean;
  readonly colorBlind: boolean;
  readonly glyphs: GlyphMode;
}

const [BLACK, WHITE] = [16, 231];
const BASIC = { black: 0, red: 1, blue: 4, magenta: 5, white: 7, bright: 8 };
/** The basic colours that can be read on white. The others can be read on black. */
const DEEP = [BASIC.black, BASIC.red, BASIC.blue, BASIC.magenta];
/** The game paints its own page, because a terminal's is not always known: tmux may hide it. */
const PAGES = {
  full: { dark: { fg: 253, bg: 234 }, light: { fg: 235, bg: WHITE } },
  basic: {
    dark: { fg: BASIC.white, bg: BASIC.black },
    light: { fg: BASIC.black, bg: BASIC.white + BASIC.bright },
  },
};
/** Cold to hot, and dark to bright, so that it reads without telling hues apart. */
const HEAT = [17, 54, 91, 127, 162, 197, 203, 209, 215, 221, 228];

/** How everything looks on this terminal. Scenes ask it for styles by purpose, never by number. */
export class Theme implements Medium {
  readonly ruler: Ruler;
  readonly dim: Style;
  readonly accent: Style;
  readonly error: Style;
  readonly selected: Style;
  readonly border: Style;
  readonly strong: Style = { bold: true };
  /** Whether two square pixels can be drawn in one cell. */
  readonly halfBlocks: boolean;
  private readonly shades = new Map<string, Shades>();

  constructor(readonly options: ThemeOptions) {
    const { colors, light, glyphs } = options;
    const full = colors === 'full';
    this.ruler = RULERS[glyphs];
    this.halfBlocks = glyphs === 'narrow' && colors !== 'none';
    this.dim = full ? { fg: light ? 242 : 245 } : {};
    this.border = full ? { fg: light ? 244 : 243 } : {};
    this.accent = { ...this.ink(light ? 'blue' : 'yellow'), bold: true };
    this.error = { ...this.ink('red'), bold: true };
    this.selected = full
      ? { ...filled(light ? 26 : 221), bold: true }
      : { inverse: true, bold: true };
  }

  /** Whether colour alone would leave some players guessing. */
  get needsLetters(): boolean {
    return this.options.colors !== 'full' || this.options.colorBlind;
  }

  finish(style: Style): Style {
    const { colors, light } = this.options;
    if (colors === 'none') return style;
    const page = PAGES[colors][light ? 'light' : 'dark'];
    const { fg = page.fg, bg = page.bg } = style;
    // Many terminals answer bold with the bright twin of a basic colour: grey for black.
    return { ...style, fg, bg, bold: style.bold && fg >= BASIC.white };
  }

  glyph(glyph: string, fallback: string): string {
    return showableGlyph(glyph, fallback, this.options.glyphs);
  }

  /** Coloured text. */
  ink(color: string): Style {
    const { colors, light } = this.options;
    if (colors === 'none') return {};
    if (colors === 'full') return { fg: this.shadesOf(color).ink };
    const basic = this.basic(color);
    if (light) return DEEP.includes(basic) ? { fg: basic } : this.cell(color);
    return { fg: DEEP.includes(basic) ? basic + BASIC.bright : basic };
  }

  /** A piece, or anything else that must stand out from the cells. */
  piece(color: string): Style {
    if (this.options.colors === 'none') return { inverse: true, bold: true };
    if (this.options.colors === 'full')
      return { ...filled(this.shadesOf(color).vivid), bold: true };
    return { fg: this.basic(color) + BASIC.bright, bg: BASIC.black, bold: true };
  }

  /** A coloured cell. */
  cell(color: string): Style {
    if (this.options.colors === 'none') return {};
    if (this.options.colors === 'full') return filled(this.shadesOf(color).tint);
    const bg = this.basic(color);
    return { bg, fg: DEEP.includes(bg) ? BASIC.white + BASIC.bright : BASIC.black };
  }

  /** A coloured cell whose glyph is only a faint pattern on it. */
  texture(color: string): Style {
    if (this.needsLetters) return this.cell(color);
    const { ink, tint } = this.shadesOf(color);
    return { fg: ink, bg: tint };
  }

  /** A block of pure colour; undefined without colours. */
  solid(color: string): number | undefined {
    if (this.options.colors === 'none') return undefined;
    return this.options.colors === 'full' ? this.shadesOf(color).vivid : this.basic(color);
  }

  /** A cell without a tile. Neighbours alternate, so that cells can be counted. */
  plainCell(odd: boolean): Style {
    const { colors, light } = this.options;
    if (colors !== 'full') return this.cell('white');
    return light ? { bg: odd ? 252 : 254, fg: 240 } : { bg: odd ? 239 : 237, fg: 248 };
  }

  /** From 0, cold, to 1, hot. */
  heat(level: number): Style {
    const color = HEAT[Math.round(level * (HEAT.length - 1))];
    return this.options.colors === 'full'
      ? filled(color)
      : this.cell(['blue', 'magenta', 'yellow'][Math.round(level * 2)]);
  }

  private shadesOf(color: string): Shades {
    let shades = this.shades.get(color);
    if (!shades)
      this.shades.set(
        color,
        (shades = shadesOf(color, this.options.light, this.options.colorBlind)),
      );
    return shades;
  }

  private basic(color: string): number {
    return basicColor(shadesOf(color, true, false).ink);
  }
}

function filled(bg: number): Style {
  return { bg, fg: luminance(bg) > 0.2 ? BLACK : WHITE };
}

import { encode } from 'uqr';
import type { Size } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import { hasHalfBlocks } from '../canvas/poster';
import type { Theme } from '../look/theme';

const [DARK, LIGHT] = [0x000000, 0xffffff];
/** In modules. The standard asks for four, which 24 rows cannot spare and phones do not need. */
const QUIET_ZONE = 2;
/** What uqr can hold at this level of correction is far more than any screen can show. */
const LONGEST_LINK = 500;

/** A link as a QR code, dark on light in every theme. */
export class QrCode {
  private readonly modules: readonly (readonly boolean[])[];

  constructor(readonly link: string) {
    const fits = link.length <= LONGEST_LINK;
    this.modules = fits ? encode(link, { ecc: 'L', border: QUIET_ZONE }).data : [];
  }

  /** The largest that fits, if any does. Without half blocks a module is two columns. */
  sizeIn(room: Size, theme: Theme): Size | undefined {
    const { length } = this.modules;
    const scale = (hasHalfBlocks(theme) ? [2, 1] : [2]).find(
      (each) => length > 0 && length * each <= Math.min(room.width, room.height * 2),
    );
    return scale ? { width: length * scale, height: Math.ceil((length * scale) / 2) } : undefined;
  }

  /** Fills a surface of a size that `sizeIn` gave. */
  paint(surface: Surface): void {
    const { modules } = this;
    const scale = surface.width / modules.length;
    const colorAt = (x: number, y: number): number =>
      modules[Math.floor(y / scale)]?.[Math.floor(x / scale)] ? DARK : LIGHT;
    for (let y = 0; y < surface.height; y++) {
      for (let x = 0; x < surface.width; x++) {
        const [bg, fg] = [colorAt(x, 2 * y), colorAt(x, 2 * y + 1)];
        surface.text(x, y, bg === fg ? ' ' : '▄', { bg, fg });
      }
    }
  }
}

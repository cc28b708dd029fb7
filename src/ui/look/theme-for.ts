import type { Settings } from '../../storage/settings';
import type { Capabilities } from '../../terminal/capabilities';
import { Theme, type ThemeOptions } from './theme';

/** The theme for these settings on this terminal; `previous` itself if nothing has changed. */
export function themeFor(
  settings: Pick<Settings, 'get'>,
  terminal: Capabilities,
  previous: Theme | undefined,
): Theme {
  const theme = settings.get('theme');
  const chosen = settings.get('glyphs');
  const detected = !terminal.symbols ? 'ascii' : terminal.ambiguousWide ? 'wide' : 'narrow';
  const options: ThemeOptions = {
    colors: terminal.colors,
    light: theme === 'light' || (theme !== 'dark' && terminal.lightBackground),
    colorBlind: theme === 'colorblind',
    glyphs: chosen === 'auto' ? detected : chosen,
  };
  const keys = ['light', 'colorBlind', 'glyphs'] as const;
  return previous && keys.every((key) => previous.options[key] === options[key])
    ? previous
    : new Theme(options);
}

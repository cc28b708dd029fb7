export type Environment = Readonly<Record<string, string | undefined>>;
export type ColorDepth = 'none' | 'basic' | 'full';

/** What is known of the terminal: from the environment at first, then from its own answers. */
export interface Capabilities {
  readonly colors: ColorDepth;
  /** Whether its font can be trusted with anything beyond ASCII symbols. */
  readonly symbols: boolean;
  ambiguousWide: boolean;
  lightBackground: boolean;
}

const TEXT_CONSOLES = /^(linux|vt\d+|ansi|cons25)/;

export function guessCapabilities({
  TERM = '',
  COLORTERM,
  NO_COLOR,
  COLORFGBG = '',
}: Environment): Capabilities {
  const isConsole = TEXT_CONSOLES.test(TERM);
  const basic = isConsole || (!COLORTERM && /^screen$|-(8|16)?color$/.test(TERM));
  return {
    colors: NO_COLOR ? 'none' : basic ? 'basic' : 'full',
    symbols: !isConsole,
    ambiguousWide: false,
    lightBackground: /;(7|15)$/.test(COLORFGBG),
  };
}

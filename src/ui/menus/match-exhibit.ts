import { seatName } from '../../match/seats';
import type { Match } from '../../match/start-match';
import { Refusal } from '../../match/stored-json';
import type { Size } from '../../terminal/geometry';
import { inLanguage } from '../../text/common/language';
import type { Paragraph } from '../canvas/paragraphs';
import { matchScreens } from '../games/screens';
import type { ShellWith } from '../shell/scene';
import { isPortrait } from '../shell/sizes';
import { shortTime } from '../widgets/list';
import type { Exhibit } from '../widgets/showcase';

/** A wide list has a board's name beside a whole date. A narrow one leaves 80 columns a good picture. */
export const LIST_WIDTHS = { wide: 44, narrow: 33 };
export type ListForm = keyof typeof LIST_WIDTHS;
/** A list's frame, and the indent of its captions. */
export const CAPTION_MARGIN = 6;
/** Stands in a list for the words on help, which are under the picture. */
export const HELP_MARK = '*';
const LEAST_WIDE_SCREEN = 100;

export function listFormFor(area: Size): ListForm {
  return area.width < LEAST_WIDE_SCREEN && !isPortrait(area) ? 'narrow' : 'wide';
}

/** A narrow list gives the hour for today, the day for this year, and else the year. */
export function listedTime(time: Date, form: ListForm, now = new Date()): string {
  const [then, today] = [time, now].map(shortTime);
  if (form === 'wide') return then;
  if (then.startsWith(today.slice(0, 10))) return then.slice(11);
  return then.startsWith(today.slice(0, 4)) ? then.slice(5, 10) : then.slice(0, 4);
}

/** Opens a stored game when it is selected, and not again for each frame. */
export class MatchExhibits {
  private last: { path: string; exhibit: Exhibit } | undefined;

  constructor(private readonly shell: ShellWith<'records'>) {}

  /** `refusal` is for a file that is already known to be unreadable. */
  of(path: string, refusal?: Refusal): Exhibit {
    const { shell } = this;
    if (this.last?.path !== path)
      this.last = { path, exhibit: matchExhibit(shell, path, refusal ?? shell.records.open(path)) };
    return this.last.exhibit;
  }
}

/** A game as it stands, with its players; or why it cannot be opened. */
function matchExhibit(shell: ShellWith<'records'>, path: string, match: Match | Refusal): Exhibit {
  const { messages, theme } = shell;
  if (match instanceof Refusal) {
    const words = messages.storage.refused(path, match.wording(messages));
    return {
      paint: (surface) =>
        theme.ruler
          .wrap(words, surface.width - 2)
          .forEach((line, y) => surface.text(1, y, line, theme.error)),
    };
  }
  const { definition, seats } = match;
  const screens = matchScreens(shell, match);
  const names = seats.map((seat) => seatName(seat, messages));
  const widest = theme.ruler.widest(names);
  const players = seats.map(({ player }, seat): Paragraph => ({
    lead: [{ text: theme.ruler.padEnd(names[seat], widest + 2), style: theme.strong }],
    text: messages.setup.kinds[player],
    style: theme.dim,
  }));
  const conceded = match.kind === 'race' ? match.conceded : undefined;
  const help = match.kind === 'race' ? messages.result.assisted : messages.records.piloted;
  const notes = [
    ...(conceded === undefined ? [] : [messages.story.conceded(names[conceded])]),
    ...(match.assisted ? [`${HELP_MARK} ${help}`] : []),
  ];
  return {
    title: inLanguage(definition.name, messages.language),
    note: screens.progress(),
    paint: screens.position(),
    about: [...notes.map((text) => ({ text, style: theme.dim })), ...players],
  };
}

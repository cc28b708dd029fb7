import type { Match } from '../../match/start-match';
import { Refusal } from '../../match/stored-json';
import { inLanguage } from '../../text/common/language';
import type { Paragraph } from '../canvas/paragraphs';
import { matchScreens } from '../games/screens';
import type { ShellWith } from '../shell/scene';
import type { Exhibit } from '../widgets/showcase';

/** For a board's name and a date side by side. */
export const GAME_LIST_WIDTH = 44;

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
  const widest = theme.ruler.widest(seats.map(({ name }) => name));
  const players = seats.map(({ name, player }): Paragraph => ({
    lead: [{ text: theme.ruler.padEnd(name, widest + 2), style: theme.strong }],
    text: messages.setup.kinds[player],
    style: theme.dim,
  }));
  return {
    title: inLanguage(definition.name, messages.language),
    note: screens.progress(),
    paint: screens.position(),
    about: players,
  };
}

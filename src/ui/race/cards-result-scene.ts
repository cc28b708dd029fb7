import { clamp } from '../../core/lists';
import type { RaceMatch } from '../../match/race-match';
import { missedQuestions } from '../../match/revision';
import { splitLeft, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import { stillShot } from '../../view/race/animation';
import {
  cardsResultView,
  type CardsResultView,
  type QuestionResult,
} from '../../view/race/cards-result-view';
import { gameView, type GameView } from '../../view/race/game-view';
import { positionPreview } from '../board/position-preview';
import {
  BLANK_LINE,
  layOut,
  paintLines,
  tableLines,
  type Line,
  type Paragraph,
} from '../canvas/paragraphs';
import { ReplayScene } from '../play/replay';
import type { Visit } from '../play/visit';
import { bind, minor, type Binding } from '../shell/intents';
import type { Looks, Scene, Shell } from '../shell/scene';
import { RaceFilm } from './race-film';
import { paintVerdict } from './result-banner';

/** From here on the questions stand beside the teams. */
const WIDE_COLUMNS = 110;
const ROOMY_ROWS = 28;
const LEAST_BOARD_ROWS = 9;
/** A frame and a column of margin on each side. */
const GUTTER = 4;

/** The result of a game with questions: the teams, and every question with the missed ones first. */
export class CardsResultScene implements Scene {
  private readonly hasMissed: boolean;
  private scroll = 0;
  private page = 1;
  private laidOut: { key: unknown[]; view: CardsResultView; lines: Line[] } | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly match: RaceMatch,
    private readonly visit: Visit,
  ) {
    this.hasMissed = missedQuestions(match).length > 0;
    shell.awaitQuiet();
  }

  bindings(): Binding[] {
    const { shell, visit, match } = this;
    const { lesson, result, hints } = shell.messages;
    const { revise, again, export: save } = visit;
    const replay = (): void =>
      shell.push(new ReplayScene(shell, new RaceFilm(shell, match, visit.playOn)));
    return [
      ...(revise ? [bind('missed', this.hasMissed ? lesson.missedKey : undefined, revise)] : []),
      ...(save ? [bind('export', lesson.report.key, save)] : []),
      bind('replay', result.replay, replay),
      minor(bind(['up', 'down'], hints.scroll, (way) => (this.scroll += way === 'up' ? -1 : 1))),
      ...(again ? [minor(bind('again', lesson.againKey, again))] : []),
      bind(
        ['pageUp', 'pageDown'],
        undefined,
        (way) => (this.scroll += way === 'pageUp' ? -this.page : this.page),
      ),
      bind('back', visit.room ? hints.back : hints.menu, visit.leave),
    ];
  }

  status(): Span[] {
    return this.visit.room?.waiting() ?? [];
  }

  help(): Paragraph[] {
    return this.shell.messages.lesson.help.map((text) => ({ text }));
  }

  panes(screen: Rect): PaneContent[] {
    const { shell, match } = this;
    const { theme, messages } = shell;
    const game = gameView(match, messages);
    const [ribbon, body] = splitTop(screen, screen.height < ROOMY_ROWS ? 1 : 3);
    const isWide = screen.width >= WIDE_COLUMNS;
    const [side, beside] = isWide ? splitLeft(body, Math.round(body.width * 0.42)) : [body];
    const { view, lines } = this.questionsIn((beside ?? body).width - GUTTER);
    const teams = teamLines(shell, game, view, side.width - GUTTER);
    const [table, rest] = splitTop(side, teams.length + 2);
    const list = beside ?? rest;
    this.page = list.height - 2;
    this.scroll = clamp(this.scroll, 0, lines.length - this.page);
    const more = this.scroll + this.page < lines.length ? `↓ ${messages.hints.more}` : undefined;
    const position = () => ({ seating: game, shot: stillShot(match.game, match.state) });
    const hasBoard = isWide && rest.height >= LEAST_BOARD_ROWS;
    return [
      { area: ribbon, paint: (surface) => paintVerdict(surface, shell, game, view) },
      {
        area: table,
        border: { title: messages.result.standings, style: theme.border },
        paint: (surface) => paintLines(surface, teams, 1),
      },
      ...(hasBoard ? [{ area: rest, paint: positionPreview(shell, position) }] : []),
      {
        area: list,
        border: {
          title: messages.lesson.gave(view.title, view.summary),
          note: more,
          style: theme.border,
        },
        paint: (surface) => paintLines(surface, lines.slice(this.scroll), 1),
      },
    ];
  }

  /** Kept, since a long lesson has many lines to wrap. */
  private questionsIn(width: number): { view: CardsResultView; lines: Line[] } {
    const { shell, match, visit, laidOut } = this;
    const key = [width, shell.theme, shell.messages];
    if (laidOut?.key.every((part, at) => part === key[at])) return laidOut;
    const view = cardsResultView(match, visit.seats, shell.messages);
    const paragraphs = view.questions.flatMap((question) => [BLANK_LINE, ...told(shell, question)]);
    const lines = layOut(paragraphs.slice(1), width, shell.theme.ruler);
    this.laidOut = { key, view, lines };
    return this.laidOut;
  }
}

function teamLines(
  { theme }: Looks,
  { seats }: GameView,
  view: CardsResultView,
  width: number,
): Line[] {
  const { ruler, dim, strong } = theme;
  const rows = [
    ['', '', ...view.headings].map((text) => ({ text, style: dim })),
    ...view.teams.map(({ seat, place, name, right, wrong, done }) => [
      { text: place, style: strong },
      { text: name, style: { ...theme.ink(seats[seat].color), bold: true } },
      { text: String(right), style: strong },
      { text: String(wrong), style: strong },
      { text: done, style: dim },
    ]),
  ];
  const tight = ruler.width(
    tableLines(rows, ruler, [], 0)[0]
      .map(({ text }) => text)
      .join(''),
  );
  const gap = clamp(Math.floor((width - tight) / 4), 1, 6);
  const notes = view.notes.map((text) => ({ text, style: dim }));
  return [...tableLines(rows, ruler, [2, 3, 4], gap), ...layOut(notes, width, ruler)];
}

/** Right and wrong are told in words as well as in colour. */
function told({ theme, messages }: Looks, question: QuestionResult): Paragraph[] {
  const { text, isMissed, answer, explanation, turns, everybody } = question;
  const { right, wrong } = messages.lesson;
  const width = theme.ruler.widest([right, wrong]) + 2;
  const lead = (word: string, color: string): Span[] => [
    { text: `  ${theme.ruler.padEnd(word, width)}`, style: { ...theme.ink(color), bold: true } },
  ];
  const isShown = isMissed || turns.some(({ isRight }) => isRight === undefined);
  const facts = [isShown && answer, everybody].filter(Boolean).join('   ');
  return [
    { text, style: isMissed ? theme.strong : undefined },
    ...turns.map(({ isRight, words }) => ({
      lead: isRight ? lead(right, 'green') : lead(isRight === false ? wrong : '', 'red'),
      text: words,
    })),
    ...(facts ? [{ lead: lead('', 'green'), text: facts, style: theme.accent }] : []),
    ...(explanation ? [{ lead: lead('', 'green'), text: explanation }] : []),
  ];
}

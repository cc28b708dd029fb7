import { indexOfMax, range } from '../../core/lists';
import type { Ratings } from '../../jobs/jobs';
import type { RaceMatch } from '../../match/race-match';
import type { Decision } from '../../race/action';
import { apply } from '../../race/apply';
import type { RaceEvent } from '../../race/events';
import { firstPiece } from '../../race/game';
import { decisions } from '../../race/options';
import type { RaceState } from '../../race/state';
import { rect, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import { describeDecision } from '../../text/describe-move';
import type { Messages } from '../../text/messages';
import type { Intention } from '../../view/board/shot';
import { stepsWalked } from '../../view/race/animation';
import type { BoardMap } from '../board/board-map';
import { piecePoint } from '../board/stances';
import { castOf, nameOf, seatColor } from '../board/tokens';
import { layOut, paintLines, type Line } from '../canvas/paragraphs';
import { bind, type Binding } from '../shell/intents';
import type { Looks } from '../shell/scene';

interface Option {
  readonly action: Decision;
  /** The digit that picks it: a piece's own number, or else its place in the list. */
  readonly number: number;
  /** What it would cause, up to the next fork. */
  readonly events: readonly RaceEvent[];
}

/** Where an option reads best if it has to be broken: after its name, or before its outcome. */
const JOINT = /(?<=[:：]) ?| ?(?=[(（])/;

/** A person's decision: a list of options, with the selected one's move shown on the board. */
export class Choice {
  readonly state: RaceState;
  private readonly options: readonly Option[];
  private worded: { messages: Messages; texts: readonly string[] } | undefined;
  private index = 0;
  private ratings: Ratings | undefined;

  constructor(
    private readonly looks: Looks,
    private readonly match: RaceMatch,
    private readonly decide: (action: Decision) => void,
  ) {
    const { game } = match;
    const state = (this.state = match.state);
    this.options = decisions(game, state).map((action, index) => {
      const events: RaceEvent[] = [];
      apply(game, state, action, events);
      const number = action.type === 'piece' ? action.piece - firstPiece(game, state.turn) : index;
      return { action, events, number: number + 1 };
    });
  }

  get isForced(): boolean {
    return this.options.length === 1;
  }

  confirm(): void {
    this.decide(this.options[this.index].action);
  }

  /** Shows what each option is worth, and selects the best. */
  showHint(ratings: Ratings): void {
    this.ratings = ratings;
    this.index = indexOfMax(ratings.options.map(({ worth }) => worth));
  }

  bindings(): Binding[] {
    const { hints } = this.looks.messages;
    const { length } = this.options;
    return [
      bind(
        ['up', 'down'],
        hints.select,
        (intent) => (this.index = (this.index + (intent === 'up' ? length - 1 : 1)) % length),
      ),
      bind('confirm', hints.confirm, () => this.confirm()),
      {
        ...bind('digit', undefined, (_, key) => this.pickNumber(Number(key))),
        options: {
          are: 'moves',
          list: () =>
            this.texts.map((words, index) => ({
              label: this.worthOf(index) + words,
              key: String(this.options[index].number),
              selected: index === this.index,
              run: () => void (this.index = index),
            })),
        },
      },
    ];
  }

  /** With its frame. */
  rowsIn(width: number): number {
    return this.blocks(width).flat().length + 2;
  }

  /** Options that do not fit scroll into view. */
  pane(area: Rect): PaneContent {
    const { theme, messages } = this.looks;
    const blocks = this.blocks(area.width);
    const needed = blocks.flat().length + 2;
    const position = needed > area.height ? `${this.index + 1}/${this.options.length}` : undefined;
    const name = nameOf(this.match, this.state.turn, this.looks);
    const { race, moves } = messages;
    const hasOdds = this.ratings && this.ratings.worths !== 'ranks';
    const pickPiece = castOf(this.match, this.looks).planes ? moves.pickPlane : race.pickPiece;
    const title = (this.state.waiting === 'piece' ? pickPiece : race.pickOption)(name);
    return {
      area,
      border: {
        title,
        note: position ?? (hasOdds ? messages.race.oddsNote : undefined),
        style: theme.ink(seatColor(this.match, this.state.turn)),
      },
      paint: (surface) => this.paintOptions(surface, blocks),
    };
  }

  /** What the selected option would do to the pieces, if it moves one that is picked. */
  intention(): Intention | undefined {
    const { action, events } = this.options[this.index];
    if (action.type !== 'piece') return undefined;
    const { piece } = action;
    const path = events.flatMap((event) =>
      event.type !== 'moved' || event.piece !== piece
        ? []
        : event.cause === 'roll'
          ? stepsWalked(event)
          : [event.to],
    );
    const victims = events.flatMap((event) =>
      event.type === 'sentBack' && event.cause !== 'retired' && event.piece !== piece
        ? [event.piece]
        : [],
    );
    return { piece, path, victims };
  }

  /** A click on a piece selects it. Another, or one on where it would land, moves it. */
  makeClickable(surface: Surface, map: BoardMap): void {
    const { game } = this.match;
    const { piece: selected, path } = this.intention() ?? {};
    if (selected === undefined || !path) return;
    const areaOf = (piece: number, step: number): Rect =>
      map.area(piecePoint(game, map.plan, piece, step));
    for (const piece of range(game.rules.pieces).map(
      (own) => firstPiece(game, this.state.turn) + own,
    ))
      surface.clickable(
        areaOf(piece, this.state.steps[piece]),
        () => this.clickPiece(piece),
        () => this.selectPiece(piece),
      );
    surface.clickable(areaOf(selected, path[path.length - 1]), () => this.click(this.index));
  }

  /** Of the pieces on one step only one is listed, and it stands for all of them. */
  private optionForPiece(piece: number): number {
    const { steps } = this.state;
    return this.options.findIndex(
      ({ action }) => action.type === 'piece' && steps[action.piece] === steps[piece],
    );
  }

  private pickNumber(number: number): void {
    const { game } = this.match;
    if (this.state.waiting !== 'piece') {
      if (number <= this.options.length) this.decide(this.options[number - 1].action);
    } else if (number <= game.rules.pieces)
      this.selectPiece(firstPiece(game, this.state.turn) + number - 1);
  }

  /** Without moving it, so that its route can be seen first. */
  private selectPiece(piece: number): void {
    const index = this.optionForPiece(piece);
    if (index >= 0) this.index = index;
  }

  private clickPiece(piece: number): void {
    const index = this.optionForPiece(piece);
    if (index >= 0) this.click(index);
  }

  private click(index: number): void {
    if (index === this.index) this.decide(this.options[index].action);
    else this.index = index;
  }

  private get texts(): readonly string[] {
    const { messages } = this.looks;
    if (this.worded?.messages !== messages) {
      const cast = castOf(this.match, this.looks);
      const texts = this.options.map(({ action }) =>
        describeDecision(this.state, action, cast, messages),
      );
      this.worded = { messages, texts };
    }
    return this.worded.texts;
  }

  private blocks(width: number): Line[][] {
    return this.texts.map((words, index) => this.linesOf(index, words, width - 2));
  }

  private linesOf(index: number, words: string, width: number): Line[] {
    const { theme } = this.looks;
    const selected = index === this.index;
    const style = selected ? theme.selected : {};
    const lead = [
      {
        text: `${selected ? theme.ruler.narrowed('▶') : ' '}${this.options[index].number} `,
        style,
      },
    ];
    const [flowing, jointed] = [words, words.replace(JOINT, '\n')].map((text) =>
      layOut([{ lead, text: this.worthOf(index) + text, style }], width, theme.ruler),
    );
    return jointed.length <= flowing.length ? jointed : flowing;
  }

  private worthOf(index: number): string {
    if (!this.ratings) return '';
    const { options, worths } = this.ratings;
    const best = index === indexOfMax(options.map(({ worth }) => worth));
    const chance =
      worths !== 'ranks'
        ? `${worths === 'exact' ? '' : '≈'}${(options[index].worth * 100).toFixed(1)}%`
        : '';
    return this.looks.messages.race.worth(chance, best);
  }

  private paintOptions(surface: Surface, blocks: readonly Line[][]): void {
    const selectedEnd = blocks.slice(0, this.index + 1).flat().length;
    let y = Math.min(0, surface.height - selectedEnd);
    blocks.forEach((lines, index) => {
      const row = surface.sub(rect(0, y, surface.width, lines.length));
      if (index === this.index) row.fill(row.bounds, this.looks.theme.selected);
      row.clickable(row.bounds, () => this.click(index));
      paintLines(
        row,
        lines.map((line) =>
          index === this.index
            ? line.map((span) => ({ ...span, style: this.looks.theme.selected }))
            : line,
        ),
      );
      y += lines.length;
    });
  }
}

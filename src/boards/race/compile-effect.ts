import { VERDICTS, type Effect } from '../../race/effect';
import { LIMITS } from '../format/limits';
import type { Wording } from '../format/problem';
import type { EffectDocument, EffectFields } from '../format/schema';
import type { Findings, Path } from '../source/findings';
import { suggest } from '../source/suggest';
import type { Track } from './compile-track';
import { orLengthen } from './longer-track';

const NO_EFFECT: Effect = { kind: 'all', effects: [] };
export const USUAL_ODDS = 0.7;
const FOR_OPPONENTS: readonly string[] = ['move', 'goto', 'skip', 'random'];

/** Turns written effects into the rules' own, checking what the schema cannot express. */
export class EffectCompiler {
  constructor(
    private readonly findings: Findings,
    /** Unknown while it has errors. */
    private readonly track: Track | undefined,
    private readonly canFlyAcross: boolean,
    private readonly decks: readonly string[],
  ) {}

  compile(written: EffectDocument, path: Path, depth = 1, onOpponent = false): Effect {
    if (depth > LIMITS.effectDepth) {
      this.findings.error(path, (words) => words.tooDeep(LIMITS.effectDepth));
      return NO_EFFECT;
    }
    if (Array.isArray(written)) {
      return { kind: 'all', effects: this.compileEach(written, path, depth, onOpponent) };
    }
    const [kind, ...others] = Object.keys(written);
    if (others.length > 0 || (kind === undefined && !this.findings.isSpoiled(...path))) {
      this.findings.error(path, (words) => words.oneEffect);
    } else if (onOpponent && kind !== undefined && !FOR_OPPONENTS.includes(kind)) {
      this.findings.error(path, (words) => words.notForOpponent(kind));
    }
    return this.compileOne(written, [...path, kind], depth, onOpponent);
  }

  /** The step, once it is known to be on the route. */
  step(step: number, path: Path): number {
    if (!this.track) return step;
    const finish = this.track.routes[0].length - 1;
    if (step > finish) {
      const beyond: Wording = (words) => words.stepBeyond(step, finish);
      this.findings.error(path, orLengthen(beyond, step + 1, this.track.stretches));
    }
    return step;
  }

  private compileEach(list: EffectDocument[], path: Path, depth: number, onOpponent: boolean) {
    return list.map((item, index) => this.compile(item, [...path, index], depth + 1, onOpponent));
  }

  private compileOne(
    written: EffectFields,
    path: Path,
    depth: number,
    onOpponent: boolean,
  ): Effect {
    const { move, goto, fly, skip, rollAgain, swap, say, opponent, random, choose, draw } = written;
    if (move !== undefined) return { kind: 'move', steps: move };
    if (draw !== undefined) return this.compileDraw(draw, path, depth);
    if (goto === 'origin') return { kind: 'origin' };
    if (goto !== undefined) return { kind: 'goto', step: this.step(goto, path) };
    if (fly) return this.compileFlight(fly, path);
    if (skip !== undefined) return { kind: 'skip', turns: skip };
    if (rollAgain) return { kind: 'rollAgain' };
    if (swap) return { kind: 'swap' };
    if (say !== undefined) return { kind: 'say', text: say };
    if (opponent)
      return { kind: 'opponent', effect: this.compile(opponent, path, depth + 1, true) };
    const options = random ?? choose;
    if (!options) return NO_EFFECT;
    const kind = random ? 'random' : 'choose';
    return { kind, options: this.compileEach(options, path, depth, onOpponent) };
  }

  private compileDraw(draw: NonNullable<EffectFields['draw']>, path: Path, depth: number): Effect {
    const { findings, decks } = this;
    const deck = typeof draw === 'string' ? draw : draw.deck;
    if (!decks.includes(deck) && !findings.isSpoiled('decks'))
      findings.error(path, (words) => words.noSuchDeck(deck, suggest(deck, decks), decks));
    if (typeof draw === 'string') return { kind: 'card', deck };
    const [pass, fail] = VERDICTS.map((key) =>
      this.compile(draw[key] ?? [], [...path, key], depth + 1),
    );
    return { kind: 'challenge', deck, options: [pass, fail], odds: draw.odds ?? USUAL_ODDS };
  }

  private compileFlight({ to, across }: NonNullable<EffectFields['fly']>, path: Path): Effect {
    if (across !== undefined) {
      this.step(across, [...path, 'across']);
      if (!this.canFlyAcross)
        this.findings.error([...path, 'across'], (words) => words.acrossNeeds);
    }
    return { kind: 'fly', step: this.step(to, [...path, 'to']), across };
  }
}

import type { SnakeDefinition } from '../boards/format/definition';

/** What a score is comparable with: the level as it is drawn, and every option. */
export interface RunTerms {
  readonly stepMs: number;
  readonly speedUp: boolean;
  readonly wrap: boolean;
  readonly foods: number;
  readonly bonus: boolean;
  readonly size: [width: number, height: number];
  /** Changes when a wall or the start does. */
  readonly layout: string;
}

/** The first snake's game, in the few facts that the records keep. */
export interface SnakeRun extends RunTerms {
  readonly score: number;
  /** Only on a level with goals. */
  readonly stars: number | undefined;
}

export function termsOf({ level, rules }: SnakeDefinition): RunTerms {
  const { stepMs, speedUp, wrap, foods, bonus } = rules;
  const marks = [level.head, level.length, ...level.walls.map(Number)];
  const layout = marks.reduce((hash, mark) => (Math.imul(hash, 31) + mark) >>> 0, 7).toString(36);
  return { stepMs, speedUp, wrap, foods, bonus, size: [level.width, level.height], layout };
}

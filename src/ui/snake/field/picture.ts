import type { SceneryName } from '../../../boards/format/art';
import type { SnakeDefinition } from '../../../boards/format/definition';
import {
  createField,
  DIRECTIONS,
  directionTo,
  type Direction,
  type Field,
} from '../../../snake/field';
import { initialSnakeState } from '../../../snake/start';
import { bonusOf, type Snake, type SnakeState } from '../../../snake/state';
import type { Spot } from '../../canvas/shapes';

export interface Flash {
  readonly kind: 'food' | 'bonus' | 'star' | 'crash';
  readonly seat: number;
  readonly cell: number;
  /** How far it has faded, from 0 to 1. */
  readonly share: number;
}

/** Everything that is seen on a field at one moment. */
export interface FieldPicture {
  readonly field: Field;
  readonly scenery: SceneryName;
  readonly state: SnakeState;
  /** While the snakes are on their way from the state before: how far, up to 1. */
  readonly glide?: { readonly from: SnakeState; readonly share: number };
  readonly flashes?: readonly Flash[];
  /** The editor's. A scrolling field keeps it in view, or else the first head. */
  readonly cursor?: number;
  onClick?(cell: number): void;
}

export function pictureOf(field: Field, state: SnakeState, scenery: SceneryName): FieldPicture {
  return { field, scenery, state };
}

/** A level before anybody plays on it. */
export function pictureAtStart({ level, rules, scenery }: SnakeDefinition): FieldPicture {
  const field = createField(level, rules.wrap);
  return pictureOf(field, initialSnakeState({ field, foods: 0, players: 1 }), scenery);
}

export function placeOf({ level }: Field, cell: number): Spot {
  return { x: cell % level.width, y: Math.floor(cell / level.width) };
}

export function strideOf(way: Direction): Spot {
  const turns = DIRECTIONS.indexOf(way);
  return { x: [0, 1, 0, -1][turns], y: [-1, 0, 1, 0][turns] };
}

export type Terrain = 'floor' | 'wall' | 'openEdge' | 'outside';

/** The frame lies at -1 and just past the last cell. It is open only where a snake gets through. */
export function terrainAt({ level, wrap }: Field, x: number, y: number): Terrain {
  const { width, height, walls } = level;
  if (x < -1 || y < -1 || x > width || y > height) return 'outside';
  const [isBeside, isAbove] = [x < 0 || x === width, y < 0 || y === height];
  if (!isBeside && !isAbove) return walls[y * width + x] ? 'wall' : 'floor';
  if (!wrap || (isBeside && isAbove)) return 'wall';
  const ends = isBeside ? [y * width, (y + 1) * width - 1] : [x, (height - 1) * width + x];
  return ends.some((cell) => walls[cell]) ? 'wall' : 'openEdge';
}

/** Where each crashed snake has struck, which may be on the frame. */
export function struckPlaces({ field, state }: FieldPicture): Spot[] {
  const { width, height } = field.level;
  return state.snakes
    .filter(({ crashed }) => crashed)
    .map(({ body, heading }) => {
      const [head, stride] = [placeOf(field, body[0]), strideOf(heading)];
      const [x, y] = [head.x + stride.x, head.y + stride.y];
      return terrainAt(field, x, y) === 'openEdge'
        ? { x: (x + width) % width, y: (y + height) % height }
        : { x, y };
    });
}

/** The ways from a part of a body to the parts next to it, the one towards the head first. */
export function linksOf(field: Field, body: readonly number[], index: number): Direction[] {
  return [index - 1, index + 1].flatMap((other) =>
    other in body ? (directionTo(field, body[index], body[other]) ?? []) : [],
  );
}

/** The step at which the head got where it is. Markings tied to it need no repainting. */
export function arrivalOf({ steps }: SnakeState, { crashed }: Snake): number {
  return steps - Number(crashed);
}

/** The bonus fruit, with the share of its time that is left. */
export function ripeBonus(state: SnakeState): { cell: number; left: number } | undefined {
  const bonus = bonusOf(state);
  return (
    bonus && { cell: bonus.cell, left: (bonus.until - state.steps) / (bonus.until - bonus.from) }
  );
}

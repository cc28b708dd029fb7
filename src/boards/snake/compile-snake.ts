import { createField, neighbour, WALL, type Direction, type SnakeLevel } from '../../snake/field';
import type { Goals } from '../../snake/goals';
import type { SnakeDefinition } from '../format/definition';
import { LIMITS } from '../format/limits';
import { SNAKE_SPEEDS, type SnakeDocument } from '../format/schema';
import type { Findings } from '../source/findings';

const HEADINGS: readonly Direction[] = ['down', 'right', 'up', 'left'];

export function compileSnake(
  document: SnakeDocument,
  defaultName: string,
  findings: Findings,
): SnakeDefinition | undefined {
  const rows = readRows(document.rows, findings);
  if (findings.isSpoiled('rows')) return undefined;
  const {
    wrap = false,
    foods = 1,
    stepMs = SNAKE_SPEEDS.usual,
    speedUp = false,
    bonus = false,
    foodsToWin,
    roundsToWin,
  } = document.rules ?? {};
  const inside = hasFrame(rows) ? rows.slice(1, -1).map((row) => row.slice(1, -1)) : rows;
  const cells = inside.join('');
  const unaimed: SnakeLevel = {
    width: inside[0].length,
    height: inside.length,
    walls: [...cells].map((cell) => cell === '#'),
    head: cells.indexOf('@'),
    heading: 'down',
    length: document.length ?? 3,
  };
  const field = createField(unaimed, wrap);
  const isOpen = (way: Direction): boolean => neighbour(field, unaimed.head, way) !== WALL;
  const heading = document.heading ?? HEADINGS.find(isOpen) ?? 'down';
  if (field.floor.length <= unaimed.length) {
    const headRow = rows.findIndex((row) => row.includes('@'));
    findings.error(['rows', headRow], (words) => words.noRoom);
  } else if (!isOpen(heading)) {
    findings.warn(['heading'], (words) => words.facingWall);
  }
  const { goals = [] } = document;
  checkGoals(goals, field.floor.length - unaimed.length, findings);
  return {
    game: 'snake',
    document,
    name: document.name || defaultName,
    description: document.description,
    author: document.author,
    order: document.order,
    level: { ...unaimed, heading },
    rules: { wrap, foods, stepMs, speedUp, bonus, foodsToWin, roundsToWin },
    goals,
    scenery: document.look?.scenery ?? 'meadow',
  };
}

function checkGoals(goals: Goals, room: number, findings: Findings): void {
  if (findings.isSpoiled('goals')) return;
  const falls = goals.findIndex((goal, index) => index > 0 && goal <= goals[index - 1]);
  const beyond = room > 0 ? goals.findIndex((goal) => goal > room) : -1;
  if (falls >= 0) findings.error(['goals', falls], (words) => words.goalsOrder);
  else if (beyond >= 0) findings.error(['goals', beyond], (words) => words.goalBeyond(room));
}

/** A ring of wall all round is the level's edge rather than a part of its field. */
export function hasFrame(rows: readonly string[]): boolean {
  const ends = [rows[0], rows[rows.length - 1]];
  return ends.every((row) => /^#+$/.test(row)) && rows.every((row) => /^#.+#$/.test(row));
}

/** A row as plain ASCII, also when it was typed with a Chinese input method. */
export function plainRow(row: string): string {
  return row
    .replace(/[＃＠．\u3000\u00a0]/g, (char) => char.normalize('NFKC'))
    .replaceAll('。', '.');
}

function readRows(written: readonly string[], findings: Findings): string[] {
  const { levelSide } = LIMITS;
  if (written.length > levelSide || written.some((row) => row.length > levelSide)) {
    findings.error(['rows'], (words) => words.levelTooLarge(levelSide));
    return [];
  }
  const rows = written.map(plainRow);
  let heads = 0;
  const strays = new Set<string>();
  rows.forEach((row, index) => {
    const path = ['rows', index];
    const offsetOf = (column: number): number => findings.offsetIn(path, column);
    const stray = /[^#@. ]/u.exec(row);
    if (stray) {
      // A wrong mark for walls is in every row, and once is enough to say so.
      if (!strays.has(stray[0]))
        findings.error(path, (words) => words.badLevelCell(stray[0]), offsetOf(stray.index));
      strays.add(stray[0]);
    } else if (row.length !== rows[0].length) {
      findings.error(path, (words) => words.raggedRow(row.length, rows[0].length));
    }
    for (const { index: column } of row.matchAll(/@/g)) {
      if (++heads === 2) findings.error(path, (words) => words.secondHead, offsetOf(column));
    }
  });
  if (heads === 0 && !findings.isSpoiled('rows')) findings.error(['rows'], (words) => words.noHead);
  return rows;
}

/** A level as the rows of a file, with its frame. */
export function framedRows({ width, height, walls, head }: SnakeLevel): string[] {
  const cells = walls.map((wall, cell) => (cell === head ? '@' : wall ? '#' : '.')).join('');
  const edge = '#'.repeat(width + 2);
  const inside = Array.from(
    { length: height },
    (_, y) => `#${cells.slice(y * width, (y + 1) * width)}#`,
  );
  return [edge, ...inside, edge];
}

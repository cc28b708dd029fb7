import { clamp } from '../../core/lists';
import { randomStream, type Random } from '../../core/random';
import { playersInteract, type RaceBoard } from '../../race/board';
import { minutesPerRoll } from '../../simulation/analyze';
import { quickestWin } from '../../simulation/quick-win';
import { triedOdds } from '../../simulation/tried-odds';
import { roughOdds, type RoughOdds } from '../../solver/rough-odds';
import type { MapFigures, Unmet } from '../../text/describe-order';
import type { RaceDefinition } from '../format/definition';
import type { RaceDocument } from '../format/schema';
import { compiledDraft } from './compiled-draft';
import type { Contents } from './contents';
import { isQuiz } from './lesson';
import { draftMap, type Recipe } from './order-draft';
import { lessonToOrder } from './order-lesson';
import { mostMinutes } from './order-range';
import { pickShape } from './order-shapes';
import { themeFor } from './order-themes';
import { tidyText } from './tidy-text';

export interface Order {
  readonly minutes: number;
  readonly players: number;
  readonly seed: string;
  readonly contents?: Contents;
}

export interface MadeMap extends MapFigures {
  /** The board's file. */
  readonly text: string;
}

/** Tighter than the 15% and 3 points that are promised, so that rounding cannot cross those. */
const TOLERANCE = { minutes: 0.1, beforeTiming: 0.07, chance: 0.029 };
/** The search ends after so many steps of track, so that it is the same on every machine. */
const EFFORT = 12_000;
const EFFORT_PER_DRAFT = 40;
const EFFORT_PER_TRIAL = 1000;
const LONGEST_GAME_IN_MEANS = 15;
/** A longer one looks crowded on a small screen. */
const LONGEST_LINE = 135;
const FEWEST_STEPS = 18;

/** With fewer turns each, a fair map is a matter of luck. */
const FEWEST_ROUNDS = 6.5;

/** A fair map that takes so many minutes, or else what could be had. */
export function makeToOrder(order: Order): MadeMap | Unmet {
  const most = mostMinutes(order.players);
  const tooLong = order.minutes > most;
  const made = !tooLong && make(order);
  if (made) return made;
  const usual = Math.ceil(FEWEST_ROUNDS * order.players * guessedPace(order));
  let least = tooLong ? usual : Math.max(usual, Math.floor(order.minutes) + 1);
  while (least <= most && !make({ ...order, minutes: least })) least *= 2;
  return { least: least <= most ? least : undefined, most };
}

function make(order: Order): MadeMap | undefined {
  const { contents } = order;
  if (!contents || !isQuiz(contents)) return search(order);
  const made = lessonToOrder({ ...order, contents });
  if (!made) return undefined;
  const { document, ...figures } = made;
  const players = { ...document.players, default: order.players };
  return { ...figures, text: tidyText(described({ ...document, players }, made.theme, order)) };
}

/** Minutes a roll, until a map has been timed. Cards take most of a game that has them. */
function guessedPace({ contents }: Order): number {
  return (contents && Object.keys(contents.decks).length > 0 ? 7.5 : 2.4) / 60;
}

/** Drafts maps until one passes. Each miss corrects the length, and an unfair one adds luck. */
function search(order: Order): MadeMap | undefined {
  const { minutes, players } = order;
  const random = randomStream(order.seed, 'order');
  let perRoll = guessedPace(order);
  let recipe = firstRecipe(order, minutes / perRoll / players, random);
  let layout = 0;
  for (let effort = EFFORT; effort > 0; effort -= EFFORT_PER_DRAFT + recipe.steps / 4) {
    const document = described(
      draftMap(recipe, randomStream(order.seed, `layout ${Math.floor(layout)}`)),
      recipe.theme.name,
      order,
    );
    const definition = compiledDraft(document, 'errors');
    const rough =
      definition &&
      roughOdds(definition.board, players, (minutes / perRoll / players) * LONGEST_GAME_IN_MEANS);
    if (!definition || !rough) {
      layout++;
      // Too many tiles for the track, or a wall of them.
      recipe = { ...recipe, steps: recipe.steps * 1.05 };
      continue;
    }
    const { board } = definition;
    const miss = ({ expectedRolls }: RoughOdds): number =>
      Math.abs((expectedRolls * perRoll) / minutes - 1);
    let odds = withLot(rough, board);
    let fair = unfairness(odds) < TOLERANCE.chance / (playersInteract(board) ? 1.4 : 1);
    // Timing a map costs more than solving it, so the last pace serves until a map looks right.
    if (fair && miss(odds) < TOLERANCE.beforeTiming) {
      perRoll = minutesPerRoll(board, players);
      if (miss(odds) < TOLERANCE.minutes && players > 1 && playersInteract(board)) {
        const tried = withLot(triedOdds(board, players), board);
        odds = tried;
        // Where games are too long to play many, the rough odds stand unless these refute them.
        fair = unfairness(tried) < Math.max(TOLERANCE.chance - tried.margin, tried.margin);
        effort -= EFFORT_PER_TRIAL;
      }
      if (fair && miss(odds) < TOLERANCE.minutes && isSound(document, definition)) {
        return {
          text: tidyText(document),
          theme: recipe.theme.name,
          cells: definition.shape.length,
          laps: document.track?.laps ?? 1,
          cards: Object.values(document.decks ?? {}).flat().length,
          expectedMinutes: odds.expectedRolls * perRoll,
          winProbability: odds.winProbability,
        };
      }
    }
    const expectedMinutes = odds.expectedRolls * perRoll;
    // A fair map keeps its kinds of tile for a few tries, so that its length can settle.
    layout += fair ? 0.25 : 1;
    const correction = clamp(minutes / expectedMinutes, 0.4, 2.5) ** 0.7;
    recipe = {
      ...recipe,
      steps: Math.max(FEWEST_STEPS, recipe.steps * correction),
      wildness: nextWildness(recipe, fair, correction, random),
    };
  }
  return undefined;
}

/** All go the same way on these maps, so a draw of who starts leaves the seats exactly equal. */
function withLot<Odds extends RoughOdds>(odds: Odds, { rules }: RaceBoard): Odds {
  if (rules.whoStarts !== 'drawn') return odds;
  return { ...odds, winProbability: odds.winProbability.map((_, __, all) => 1 / all.length) };
}

function unfairness({ winProbability: shares }: RoughOdds): number {
  return Math.max(...shares.map((share) => Math.abs(share - 1 / shares.length)));
}

function nextWildness({ wildness }: Recipe, fair: boolean, correction: number, random: Random) {
  if (fair) return correction < 1 ? wildness * 0.97 : wildness;
  // At the limit, it starts over: the wildest map is not always the fairest for its length.
  return wildness < 1 ? Math.min(1, wildness + 0.04) : 0.4 + random() * 0.5;
}

/** A long race gets laps or a smaller die, so that its track still fits a small screen. */
function firstRecipe({ players, contents, seed }: Order, rounds: number, random: Random): Recipe {
  const theme = themeFor(seed);
  // The winner of many is quicker than one player alone.
  const stepsWith = (sides: number): number => rounds * ((sides + 1) / 2) * (0.8 + players * 0.04);
  const circuit = stepsWith(4) > LONGEST_LINE || (stepsWith(6) > 110 && random() < 0.25);
  const dieSides = stepsWith(6) > (circuit ? 500 : 110) ? 4 : 6;
  const steps = Math.max(FEWEST_STEPS, stepsWith(dieSides));
  const shape = pickShape(random, circuit);
  return { theme, shape, circuit, dieSides, steps, wildness: random() * 0.25, contents };
}

function described(draft: RaceDocument, name: MapFigures['theme'], order: Order): RaceDocument {
  const { minutes, players } = order;
  return {
    $schema: '',
    name,
    description: {
      en: `${name.en}: made to take ${minutes} min for ${players === 1 ? 'one player' : `${players} players`}.`,
      zh: `${name.zh}：按 ${players} 人玩 ${minutes} 分钟定制。`,
    },
    players: { max: Math.max(4, players), default: players },
    ...draft,
  };
}

function isSound(document: RaceDocument, { board }: RaceDefinition): boolean {
  return quickestWin(board) === undefined && compiledDraft(document, 'warnings') !== undefined;
}

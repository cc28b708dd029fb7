import { clamp } from '../../core/lists';
import type { RaceRules } from '../../race/board';
import type { RaceDefinition } from '../format/definition';
import { LIMITS } from '../format/limits';
import type { RaceDocument, TileDocument } from '../format/schema';
import type { Findings } from '../source/findings';
import type { EffectCompiler } from './compile-effect';

const NEEDS = [
  ['thirdSix', 'rollAgainOn'],
  ['landOnStack', 'capture'],
  ['passStack', 'capture'],
  ['rollAgainOnCapture', 'capture'],
] as const;

export function compileRules(
  { rules = {}, tiles = {} }: RaceDocument,
  effects: EffectCompiler,
  findings: Findings,
): RaceRules {
  for (const [key, needed] of NEEDS) {
    if (rules[key] && !rules[needed] && !findings.isSpoiled('rules', needed)) {
      findings.error(['rules', key], (words) => words.needs(key, needed));
    }
  }
  const meeting = ['rules', 'landOnOpponent'];
  if (rules.capture && rules.landOnOpponent) {
    findings.error(meeting, (words) => words.excludes('landOnOpponent', 'capture'));
  }
  const { pieces = 1, homeToWin = pieces } = rules;
  if (homeToWin > pieces && !findings.isSpoiled('rules', 'pieces')) {
    findings.error(['rules', 'homeToWin'], (words) => words.tooFewPieces(homeToWin, pieces));
  }
  const compiled: RaceRules = {
    dice: rules.dice ?? 1,
    dieSides: rules.dieSides ?? 6,
    finish: rules.finish ?? 'clamp',
    landOnOpponent: rules.landOnOpponent && effects.compile(rules.landOnOpponent, meeting),
    chain: rules.chain ?? false,
    pieces,
    homeToWin: Math.min(homeToWin, pieces),
    launchOn: rules.launchOn ?? [],
    rollAgainOn: rules.rollAgainOn ?? [],
    rollAgainOnCapture: rules.rollAgainOnCapture ?? false,
    rollAgainOnHome: rules.rollAgainOnHome ?? false,
    thirdSix: rules.thirdSix ?? 'none',
    capture: rules.capture ?? false,
    landOnStack: rules.landOnStack ?? 'allBack',
    passStack: rules.passStack ?? 'free',
    afterWinner: rules.afterWinner ?? 'end',
    whoStarts: rules.whoStarts ?? 'first',
  };
  if (!findings.isSpoiled('rules', 'dice') && !findings.isSpoiled('rules', 'dieSides')) {
    checkRolls(compiled, tiles, findings);
  }
  return compiled;
}

function checkRolls(
  rules: RaceRules,
  tiles: Readonly<Record<string, TileDocument>>,
  findings: Findings,
): void {
  const [min, max] = [rules.dice, rules.dice * rules.dieSides];
  const possible = (roll: number): boolean => roll >= min && roll <= max;
  const check = (rolls: readonly number[] | undefined, ...path: string[]): void =>
    rolls?.forEach((roll, index) => {
      if (!possible(roll))
        findings.error([...path, index], (words) => words.impossibleRoll(roll, min, max));
    });
  for (const key of ['launchOn', 'rollAgainOn'] as const) check(rules[key], 'rules', key);
  for (const [key, { leaveOn }] of Object.entries(tiles)) check(leaveOn, 'tiles', key, 'leaveOn');
  if (new Set(rules.rollAgainOn.filter(possible)).size > max - min) {
    findings.error(['rules', 'rollAgainOn'], (words) => words.alwaysAgain);
  }
}

export function compilePlayers(
  { players = {}, track }: RaceDocument,
  findings: Findings,
): RaceDefinition['players'] {
  const seats = track?.starts?.length ?? LIMITS.players;
  const {
    min = 1,
    max = clamp(Math.max(min, players.default ?? 0), Math.min(seats, LIMITS.starts), seats),
  } = players;
  const usual = players.default ?? clamp(2, min, max);
  if (Math.max(min, max, usual) > seats && !findings.isSpoiled('track', 'starts')) {
    findings.error(['players'], (words) => words.tooFewStarts(seats));
  } else if (min > usual || usual > max) {
    findings.error(['players'], (words) => words.playersOrder);
  }
  return { min, max, default: usual };
}

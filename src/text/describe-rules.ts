import { finishStep, hasOwnSteps, type RaceBoard } from '../race/board';
import { describeEffect } from './describe-effect';
import type { Messages } from './messages';

/** A board's rules apart from its tiles, one sentence each. */
export function describeRules(board: RaceBoard, messages: Messages): string[] {
  const { rules: words, houseRules } = messages;
  const { rules } = board;
  const stacks = rules.capture && rules.pieces > 1;
  const rolls = rules.rollAgainOn.length > 0;
  const hasTiles =
    board.chanceTiles.length > 0 || board.routes.some(({ tiles }) => tiles.some(Boolean));
  return [
    words.goal(rules.pieces, rules.homeToWin, finishStep(board)),
    words.dice(rules.dice, rules.dieSides),
    rules.launchOn.length > 0 && words.launch(rules.launchOn),
    rolls && words.rollAgain(rules.rollAgainOn),
    rolls &&
      rules.thirdSix !== 'none' &&
      words.third(rules.rollAgainOn, houseRules.thirdSix.values[rules.thirdSix].rule),
    houseRules.finish.values[rules.finish].rule,
    rules.capture && words.capture,
    rules.rollAgainOnCapture && houseRules.rollAgainOnCapture.rule,
    rules.rollAgainOnHome && rules.homeToWin > 1 && houseRules.rollAgainOnHome.rule,
    stacks && houseRules.landOnStack.values[rules.landOnStack].rule,
    stacks && rules.passStack !== 'free' && houseRules.passStack.values[rules.passStack].rule,
    rules.landOnOpponent !== undefined &&
      words.meeting(describeEffect(rules.landOnOpponent, messages, { unsaid: true })),
    hasTiles && (rules.chain ? words.chain : words.noChain),
    hasOwnSteps(board) && words.ownSteps,
    rules.whoStarts === 'drawn' && words.drawnStart,
    rules.afterWinner === 'playOn' && houseRules.afterWinner.values.playOn.rule,
    rules.afterWinner === 'playOn' && rules.homeToWin < rules.pieces && words.sparePieces,
  ].filter((sentence) => sentence !== false);
}

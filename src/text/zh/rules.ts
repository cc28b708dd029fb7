import type * as en from '../en/rules';
import { or, turns } from './phrases';

export const effects: typeof en.effects = {
  forward: (steps) => `前进 ${steps} 格`,
  back: (steps) => `后退 ${steps} 格`,
  repeatRoll: '按点数再走一遍',
  toStart: (brief) => (brief ? '回起点' : '回到起点'),
  goto: (step) => `去第 ${step} 格`,
  fly: (step) => `飞到 ${step}`,
  flyAcross: (step) => `飞到第 ${step} 格，并撞回途经的棋子`,
  skip: (count) => `暂停${turns(count)}`,
  rollAgain: '再掷一次',
  swapBriefly: '交换位置',
  swap: (name) => (name ? `和 ${name} 交换位置` : '和对手交换位置'),
  rival: '对手',
  subject: (who, what) => (who === '对手' ? `${who}${what}` : `让 ${who} ${what}`),
  byLuck: (options) => `随机${options.join('／')}`,
  byChoice: (options) => options.join('，或'),
  inOrder: (parts) => parts.join('，'),
  bracket: (text) => `（${text}）`,
  named: (name, does) => `${name}：${does}`,
  quote: (text) => `「${text}」`,
  comma: '，',
  nothing: '无效果',
  safe: '不会被撞',
  hasMessage: '一句提示',
  oneOfMessages: (count) => `${count} 句提示中的一句`,
  linksOn: '通往前方',
  linksBack: '通往后方',
  linksBoth: '通往别处',
};

export const rules: typeof en.rules = {
  goal: (pieces, homeToWin, finish) =>
    pieces === 1
      ? `最先走到第 ${finish} 步的人获胜。`
      : `最先把 ${pieces} 枚棋子${homeToWin < pieces ? `中的 ${homeToWin} 枚` : '都'}送到终点（第 ${finish} 步）的人获胜。`,
  dice: (dice, sides) => `每回合掷 ${dice} 颗 ${sides} 面骰，掷几点走几步。`,
  launch: (rolls) => `掷出 ${or(rolls)}，棋子才能离开机场。`,
  rollAgain: (rolls) => `掷出 ${or(rolls)} 可以再掷一次。`,
  capture: '落在对手的棋子上（跳过去的也算），就把它撞回出发的地方。',
  meeting: '踩到对手时触发下面的「相遇」，格子上的机关不再生效。',
  chain: '被机关送到另一个机关上，会继续触发。',
  noChain: '被机关送到另一个机关上，不会再次触发。',
  sparePieces: '已经完成的玩家，其余棋子退出赛道。',
  ownSteps: '步数从各自的起点算起。',
};

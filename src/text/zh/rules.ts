import type * as en from '../en/rules';
import { or, turns } from './phrases';

export const effects: typeof en.effects = {
  forward: (steps) => `前进 ${steps} 格`,
  back: (steps) => `后退 ${steps} 格`,
  repeatRoll: '按点数再走一遍',
  toStart: (brief) => (brief ? '回起点' : '回到起点'),
  goto: (step) => `去第 ${step} 格`,
  toOrigin: '退回原处',
  toMoversOrigin: '去你原来的位置',
  card: '抽一张卡',
  challenge: (pass, fail) =>
    ['抽卡', pass && `过关${pass}`, fail && `没过${fail}`].filter(Boolean).join('，'),
  challengeBriefly: (pass = '不动', fail = '不动') => `过关${pass}，否则${fail}`,
  stop: '经过必须停下',
  leaveOn: (rolls) => `掷出 ${or(rolls)} 才能离开`,
  fly: (step) => `飞到 ${step}`,
  flyAcross: (step) => `飞到第 ${step} 格，并撞回途经的棋子`,
  skip: (count) => `停${turns(count)}`,
  rollAgain: '再掷一次',
  swapWithLeader: (brief) => (brief ? '和领先者换位' : '和最领先的对手交换位置'),
  swapBriefly: '交换位置',
  swap: (name) => (name ? `和 ${name} 交换位置` : '和对手交换位置'),
  rival: '对手',
  subject: (who, what) => (who === '对手' ? `${who}${what}` : `让 ${who} ${what}`),
  byLuck: (options) => `看运气，${options.join('或')}`,
  byChoice: (options) => options.join('，或'),
  inOrder: (parts) => parts.join('，再').replaceAll('再再', '再'),
  bracket: (text) => `（${text}）`,
  named: (name, does) => `${name}：${does}`,
  quote: (text) => `「${text}」`,
  comma: '，',
  nothing: '无效果',
  safe: '不会被撞',
  hasNotes: '踩到就念出来',
  hasMessage: '一个惊喜',
  oneOfMessages: (count) => `${count} 种惊喜之一`,
  linksOn: '带你前进',
  linksBack: '带你后退',
  linksBoth: '带你去别处',
};

export const rules: typeof en.rules = {
  goal: (pieces, homeToWin, finish) =>
    pieces === 1
      ? `全程 ${finish} 步，谁先到终点谁赢。`
      : `全程 ${finish} 步，谁先把 ${pieces} 枚棋子${homeToWin < pieces ? `中的 ${homeToWin} 枚` : '都'}送到家谁赢。`,
  dice(dice, sides) {
    const die = sides === 6 ? '骰子' : ` ${sides} 面的骰子`;
    return dice === 1
      ? `掷一颗${die}，几点就走几步。`
      : `掷${['两', '三', '四'][dice - 2] ?? ` ${dice} `}颗${die}，点数加起来是几就走几步。`;
  },
  drawnStart: '抽签决定谁先走。',
  launch: (rolls) => `掷出 ${or(rolls)}，棋子才能离开机场。`,
  rollAgain: (rolls) => `掷出 ${or(rolls)} 可以再掷一次。`,
  third: (rolls, rule) => `连续三次掷出 ${or(rolls)}：${rule}`,
  capture: '落在对手的棋子上（跳过去的也算），就把它撞回出发的地方。',
  meeting: (does) => `踩到对手：${does}。这时格子上的机关不起作用。`,
  chain: '机关可以连环触发：被送到另一个机关上，那个也算。',
  noChain: '被机关送到另一个机关上时，不再触发。',
  sparePieces: '已经完成的玩家，其余棋子退出赛道。',
  ownSteps: '步数从各自的起点算起。',
};

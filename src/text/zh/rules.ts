import type * as en from '../en/rules';

const or = (rolls: readonly number[]): string =>
  rolls.length === 1 ? `${rolls[0]}` : `${rolls.slice(0, -1).join('、')} 或 ${rolls.at(-1)}`;
const turns = (count: number): string => (count === 1 ? '一回合' : ` ${count} 回合`);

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

export const moves: typeof en.moves = {
  launch: '起飞',
  home: '终点',
  walk: (from, to) => `${from} → ${to}`,
  bounce: (from, to) => `${from} → 弹回 ${to}`,
  jump: (to) => `跳到 ${to}`,
  fly: (to) => `飞到 ${to}`,
  captures: (piece) => `撞回 ${piece}`,
  crashes: '自己也被撞回',
};

export const log: typeof en.log = {
  piece: (name, number) => `${name} #${number}`,
  rolls: (name, dice) => `${name} 掷出 ${dice.join('+')} 点`,
  and: (first, then) => `${first}，${then}`,
  does: (who, what) => `${who} ${what}`,
  lands: (step) => `走到 ${step}`,
  launches: '起飞',
  reachesFinish: '到达终点',
  bounces: (step) => `弹回到 ${step}`,
  bouncesOffStack: (step) => `碰上叠子，退到 ${step}`,
  forward: (steps, to) => `前进 ${steps} 格，到 ${to}`,
  back: (steps, to) => `后退 ${steps} 格，到 ${to}`,
  flies: (step) => `飞到 ${step}`,
  goesUp: (step) => `直达 ${step}`,
  goesDown: (step) => `退到 ${step}`,
  backToStart: '回到起点',
  needsLaunch: (rolls) => `走不了：掷出 ${or(rolls)} 才能起飞`,
  overshoots: (name) => `${name} 点数太大，原地不动`,
  blocked: '走不了：被叠子挡住了',
  tile: (label) => `${label}！`,
  meets: (other) => `踩到了 ${other}！`,
  swaps: (piece, other) => `${piece} 和 ${other} 交换位置`,
  sentBack: {
    capture: (piece, hangar) => `${piece} 被撞回${hangar ? '机场' : '起点'}`,
    crash: (piece) => `${piece} 撞上叠子，同归于尽`,
    thirdSix: (piece, hangar) => `${piece} 被罚回${hangar ? '机场' : '起点'}`,
  },
  mustSkip: (name, count) => `${name} 要暂停${turns(count)}`,
  skipped: (name) => `${name} 暂停一回合`,
  rollsAgain: (name) => `${name} 再掷一次`,
  thirdSix: '连续第三次了，本回合结束',
  chooses: (name, option) => `${name} 选择：${option}`,
  wins: (name) => `${name} 获胜！`,
  finishes: (name, place) => `${name} 获得${place}`,
};

export const rules: typeof en.rules = {
  goal: (pieces, finish) =>
    pieces === 1
      ? `最先走到第 ${finish} 步的人获胜。`
      : `最先把 ${pieces} 枚棋子都送到终点（第 ${finish} 步）的人获胜。`,
  dice: (dice, sides) => `每回合掷 ${dice} 颗 ${sides} 面骰，掷几点走几步。`,
  launch: (rolls) => `掷出 ${or(rolls)}，棋子才能离开机场。`,
  rollAgain: (rolls) => `掷出 ${or(rolls)} 可以再掷一次。`,
  capture: '落在对手的棋子上（跳过去的也算），就把它撞回出发的地方。',
  meeting: '踩到对手时触发下面的「相遇」，格子上的机关不再生效。',
  chain: '被机关送到另一个机关上，会继续触发。',
  noChain: '被机关送到另一个机关上，不会再次触发。',
  ownSteps: '步数从各自的起点算起。',
};

export const houseRules: typeof en.houseRules = {
  launchOn: {
    label: '起飞点数',
    detail: '掷出这些点数，棋子才能离开机场。按 J 可以自己输入。',
    prompt: (lowest, highest) => `请输入 ${lowest} 到 ${highest} 之间的点数，用空格隔开。`,
  },
  thirdSix: {
    label: '连掷三个 6',
    values: {
      movedBack: { name: '走过的棋子返回', rule: '连续掷出第三次时，前两次走过的棋子都要返回。' },
      forfeit: { name: '本回合作废', rule: '连续掷出的第三次不算，回合结束。' },
      allBack: { name: '全部棋子返回', rule: '连续掷出第三次时，还没到终点的棋子都要返回。' },
      none: { name: '不惩罚', rule: '连续掷出第三次也照常走。' },
    },
  },
  landOnStack: {
    label: '撞上叠子',
    values: {
      allBack: { name: '同归于尽', rule: '落在两枚以上的对手棋子上，双方都要返回。' },
      stackBack: { name: '只撞回叠子', rule: '落在两枚以上的对手棋子上，把它们全部撞回。' },
      blocked: { name: '不允许', rule: '不能落在两枚以上的对手棋子上。' },
    },
  },
  passStack: {
    label: '越过叠子',
    values: {
      free: { name: '可以越过', rule: '可以随意越过对手的叠子。' },
      bounce: { name: '反弹', rule: '碰上对手的叠子就掉头，把剩下的步数往回走。' },
      blocked: { name: '不允许', rule: '不能越过对手的叠子。' },
    },
  },
  finish: {
    label: '点数超过终点',
    values: {
      bounce: { name: '往回退', rule: '点数超过终点时，多几步就退几步。' },
      exact: { name: '原地不动', rule: '点数正好才能到终点，多了就不能走。' },
      clamp: { name: '也算到达', rule: '点数超过终点也算到达。' },
    },
  },
  afterWinner: {
    label: '有人获胜后',
    values: {
      end: { name: '游戏结束', rule: '第一个人到达终点，游戏就结束。' },
      playOn: { name: '继续争名次', rule: '有人获胜后，其他人继续比出名次。' },
    },
  },
};

import type * as en from '../en/log';
import { or, turns } from './phrases';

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
    retired: (piece) => `${piece} 退出赛道`,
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

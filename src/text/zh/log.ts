import type * as en from '../en/log';
import { turns } from './phrases';

const base = (hangar: boolean): string => (hangar ? '机场' : '起点');
const rounds = (count: number): string => `停${turns(count)}`;

export const moves: typeof en.moves = {
  pickPlane: (name) => `${name}：走哪架飞机？`,
  wins: '获胜',
  getsHome: '到家',
  captures: (pieces) => `撞回 ${pieces.join('、')}`,
  crashes: '同归于尽',
  takesOff: '起飞',
  enters: '出发',
  flies: '飞越捷径',
  walks: (steps) => `走${steps}步`,
  jumps: (steps) => `再跳${steps}格`,
  fallsBack: (steps) => `退${steps}格`,
  bounces: '弹回',
  swaps: (other) => `和 ${other} 换位`,
  misses: rounds,
  landsOn: (what) => `踩到 ${what}`,
  entersLane: '进入终点跑道',
  fromHome: (steps) => `离终点${steps}格`,
  stacks: '叠子',
  threatened: (rivals) => `可能被${rivals}个对手撞`,
  escapes: '脱离危险',
  gains: (piece, steps) => `${piece} ${steps > 0 ? '进' : '退'}${Math.abs(steps)}格`,
  outcome: (option, outcome) => `${option}（${outcome}）`,
};

export const log: typeof en.log = {
  does: (who, what) => `${who} ${what}`,
  then: '；',
  standIn: '托管：',
  starts: (name) => `抽签结果：${name} 先走`,
  rolled: (rolls) => `掷${rolls.join('、')}`,
  withRolls: (deeds, rolls) => `${deeds}（掷${rolls.join('、')}）`,
  landed: (step) => `走到${step}`,
  tookOff: '起飞',
  entered: '出发',
  gotHome: '到家',
  enteredLane: ['进入终点跑道', '进跑道'],
  bounced: (step) => [`弹回到${step}`, '弹回'],
  bouncedOffStack: (step) => [`碰上叠子，退到${step}`, '弹回'],
  jumped: (step) => [`跳到${step}`, '跳格'],
  flew: (step) => [`飞到${step}`, '飞越'],
  forward: (step) => `前进到${step}`,
  back: (step) => (step === 0 ? '退回起点' : `退到${step}`),
  needsLaunch: (rolls) => [`要掷${rolls.join('/')}才能走`, '走不了'],
  overshot: ['点数太大，走不了', '走不了'],
  blocked: ['被叠子挡住', '被挡住'],
  met: (other) => `踩到 ${other}`,
  swapped: (other) => `和 ${other} 换位`,
  captured: (pieces) => `撞回 ${pieces.join('、')}`,
  stopped: '被拦下',
  right: '答对了',
  wrong: '答错了',
  done: '完成了',
  notDone: '跳过了',
  crashed: '同归于尽',
  retired: (piece) => `${piece} 退出赛道`,
  thirdSix: (rolls) => `连掷三个${rolls.join('/')}`,
  sentBack: (piece, hangar) => `${piece} 被罚回${base(hangar)}`,
  mustSkip: (count) => `要${rounds(count)}`,
  skipped: '停一轮',
  rollsAgain: '再掷一次',
  chose: (option) => `选了「${option}」`,
  won: '获胜！',
  finished: (place) => `获得${place}`,
};

export const losses: typeof en.losses = {
  title: '刚才你吃亏了',
  ownTitle: '你的上一手',
  sharedTitle: '刚才谁吃了亏',
  earlier: (count) => `另有${count}条，见战况`,
  captured: (piece, by, step) => `${piece} 在第${step}格\n被 ${by} 撞回`,
  crashed: (piece, step) => `${piece} 在第${step}格撞上叠子，同归于尽`,
  thirdSix: (piece, step) => `连掷三次，${piece} 从第${step}格被罚回`,
  pushed: (piece, by, from, to) => `${piece} 被 ${by}\n从${from}格打退到${to}格`,
  swapped: (piece, by, from, to) => `${piece} 被 ${by}\n从${from}格换到${to}格`,
  delayed: (name, by, count) => `${by} 让 ${name} ${rounds(count)}`,
};

export const marks: typeof en.marks = {
  lastMove: '各方的上一步，用各自的颜色标出：从圆圈出发，沿小点走到带下划线的棋子',
  loss: '你被撞回、打退或换位的地方，掷骰子后消失',
};

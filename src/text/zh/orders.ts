import { grouped, percentage, roughly } from '../common/format';
import type * as en from '../en/orders';

export const orders: typeof en.orders = {
  minutes: (minutes) =>
    minutes < 1
      ? '按正常速度，真人玩一局不到 1 分钟。'
      : `按正常速度，真人玩一局约 ${roughly(minutes)} 分钟。`,
  quickWin: (rolls) => `注意：只掷${rolls === 1 ? '一' : '两'}次骰子就可能获胜。`,
  needsMinutes: '--players 和 --seed 用于定制棋盘，请同时加上 --minutes。',
  needsList: '加了 --minutes 时，--from 后面应是任务或题目清单，而不是棋盘。',
  badMinutes: '请填写分钟数，至少为 1。',
  made: (theme, cells, laps) =>
    `${theme}：${laps > 1 ? `每圈 ${grouped(cells)} 格，共 ${laps} 圈` : `共 ${grouped(cells)} 格`}。`,
  takes: (minutes, players) => `${players} 人玩约 ${roughly(minutes)} 分钟。`,
  chances: (worst, best) => `每人的胜率在 ${percentage(worst)} 到 ${percentage(best)} 之间。`,
  fewCards: (cards) => `清单只有 ${cards} 张卡，玩这么久会重复出现。`,
  seed: (seed) => `想再生成同一张，请加上 --seed ${seed}`,
  unmet: (minutes, players, least, most) =>
    `${
      minutes > most
        ? `${players} 人玩 ${grouped(minutes)} 分钟太长了。`
        : `${players} 人只玩 ${grouped(minutes)} 分钟，做不出公平的棋盘。`
    }可以定制 ${least} 到 ${most} 分钟。`,
  hopeless: (players) =>
    `用清单里的这些移动指令，做不出适合 ${players} 人的公平棋盘。请删掉一些移动指令，或者不指定时长。`,
  way: '按时长和人数定制',
  title: '定制棋盘',
  minutesField: '时长（分钟）',
  playersField: '人数',
  listField: '清单',
  noList: '无',
  entries: (count) => `${grouped(count)} 条`,
  otherList: '换一份清单',
  dropList: '不用清单',
  another: '换一张',
  keep: '就要这张',
  anotherKey: '换一张',
  keepKey: '就要这张',
  help: '选好时长和人数。生成的棋盘真人玩一局大约就是这么久，各座位的胜率也相差无几。加上任务或题目清单，它们就成了棋盘上的卡片。',
};

import type * as en from '../en/replay';

export const replay: typeof en.replay = {
  play: '播放',
  pause: '暂停',
  step: '单步',
  speed: '速度',
  jump: '跳转',
  leap: '跳十分之一',
  ends: '到开头或结尾',
  moments: '关键时刻',
  kinds: { capture: '撞回', lead: '反超', mistake: '失误' },
  rows: { capture: '撞回', lead: '反超', mistake: '失误' },
  titles: { capture: '撞回', lead: '领先易主', mistake: '失误' },
  none: {
    capture: '这一局没有人被撞回。',
    lead: '这一局没有人取得过领先。',
    mistake: '这一局没有可看的失误。',
  },
  roll: (roll) => `第 ${roll} 掷`,
  previous: '上一个',
  capture: (deed) => `${deed}。`,
  lead: (deed, leader) => (leader ? `${deed}。此后 ${leader} 最有胜算。` : `${deed}，取得领先。`),
  mistake: (name, taken, best) => `${name} 的胜率本可以有 ${best}，这样走只剩 ${taken}。`,
  played: '实走：',
  better: '更好：',
  jumpTitle: '跳转到',
  jumpPrompt: (last) => `请输入 0 到 ${last} 之间的数字。`,
};

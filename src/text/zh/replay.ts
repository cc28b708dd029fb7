import type * as en from '../en/replay';

export const replay: typeof en.replay = {
  play: '播放',
  pause: '暂停',
  step: '单步',
  speed: '速度',
  jump: '跳转',
  leap: '跳十分之一',
  ends: '到开头或结尾',
  jumpTitle: '跳转到',
  jumpPrompt: (last) => `请输入 0 到 ${last} 之间的数字。`,
};

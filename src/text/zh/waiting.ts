import type * as en from '../en/waiting';

export const waiting: typeof en.waiting = {
  for: (name) => `等 ${name} 回来`,
  goOnWithout: (name) => `让电脑替 ${name} 走`,
};

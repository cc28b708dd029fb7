import type * as en from '../en/snake-field';

export const snakeField: typeof en.snakeField = {
  score: '得分',
  best: '最高分',
  length: '长度',
  speed: '速度',
  goals: '吃到几个',
  you: '你',
  snake: '蛇',
  food: '食物',
  bonus: '奖励果',
  wall: '墙',
  openEdge: '可穿越',
  bonusIn: (foods) => `再吃 ${foods} 个`,
  seconds: (seconds) => `还剩 ${seconds} 秒`,
  log: {
    title: '记录',
    start: '祝你好运！',
    eaten: (foods) => `已吃 ${foods} 个`,
    bonus: (points) => `奖励果 +${points}`,
    round: (round, winner) => `第 ${round} 局：${winner}`,
    standIn: (round, name) => `第 ${round} 局电脑替 ${name} 走`,
    draw: '平局',
  },
};

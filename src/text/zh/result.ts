import type * as en from '../en/result';

export const result: typeof en.result = {
  wins: (name) => `${name} 获胜`,
  winner: '冠军',
  details: '走势',
  overview: '棋盘',
  standings: '名次',
  progress: '进度',
  rolls: '掷骰次数',
  luck: '运气',
  mistakes: '失误',
  face: (face) => `${face}点`,
  assisted: '（借助辅助）',
  chart: '胜率走势',
  soloChart: '进度走势',
  chartAxis: '掷骰次数',
  turningRoll: (roll, roller, winner, before, after) =>
    `转折点是第 ${roll} 次掷骰（${roller}）：${roller === winner ? '' : `${winner} 的`}胜率从 ${before} 升到 ${after}。`,
  explanation: [
    '运气：把你每次掷骰比平均结果多得或少得的胜率加在一起。',
    '失误：高手不会做出的选择；括号里是因此损失的胜率。',
    '1点 到 6点：你掷出每个点数的次数。',
    '用过悔棋、提示或自动驾驶的对局，会标为「借助辅助」。',
  ],
  again: '再来一局',
  mainMenu: '主菜单',
  toEditor: '回到编辑器',
  replay: '回放',
  export: '导出',
  exportPrompt: '要把这一局保存到哪里？别人用 flight-chess replay 文件名 就能观看。',
  exportExists: '这个名字已经被占用了，请换一个。',
  exported: (path) => `已导出到 ${path}`,
};

import { grouped, percentage } from '../common/format';
import type * as en from '../en/map-making';

export const editor: typeof en.editor = {
  title: '编辑器',
  about:
    '所有修改都直接改在文件的原文上，注释和排版都会保留。用别的编辑器保存后，这里也会立刻更新。',
  menu: '菜单',
  unsaved: '未保存',
  save: '保存',
  testPlay: '试玩',
  check: '检查',
  undo: '撤销',
  redo: '重做',
  done: '完成',
  refused: (problem) => `没有修改。${problem}`,
  noProblems: '没有发现问题。',
  saved: (path) => `已保存 ${path}`,
  rescued: (path) => `未保存的棋盘已另存为 ${path}`,
  rescuedElsewhere: (folder, path) => `无法写入 ${folder}，未保存的棋盘已另存为 ${path}`,
  lost: (code) => `棋盘上未保存的修改写不进任何位置（${code}），已经丢失。`,
  brokenOnDisk: '磁盘上的文件有错误，这里显示的是上一个正确的版本',
  changedOnDisk: '文件在磁盘上被改动了。保存时会让你选择保留哪个版本。',
  conflictTitle: '文件在磁盘上被改动了',
  conflict: '在你开始编辑之后，别的程序保存过这个文件。',
  keepEditing: '继续编辑',
  takeDisk: '载入磁盘上的版本（可以撤销）',
  overwrite: '用我的版本覆盖',
  leaveTitle: '有修改还没保存',
  saveAndLeave: '保存并离开',
  discard: '不保存，直接离开',
  name: '名称',
  description: '简介',

  along: '移动',
  across: '跳到上方或下方的路线',
  tenCells: '前后移动十格',
  place: '放置',
  remove: '移除',
  nextTile: '换机关',
  tiles: '手上的机关',
  tileKeys: 'Tab 切换  N 新建  E 修改',
  noTiles: '还没有机关。按 N 新建一个。',
  cell: (cell) => `第 ${cell} 格`,
  plainCell: '普通格',
  newTile: '新建机关',
  editTile: '修改机关',
  deleteTile: '删除这个机关',
  board: '棋盘设置',
  length: '格数',
  tileName: (number) => `机关${number}`,
  tileNamePrompt: '它在图例里叫什么名字？',
  tileExists: '已经有同名的机关了。',
  glyph: '图案',
  color: '颜色',
  effect: '效果',
  customEffect: '请在文件里修改',
  amount: '数值',
  message: '提示语',
  linkTo: '通往第几格',
  effects: {
    nothing: '无',
    forward: '前进',
    back: '后退',
    goto: '去指定的格子',
    skip: '暂停几回合',
    rollAgain: '再掷一次',
    swap: '和领先的对手交换',
    pushBack: '让领先的对手后退',
  },

  wall: '砌墙或拆墙',
  floor: '空地',
  penDown: '连续画',
  penUp: '停止画',
  head: '设为起点',
  headHere: '这里是蛇的起点。请先把起点移走。',
  level: '关卡设置',
  position: (x, y, under) => `第 ${y} 行第 ${x} 列：${under}`,
  width: '宽度',
  height: '高度',
  heading: '出发方向',
  headings: { up: '向上', right: '向右', down: '向下', left: '向左' },
  stepMs: '每步毫秒数',
};

export const colors: typeof en.colors = {
  red: '红色',
  green: '绿色',
  yellow: '黄色',
  blue: '蓝色',
  magenta: '洋红',
  cyan: '青色',
  orange: '橙色',
  purple: '紫色',
  pink: '粉色',
  brown: '棕色',
  white: '白色',
  gray: '灰色',
  black: '黑色',
};

export const starter: typeof en.starter = {
  track: '格子从 0 开始编号。想自己定形状，可以加上 path，如 R10 D2 L10 D2。',
  tiles: '可用的效果：move、goto、skip、rollAgain、swap、opponent、random、choose、say。',
  rows: '# 是墙，. 是空地，@ 是蛇的起点。',
  spring: '弹簧',
  mud: '泥潭',
  hole: '陷阱',
};

export const shelf: typeof en.shelf = {
  badId: '代号最多 40 个字符，只能用字母、数字、汉字、空格、- 和 _。',
  builtInId: (id) => `"${id}" 是内置棋盘，请换一个代号。`,
  takenId: (id, path) => `你已经有一张叫 "${id}" 的棋盘了：${path}`,
};

export const analysis: typeof en.analysis = {
  heading: (board, players) => `${board}，${players} 人`,
  exact: (states) => `按最佳走法精确计算（${grouped(states)} 个局面）`,
  simulated: (games, margin) => `模拟了 ${grouped(games)} 局，胜率误差 +/-${percentage(margin)}`,
  reasons: {
    dealt: '这张棋盘每局都重新生成，无法精确求解。',
    interaction: '互相影响的棋子太多，无法精确求解。',
    budget: '局面太多，或计算没有收敛，无法精确求解。',
  },
  seat: (seat, seats) =>
    seat === seats - 1 ? '最后走的' : seat === 0 ? '先走的' : `第 ${seat + 1} 个走的`,
  seatLabel: (seat) => `${seat} 号位`,
  even: (share) => `这张棋盘很公平：各座位的胜率都是 ${percentage(share)}。`,
  fair: (worst, best) =>
    `这张棋盘很公平：各座位的胜率在 ${percentage(worst)} 到 ${percentage(best)} 之间。`,
  unclear: (worst, best) =>
    `各座位的胜率在 ${percentage(worst, 0)} 到 ${percentage(best, 0)} 之间，但局数太少，可能只是偶然。`,
  unfair: (best, most, worst, least) =>
    `座位有影响：${best}胜率 ${percentage(most, 0)}，${worst}只有 ${percentage(least, 0)}。`,
  length: (mean, p10, p90) =>
    `平均每局掷 ${mean.toFixed(1)} 次骰子，八成的对局在 ${p10} 到 ${p90} 次之间。`,
  endless: (unfinished, games) =>
    `${grouped(games)} 局里有 ${grouped(unfinished)} 局迟迟不结束，已被中止。`,
  leftOut: '各项数据不含被中止的对局，实际对局会更长。',
  noFigures: '没有下完的对局，无法统计胜率、对局长度和落点。',
  partlySimulated: (ended, games, margin) =>
    `模拟了 ${grouped(games)} 局，下完 ${grouped(ended)} 局，胜率误差 +/-${percentage(margin)}`,
  noneEnded: (games) => `模拟了 ${grouped(games)} 局，没有一局下完`,
  winsBySeat: '各座位胜率',
  rollsLine: (mean, margin, median, min, exact) =>
    `每局掷骰次数：平均 ${margin === undefined ? mean.toFixed(5) : `${mean.toFixed(2)} +/-${margin.toFixed(2)}`}，中位数 ${median}，${exact ? '至少' : '见到的最少为'} ${min}`,
  lengthChart: '对局长度分布（%）',
  lengthAxis: '掷骰次数',
  landings: '落点分布',
  timesAGame: (times) => `每局 ${times.toFixed(2)} 次`,
  busiest: (cells) =>
    `最常落到的格子（每局次数）：${cells.map(([cell, times]) => `${cell}（${times.toFixed(2)}）`).join('、')}`,
  toCharts: '图表',
  toMap: '热力图',
  playersKey: '人数',
};

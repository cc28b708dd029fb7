import type * as en from '../en/menus';

export const keys: typeof en.keys = {
  space: '空格',
  enter: '回车',
  backspace: '退格',
  any: '任意键',
};

export const hints: typeof en.hints = {
  move: '移动',
  select: '选择',
  change: '更改',
  confirm: '确认',
  accept: '确定',
  cancel: '取消',
  back: '返回',
  menu: '主菜单',
  help: '帮助',
  scroll: '滚动',
  page: '翻页',
  more: '更多',
  on: '开',
  off: '关',
  enterNotJ: '按回车确认，或者接着输入',
  letGo: '请先停一下再按，才能继续。',
  working: '正在计算...',
  inputMethod: '输入法还开着。请切换到英文，或改用方向键、回车、空格和数字键。',
  keyboardLayout: (letter) =>
    `键盘打出的是「${letter}」。请切换到英文键盘布局，或改用方向键、回车、空格和数字键。`,
  tooLong: (most) => `没有加进去：一行最多 ${most} 个字。`,
  tooSmall: (wide, tall, has) =>
    `窗口太小了。\n需要 ${wide} 或 ${tall}，现在是 ${has}。\n游戏会等你回来。`,
};

export const menu: typeof en.menu = {
  tagline: '掷骰起飞，还能自己画地图',
  continue: '继续游戏',
  race: '飞行棋',
  snake: '贪吃蛇',
  together: '联机一起玩',
  records: '战绩',
  settings: '设置',
  help: '帮助',
  quit: '退出',
  codeMissing: '找不到游戏的部分文件，可能是刚更新过。请退出后重新启动。',
};

export const settings: typeof en.settings = {
  language: { label: '语言 / Language', detail: '带有译文的棋盘也会跟着切换。' },
  pace: { label: '节奏', detail: '' },
  autoRoll: { label: '自动掷骰', detail: '骰子自动掷，只在需要你拿主意的时候停下来。' },
  odds: { label: '实时胜率', detail: '下棋时显示每位玩家的获胜概率。' },
  theme: { label: '配色', detail: '选「自动」会跟随屏幕的深浅。' },
  glyphs: {
    label: '符号宽度',
    detail: '如果棋盘错位，说明终端把符号画成了两列宽，请试试「全角」或「纯 ASCII」。',
  },
  pictures: {
    label: '图片',
    detail: '终端支持 Sixel 或 kitty 图形时，棋盘显示为图片，否则用字符画出。',
  },
  pictureModes: { auto: '自动', off: '关' },
  mouse: { label: '鼠标', detail: '关掉以后，可以照常选中和复制文字。' },
  sample: '效果预览',
  paces: { manual: '手动', normal: '正常', fast: '快速', instant: '即时' },
  paceDetails: {
    manual: '每次掷骰、每次走棋都等你按键，电脑也一样。',
    normal: '棋子一格一格地走，电脑自己行动。',
    fast: '和「正常」一样，但快三倍。',
    instant: '没有动画。',
  },
  themes: { auto: '自动', dark: '深色', light: '浅色', colorblind: '色盲友好' },
  glyphModes: { auto: '自动', narrow: '半角', wide: '全角', ascii: '纯 ASCII' },
};

export const help: typeof en.help = {
  title: '帮助',
  keys: '按键',
  inputMethod: '开着中文输入法时，方向键、回车、空格和数字键照样能用。',
  menusTitle: '菜单',
  digits: '按编号直接选择',
  anywhere: '查看当前画面的规则和按键',
  raceTitle: '飞行棋',
  race: '每张棋盘都有自己的机关和规则。游戏会自动存档，随时可以离开。',
  snakeTitle: '贪吃蛇',
  snake: '连按的转向会依次执行，快速掉头也不怕。',
  mapsTitle: '自制地图',
  maps: '在棋盘列表里选「新建棋盘」，或在某张棋盘上按 E 编辑它的副本。朋友给的棋盘，把文件拖进列表就能导入。棋盘就是 JSON 文件，用任何编辑器保存后，预览都会立刻更新。',
};

export const picker: typeof en.picker = {
  play: '开始',
  actions: '操作',
  edit: '编辑',
  copy: '复制',
  new: '新建',
  analyze: '分析',
  editItem: '编辑',
  editCopyItem: '编辑副本',
  copyItem: '复制',
  analyzeItem: '分析',
  newBoard: '新建棋盘',
  fromStarter: '从示例棋盘改起',
  fromBlank: '从空白赛道画起',
  newDetail: '你的棋盘保存在这个文件夹里：',
  idPrompt: '给棋盘起个名字，文件也按它命名。',
  copyPrompt: '将要编辑的是一份副本。给棋盘起个名字，文件也按它命名。',
  created: (path) => `已创建 ${path}`,
  renameItem: '重命名',
  renamePrompt: '给棋盘起个新名字，文件也按它命名。以往的战绩仍记在旧名字下。',
  renamed: (path) => `已重命名为 ${path}`,
  exportItem: '导出',
  exportPrompt: '副本存到哪个文件或文件夹？整张棋盘都在这一个文件里。',
  exported: (path) => `已导出到 ${path}`,
  delete: '删除',
  deleteItem: '删除',
  deleteTitle: (id) => `删除 ${id}？`,
  deleteWarning: (path) => `删除后无法恢复。存档和战绩会保留。\n${path}`,
  keepBoard: '保留',
  deleteForGood: '删除这个文件',
  deleted: (path) => `已删除 ${path}`,
  author: (name) => `作者：${name}`,
  mendFirst: (path) => `这张棋盘有错误，改好之后才能玩：${path}`,
  raceFacts: (min, max, cells, pieces) =>
    `${min === max ? min : `${min}-${max}`} 人，${cells} 格${pieces > 1 ? `，每人 ${pieces} 枚棋子` : ''}`,
  snakeFacts: (width, height, speed) => `${width}×${height} 格，速度：${speed}`,
};

import { grouped } from '../common/format';
import type * as en from '../en/lists';

const counted = (count: number, noun: string): string[] =>
  count === 0 ? [] : [`${grouped(count)} ${noun}`];
const quoted = (names: readonly string[]): string => names.map((name) => `“${name}”`).join('、');

export const lists: typeof en.lists = {
  understood: (tasks, questions, moves) =>
    [
      ...counted(tasks, '个任务'),
      ...counted(questions, '道题'),
      ...counted(moves, '个移动指令'),
    ].join('，'),
  inSheet: (sheet, remark) => `工作表“${sheet}”：${remark}`,
  inRows: (runs, _count, remark) => `第 ${runs.join('、')} 行：${remark}`,
  heading: (row, text) => `第 ${row} 行：当作标题，不做成卡片：“${text}”`,
  leftOut: (row, part, text) => `第 ${row} 行：是${part}，不做成卡片：“${text}”`,
  parts: { section: '小标题', fields: '填写栏', explanation: '解析' },
  header: (row, names) => `第 ${row} 行：当作表头：${quoted(names)}`,
  unusedColumns: (names) => `没有用到的列：${quoted(names)}`,
  unusedKeys: (names) => `没有用到的字段：${quoted(names)}`,
  guessedQuiz: '没有表头，已按题目和答案来读各列。',
  lastColumnUnused: '答案后面的一列没有用到。',
  fromZero: '答案的序号从 0 数起。',
  answersAdded: '答案都不在选项里，已把答案加进各题的选项。',
  hiddenSheet: '是隐藏的，已跳过。',
  noteSheet: '像是说明，已跳过。要用它，请加上“任务”这样的表头。',
  rowsTaken: (count) => `读到 ${grouped(count)} 条。`,
  quote: (text) => quoted([text]),
  done: {
    answerHidden: '答案已和题目分开，答完才显示。',
    answerKey: '已按题号当作各题的答案。',
  },
  doubts: {
    partlyMove:
      '当作任务，只显示文字，棋子不会动。想让棋子真的走，请把“后退2格”“交换位置”这样的指令单独写一行。',
    outOfRange: '当作任务，只显示文字，棋子不会动。格数或轮数只能是 1 到 20。',
    endAsAnswer: '前后都是题目，所以把结尾当作答案藏了起来。如果那只是备注，请写在问号前面。',
    shownWhole:
      '当作任务，整行都会给大家看到，里面有答案也不例外。要藏起答案，请把它移到最后，写成“问题？答案：某某”。',
    nextAsAnswer: '当作上一行的答案藏了起来。如果它是任务，请加上编号或符号。',
    nextAsTask: '当作任务，但也可能是上一行的答案。如果是答案，请在前面加上“答案：”。',
    loneOption: '后面没有 B 选项，所以当作答案，而不是第一个选项。',
    strayKey: '这些答案和上面的题号对不上，已照原样做成卡片。',
    questionGoesOn: '已接在上一行的题目后面。',
    repeated: '和前面的卡片重复，都保留了。',
    continued: '有缩进，已接在上一个任务后面。',
    unmarked: '和其他行不同，没有编号或符号，已单独当作一个任务。',
    severalInOne: '可能写了几个任务，现在算作一个。请每行写一个。',
    severalLines: '一个单元格里有几行字，算作一张卡片。',
    joined: '有几个单元格，已合成一张卡片。加上“任务”这样的表头就能指定一列。',
    onlyNumber: '只有编号或符号，已跳过。',
    noText: '没有任务或题目，已跳过。',
    formula: '公式出错，或者没有保存结果。',
    answerAsText: '答案既是一个选项的内容，又是另一个的序号，已按内容理解。',
    answerAsPlace: '答案既是一个选项的内容，又是另一个的序号，已按序号理解。',
    twinOptions: '有重复的选项，只留了一个。',
    noAnswer: '没有答案，改由玩家判断对错。',
    strayAnswer: '答案不在选项里，改由玩家判断对错。',
    optionCount: '选项不是 2 到 6 个，改由玩家判断对错。',
  },
  empty: '清单里没有任务、题目或移动指令。请每行写一条。',
  tooLong: (entries, megabytes) =>
    `清单超过了 ${grouped(entries)} 条或 ${megabytes} MB 的上限。请分成几张棋盘。`,
  workbookTooLarge: (megabytes) =>
    `工作簿本身或解压后超过了 ${megabytes} MB 的上限。请把清单所在的工作表另存为 CSV。`,
  brokenWorkbook: '工作簿已损坏。请重新保存为 .xlsx 或 CSV。',
  otherFormat: '这种文件不能当作清单来读。请另存为纯文本、CSV 或 .xlsx，不要加密码。',
  openQuote: (row) => `第 ${row} 行：引号没有闭合。请补上或删掉。`,
  extraCells: (row) =>
    `第 ${row} 行有一格没有对应的表头。请给这一列加上表头，或给带逗号的文字加上引号。`,
  notACard: (row) => `第 ${row} 行：卡片要写成一段文字，或 { "question", "options", "answer" }。`,
  way: '用任务或题目清单生成',
  title: '用清单生成',
  prompt:
    '把清单粘贴到这里：每行一个任务，也可以是带答案的题目，或从表格里复制的单元格。例如：\n\n问：什么动物鼻子最长？\n答：大象\n唱一首歌\n\n也可以把文件拖进来，或输入路径（.txt、.csv、.xlsx、.json）。',
  pasteKept: (lines) =>
    `刚才粘贴的 ${grouped(lines)} 行还在。按回车继续用它；重新粘贴或输入路径就会换掉它。`,
  noSuchFile:
    '找不到这个文件。请检查路径，或直接粘贴清单（至少两行）。想逐条输入任务，请选“从空白赛道画起”，再按 K。',
  notAList: '这不是清单，可能是棋盘或文件夹。',
  pasteTooLong: '内容太长，不能粘贴。请存成文件，再输入它的路径。',
  understoodTitle: '你的清单',
  make: '生成棋盘',
  setMinutes: '选择时长',
  use: '使用这份清单',
  description: (counts, title) => `${counts}，来自清单${title === undefined ? '' : `“${title}”`}。`,
  moves: (kinds) => `移动指令（会变成格子）：${kinds.join('、')}`,
  decks: { tasks: '任务', questions: '题目' },
  asked: (question, answer) => (answer ? `${question} → ${answer}` : question),
  more: (count) => `还有 ${grouped(count)} 条`,
  newBoard: {
    race: '有四种做法，做好的棋盘都能接着修改。',
    snake: '从一个小关卡开始，在编辑器里画墙。',
    list: '粘贴进来，就成了棋盘上的卡片。',
    starter: '自带几个机关，在编辑器里随意改。',
    blank: '每个机关都由你来摆。',
    order: '想玩多久就做多长，人人机会相当。',
  },
  tiles: {
    task: '任务',
    question: '答题',
    forward: '顺风',
    back: '逆风',
    skip: '休息',
    restart: '龙卷风',
    again: '幸运骰',
    swap: '换位',
  },
};

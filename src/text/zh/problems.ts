import type { problems as english } from '../en/problems';

const quoted = (words: readonly string[]): string => words.map((word) => `"${word}"`).join('、');
const didYouMean = (guess: string | undefined, otherwise: string): string =>
  guess === undefined ? otherwise : `是不是想写 "${guess}"？`;

export const problems: typeof english = {
  warning: '警告',

  notFound: '找不到这个文件。请检查路径。',
  notAFile: '这不是文件。请指定一个棋盘文件。',
  unreadable: (reason) => `无法读取文件（${reason}）。请检查文件权限。`,
  tooLarge: (limit) => `文件超过了 ${limit} 的上限。请把它改小一些。`,
  unknownEncoding: '这不是认得出编码的文本。如果它本该是文本，请另存为 UTF-8。',
  eitherEncoding: (used, other) =>
    `文件里的字太少，分不清是 ${used} 还是 ${other} 编码，已按 ${used} 读取。请另存为 UTF-8。`,
  otherGame: '文件现在是另一种游戏了。请退出编辑器后重新打开。',
  empty: '文件是空的。最简单的棋盘是 { "track": { "length": 30 } }。',

  notABoard:
    '这不是棋盘文件。棋盘要写成 JSON，如 { "track": { "length": 30 } }；可以用 "flight-chess new 名字" 新建一个。',
  binary: '这不是文本文件，不能当棋盘用。棋盘要存成纯文本，文件名如 swamp.json。',
  richText: '这是富文本（RTF）文件。请另存为纯文本；在“文本编辑”里选“格式 > 制作纯文本”。',
  webPage: '这是网页或 XML，不是棋盘。如果是从网站上保存的，请改为下载原始文件（Raw）。',
  gameRecord: '这是对局记录，不是棋盘。可以用 "flight-chess replay 文件" 回放。',
  levelNamedJson: '这是用字符画的贪吃蛇关卡，不是 JSON。请把扩展名改成 .nsnake。',
  noOuterBraces: '棋盘要以 { 开头、以 } 结尾。请在这前面补上 {；末尾如果缺 }，也请补上。',
  textBeforeBoard: '棋盘前面有多余的内容。请删掉第一个 { 之前的部分，或在这些行的开头加上 //。',

  curlyQuote: (quote) => `${quote} 是中文引号。请切换到英文输入，改用直引号 "。`,
  singleQuote: '这里用了单引号。请改用双引号，如 "text"。',
  unquoted: (word) => `${word} 没有加引号。请写成 "${word}"。`,
  strayCharacter: (char) => `这里不该出现 ${char}。请删掉它。`,
  enumerationComma: '顿号不能用来分隔数值。请改用逗号。',
  hashComment: '注释要以 // 开头，不能用 #。',
  missingComma: '这后面少了一个逗号。请补上。',
  missingColon: '键和值之间少了冒号。请补上。',
  missingKey: '这里应该是带双引号的键。请补上，或删掉多余的逗号。',
  missingValue: '这里缺少一个值。请补上，或删掉多余的逗号。',
  missingBracket: (bracket) => `缺少结尾的 ${bracket}。请补上。`,
  unclosedBracket: (opener, line, closer) =>
    `第 ${line} 行的 ${opener} 没有闭合。请在这里补上 ${closer}。`,
  spareBracket: (bracket) => `这里多了一个 ${bracket}。请删掉它。`,
  innerQuote: '文字里的引号前面要加反斜杠，如 "大声说\\"你好\\""。',
  numberRange: (range, numbers) => `不支持 ${range} 这样的范围写法。请把数字逐个写出：${numbers}。`,
  semicolon: '分号不能用来分隔数值。请改用逗号。',
  equalsSign: '键和值之间要用冒号，不能用等号。',
  textAfterEnd: '棋盘到这里已经结束了。请删掉这部分，或删掉前面多余的 }。',
  openString: '这段文字缺少结尾的引号。请在文字末尾补上 "。',
  openComment: '这段注释没有结束。请用 */ 收尾。',
  badEscape: '文字里的反斜杠要写两遍：\\\\。',
  badNumber: '这不是数字。请写成 12 或 0.05 这样的形式。',
  controlCharacter: '这段文字里有制表符或其他控制字符。请删掉它。',

  newerFormat: (format) => `这个棋盘是第 ${format} 版格式，需要更新的 flight-chess。请升级游戏。`,
  unknownKey: (key, guess, known) =>
    `不认识的键 "${key}"。${didYouMean(guess, `这里可用的键有 ${quoted(known)}。`)}`,
  misplacedKey: (key, home) => `这里不能写 "${key}"。是不是想把它放进 "${home}" 里？`,
  keyOfOtherGame: (key, game) => `"${key}" 属于另一种游戏。请删掉它，或写上 "game": "${game}"。`,
  repeatedKey: (key) => `键 "${key}" 重复了。请删掉其中一个，或给它改名。`,
  missingField: (key) => `这里缺少 "${key}"。请补上。`,
  kinds: {
    number: '数字',
    string: '带引号的文字',
    boolean: ' true 或 false',
    array: '用 [ ] 括起的列表',
    object: '用 { } 括起的一组设置',
  },
  wrongKind: (key, kinds, example) => `"${key}" 必须是${kinds.join('，或')}，如 ${example}。`,
  wrongEntry: (key, kinds, example) =>
    `"${key}" 的每一项都必须是${kinds.join('，或')}，如 ${example}。`,
  outOfRange: (key, value, min, max, whole) =>
    `${value} 超出了 "${key}" 的范围。请填 ${min} 到上限 ${max} 之间的${whole ? '整数' : '数'}。`,
  unknownWord: (key, word, guess, known) =>
    `"${key}" 不能是 "${word}"。${didYouMean(guess, `可选的值有 ${quoted(known)}。`)}`,
  onlyTrue: (key) => `"${key}" 只能是 true。请写成 "${key}": true，不需要的话就删掉它。`,
  listLength: (key, min, max) =>
    max === undefined
      ? `"${key}" 是空的。请至少写一项。`
      : `"${key}" 至少要有 ${min} 项，上限是 ${max} 项。`,
  notACell: (key) => `"${key}" 不是格子。请用格子的编号作键，如 "4"。`,
  notARoll: (key) => `"${key}" 不是点数。请用点数作键，如 "6"；"faces" 的第一面是 "1"。`,
  noWords: '这段文字没有内容。请写上 "en" 或 "zh"，也可以都写。',
  badGlyph: '图案只能占一到两列。请用一个汉字或符号，或两个字母。',
  badColor: (color, guess, known) =>
    `"${color}" 不是颜色。${didYouMean(guess, `请用 "#rrggbb"，或 ${quoted(known)} 之一。`)}`,
  playersOrder: '人数必须满足 min ≤ default ≤ max。请修改其中一个。',

  oneEffect: '一个效果只能有一个键。多个效果请写成列表：[{ … }, { … }]。',
  tooDeep: (limit) => `效果嵌套超过了 ${limit} 层的上限。请减少层数。`,
  notForOpponent: (kind) =>
    `"${kind}" 不能用在对手身上。请用 move、goto、skip、random 或它们的列表。`,
  stepBeyond: (step, finish) => `第 ${step} 步已经过了终点。请填 0 到 ${finish}。`,
  lengthFor: (length) => `格子从 0 数起，要保留这个数字，请把 "length" 改成 ${length}。`,
  acrossNeeds: '"across" 需要 "capture": true，并且起点是两个、四个或六个。请补上，或删掉它。',

  noTrack: '路线需要 "length" 或 "path"。请补上，如 "track": { "length": 30 }。',
  badPath: (piece) =>
    `路径里不能写 "${piece}"。请用 R、L、U、D（或 UR、UL、DR、DL）加步数，如 "R10 D2"。`,
  pathCrosses: (cell, earlier) =>
    `路径和自己交叉了：第 ${cell} 格压在第 ${earlier} 格上。请修改步数，或缩短路线。`,
  loopOpen: (key, gap) => `"${key}" 需要闭合的环路，但路径没有回到起点。请在末尾加上 "${gap}"。`,
  loopLength: (cells) => `按这个长度，环路无法闭合。请把 "length" 改成 ${cells}，或删掉它。`,
  needs: (key, needed) => `"${key}" 需要配合 "${needed}" 使用。请补上，或删掉 "${key}"。`,
  excludes: (key, other) => `"${key}" 不能和 "${other}" 同时使用。请删掉其中一个。`,
  routeTooLong: (limit) => `路线超过了 ${limit} 步的上限。请缩短它。`,
  repeatedStart: (cell) => `有两个座位都从第 ${cell} 格出发。请给每个座位不同的起点。`,
  tooFewStarts: (starts) => `玩家比起点多。请增加起点，或把人数限制在 ${starts} 人以内。`,
  onePerStart: (key, starts) => `"${key}" 需要 ${starts} 条路径，每个起点一条。`,
  padPath: '起飞点是紧挨起点的一格。请只写一步，如 "L1"。',
  unevenLanes: '各条终点跑道长短不一。请改成一样长。',
  overlap: '这条路径压到了棋盘上的其他格子。请修改方向或步数。',
  impossibleRoll: (roll, min, max, tile) =>
    `骰子掷不出${tile ? `机关 "${tile}" 用到的` : ''} ${roll} 点。请填 ${min} 到 ${max}。`,
  tooFewPieces: (homeToWin, pieces) =>
    `每人只有 ${pieces} 枚棋子，不可能有 ${homeToWin} 枚到达终点。请调低 "homeToWin"，或调高 "pieces"。`,
  onePerSide: (sides) =>
    `这里的骰子有 ${sides} 面。请在 "faces" 里给每一面写一个名字，或删掉 "dieSides"。`,
  partnersNeedStarts: '"partners" 需要有四个或六个 "starts" 的环形路线。请补上，或删掉它。',
  partnersNeedAll: (starts) =>
    `使用 "partners" 时每个起点都要有人。请把 "max" 改成 ${starts}，或删掉它。`,
  exitNeverTaken: (roll) =>
    `"leaveOn" 里没有 ${roll}，这个出口永远用不上。请把它加进去，或删掉这个出口。`,
  pointlessHomeBonus: '第一枚棋子到终点就赢了，"rollAgainOnHome" 永远用不上。请删掉它。',
  alwaysAgain: '每个点数都能再掷一次，就永远轮不到别人了。请删掉一个点数。',

  cellBeyond: (cell, last) => `第 ${cell} 格不在路线上。请填不超过 ${last} 的格子，或加长路线。`,
  tileOnEnd: (cell, last) =>
    `第 ${cell} 格是${cell === 0 ? '起点' : '终点'}，不能放${cell === 0 ? '没有 "exits" 的' : ''}机关。请填 1 到 ${last}。`,
  twoTiles: (cell, first, second) =>
    `第 ${cell} 格上有两个机关："${first}" 和 "${second}"。请移走一个。`,
  linksOnLoop: '"links" 只能用于单程路线。环路上请用 "atStep" 加 "goto" 效果。',
  chancesOver: (total) => `各个 "chance" 加起来是 ${total}。请让总和不超过 1。`,

  walled: (step) => `从第 ${step} 步无法到达终点：掷几点都过不了这里。请删掉或移走一个机关。`,
  unreachableFinish: (step) =>
    `从第 ${step} 步无法到达终点：掷几点都不能正好走到。请改用 "finish": "clamp"，或换骰子。`,
  tooIntricate: '效果太复杂，无法确认每局都能结束。请简化一些。',
  absurdlyLong: (rolls) => `一局太久了：每人要掷 ${rolls} 次以上。请缩短路线，或减轻惩罚。`,
  endlessWhenFull: (players, rolls) =>
    `${players} 个人玩时几乎结束不了：每人要掷 ${rolls} 次以上。请减轻吃子和惩罚，或调低 "players" 里的 "max"。`,
  neverPlaced: (key) =>
    `没有人能走到 "${key}"：它不在任何格子上。请给它加上 "at"、"atStep" 或 "chance"。`,
  neverLanded: (key, place) =>
    `没有人能停在 ${place} 处的 "${key}" 上。请把它移到掷骰能走到的位置。`,
  pointlessSwap: '两枚棋子在同一格，"swap" 换了也等于没换。请改用别的效果。',
  dealCanWall: (deals) =>
    `随机机关可能把路堵死。遇到这种情况会重新生成，试 ${deals} 次仍不行就不放随机机关。请减轻这个机关的效果。`,

  levelTooLarge: (limit) => `关卡超过了 ${limit}×${limit} 的上限。请把它改小一些。`,
  raggedRow: (width, expected) =>
    `这一行有 ${width} 格，第一行却有 ${expected} 格。请让每行一样宽。`,
  badLevelCell: (char) => `不认识的格子 "${char}"。请用 # 表示墙，. 表示空地，@ 表示蛇头。`,
  noHead: '蛇没有起点。请在某一行里放一个 @。',
  secondHead: '关卡里有第二个 @。请只保留一个。',
  noRoom: '蛇被墙围住了，放不下食物。请拆掉 @ 周围的一些墙。',
  noSuchDeck: (deck, guess, decks) =>
    `没有叫 "${deck}" 的牌堆。${guess ? `是不是想写 "${guess}"？` : decks.length > 0 ? `现有的牌堆：${decks.slice(0, 8).join('、')}。` : `请先添加，例如 "decks": { "${deck}": ["哼一段歌"] }。`}`,
  neverDrawn: (deck) =>
    `没有格子会从 "${deck}" 抽卡。请给某个机关加上 "effect": { "draw": "${deck}" }。`,
  strayAnswer: (answer, options) =>
    `答案 "${answer}" 不在选项里。请照抄其中一个：${options.join('、')}。`,
  resemblingAnswer: (answer, option) =>
    `答案 "${answer}" 被当成了选项 "${option}"。请把两处写成一样的。`,
  twinOptions: '这个选项重复了。',
  twinAnswers: '这个答案重复了。',
  answersWithoutOptions: '多个答案需要配合 "options" 使用。请补上选项，或把答案写成一段文字。',
  exitsLeadNowhere: (place) =>
    `停在第 ${place} 格的棋子永远到不了终点：它的 "exits" 都通不到终点。请让一个出口通向更前面。`,
  allCanBeHeld: (cells, players) =>
    `有 ${cells} 格带 "hold"，${players} 个人可能全被困住，只能算平局。请减少这样的格子，或调高 "players" 里的 "default"。`,
  neverHolds: '这个机关的效果会把棋子带走，"hold" 困不住任何人。请删掉其中一个。',
  holdsNobody: '一个人玩时不会被困住。请调高 "players" 里的 "max"，或删掉 "hold"。',
  oneRollWins: '只掷一次骰子就可能获胜。请加长路线，或缩短开头几格的跳跃。',
  blankFace: '骰子的每一面都要有字。请写一个词或符号。',
  neverLeft: (place) =>
    `停在第 ${place} 格的棋子永远到不了终点："leaveOn" 里的点数不是被送回来，就是超过终点。请再加一个点数。`,
  throwingStop: (place) =>
    `谁也过不了第 ${place} 格：棋子必须停在那里，又总被送回去。请去掉 "stop"，或让效果留一条往前的路。`,
  stalemate: (steps) =>
    `玩家走到第 ${steps.join('、')} 格时会永远互相挡住，只能算平局。可以给拦住他们的那个机关加上 "safe"。`,
  goalsOrder: '目标必须一个比一个高，例如 [10, 20, 35]。',
  goalBeyond: (room) => `这个目标达不到：吃 ${room} 个食物就填满全场了。请调低目标，或拆掉一些墙。`,
  facingWall: '蛇一出发就会撞墙。请修改 "heading"，或移动 @。',
  falseWalls: (marks) => `只有 # 才是墙，蛇会直接穿过 ${quoted(marks)}。请用 # 来画墙。`,
  noGrid: '文件里没有地图。请把地图写在 "start" 和 "end" 两行之间。',
};

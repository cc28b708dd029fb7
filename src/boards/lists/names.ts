import type { Role } from './request';

/** `text` is a card's only where no column is named more plainly, and `answers` may be options. */
export type Name = Role | 'text' | 'answers';

const DECK =
  /^(?:easy|medium|hard|good|best|funny|fun|clean|mild|spicy)?(?:(truths?|真心[话話])|dares?|大冒[险險])(?:questions?|list|cards|prompts|tasks|challenges|ideas|[问問][题題]|[题題][目库]|任务|惩罚|篇)?$/;
const OPTION = '(option|opt|choice|answer(option|choice)?|[选選][项項]|答案)';

/** In lower case and without spaces. The first that fits counts. */
const NAMES = Object.entries({
  '-': '#|(question|q)?(#|no|nr|num|number|id)|index|cell|square|[序编編题題][号號]|格[子数号]?|位置|category|topic|subject|tags?|level|difficulty|rating|points?|score|marks|notes?|comments?|hint|time(limit|inseconds|r)?|(image|picture)(link|url)?|类别|分类|难度|难易度|分值|分数|备注|说明|知识点|章节|标签|时间|图片',
  type: '(question)?type|kind|[题題]型|(题目|试题)?[类類]型',
  task: '(task|challenge|forfeit|card|action|item)s?(text|list)?|activit(y|ies)|(任[务務]|[惩懲][罚罰]|挑战|格子|游戏)(内容|描述|列表|清单)?|事件|项目',
  question:
    'q|questions?(text|title|stem|en|zh|cn|fr|english|chinese|french)?|stem|front|term|word|[单單][词詞字]|(试题)?[题題][干幹]|([题題]目|[问問试試][题題])(内容|标题|名称|描述|题干)?|谜面|正面',
  text: 'text|title|prompt|statement|content|description|summary|[内內]容|标题',
  wrong:
    '((wrong|incorrect)(answer|option|choice)?s?|distractors?|错误(答案|选项)|干扰项)[a-h\\d]?',
  answer:
    '(correct|right)(answer|option|choice|response)?s?(index|idx|id|number|letter|key|\\d)?|answer(index|idx|number|letter|key)?|ans|key|solution|back|definition|meaning|translation|[释釋词][义義]|(正[确確]|[参參]考|[标標][准準]|试题)?答案(序号|编号)?|正[确確][选選][项項]|谜底|背面',
  answers: 'answers',
  options:
    '(answer)?(option|choice)s|alternatives|possibleanswers|(试题|题目|[候备可])?[选選][项項](内容|列表)?|备选答案',
  option: `${OPTION}?[a-j]|${OPTION}[\\d一二三四五六]|(first|second|third|fourth)${OPTION}|[a-j]选项|option|choice`,
  explanation:
    '(answer)?(explanation|explain|feedback|rationale)|(答案|试题|题目)?(解析|解释|详解)',
}).map(([name, words]) => [name as Name, new RegExp(`^(${words})$`)] as const);

/** What follows a bracket, a dash or a break explains a name: "Answer 3 (if any)". */
function plainName(cell: string): string {
  const start = cell.slice(0, 60).normalize('NFKC');
  const [name] = start.split(/[\n([【]| [-–—]|[:?]$/);
  return name.toLowerCase().replace(/[\s_.*\p{So}-]|\ufe0f/gu, '');
}

/** The deck that a header, a heading or a key names. */
export function deckNamed(cell: string): 'truths' | 'dares' | undefined {
  const found = DECK.exec(plainName(cell));
  return found ? (found[1] ? 'truths' : 'dares') : undefined;
}

/** What a header's cell or a key calls its column, in either language. */
export function nameOf(cell: string): Name | undefined {
  const name = plainName(cell);
  return deckNamed(cell) ? 'task' : NAMES.find(([, names]) => names.test(name))?.[0];
}

export const namesCards = (cell: string): boolean => /task|question|text/.test(nameOf(cell) ?? '');

/** For a line among lines, where "Dare - sing" is a card and no name with a remark. */
export const isBareName = (line: string): boolean =>
  line.length < 30 && !/[?？]|[-–—] /.test(line) && namesCards(line);

/** How many columns these cells name, if they are a header. "task, 任务" may well be a card. */
export function headerStrength(cells: readonly string[]): number {
  const filled = cells.slice(0, 60).filter(Boolean);
  const names = filled.map((cell) => deckNamed(cell) ?? nameOf(cell)).filter(Boolean);
  const hasAnswer = names.includes('answer') && names.length > Math.max(2, filled.length / 2);
  const isHeader = hasAnswer || (new Set(names).size > 1 && filled.some(namesCards));
  return isHeader && !/^\d+$/.test(filled[0]) ? names.length : 0;
}

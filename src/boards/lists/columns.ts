/** What a column is for. `aside` is known as a header, but has no place on a card. */
export type Role = 'number' | 'task' | 'question' | 'option' | 'options' | 'answer' | 'aside';

const NAMES: readonly (readonly [Role, RegExp])[] = [
  ['number', /^(#|no|nr|num|number|id|index|cell|square|序号|编号|题号|格子?|格数|格号|位置)$/],
  [
    'task',
    /^((task|dare|truth|challenge|forfeit|card|prompt|action|item)s?(text|list)?|activit(y|ies)|text|content|description|(任务|惩罚|挑战|格子|游戏)(内容|描述|列表|清单)?|内容|事件|项目|真心话|大冒险)$/,
  ],
  ['question', /^(q|questions?(text)?|(题目|问题|试题)(内容)?|题干|谜面)$/],
  ['options', /^(options|choices|选项|备选答案)$/],
  [
    'answer',
    /^((correct|right)(answer|option|choice)?|answers?|ans|key|solution|(正确|参考|标准)?答案|正确选项|谜底)$/,
  ],
  [
    'option',
    /^([a-h]|(option|opt|choice|answer|选项|答案)[a-h1-8一二三四五六]|[a-h]选项|option|choice|(wrong|incorrect)(answer)?\d?|错误(答案|选项)\d?)$/,
  ],
  [
    'aside',
    /^(type|category|topic|level|difficulty|points|score|notes?|comments?|explanation|类型|类别|分类|题型|难度|分值|分数|备注|解析|说明)$/,
  ],
];

const LONGEST_NAME = 40;

/** The role that a header's cell names. */
export function roleOf(cell: string): Role | undefined {
  if (cell.length > LONGEST_NAME) return undefined;
  const name = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[\s_.:*-]/g, '');
  return NAMES.find(([, names]) => names.test(name))?.[0];
}

/** Whether these cells name columns: more than options do, since "A" may well be an answer. */
export function isHeader(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => cell.trim() !== '');
  const roles = filled.map(roleOf).filter((role) => role !== undefined);
  if (filled.length === 1) return roles[0] === 'task' || roles[0] === 'question';
  const telling = roles.filter((role) => role !== 'option' && role !== 'aside');
  const isNumbered = /^\d+$/.test(filled[0]?.trim() ?? '');
  return (
    !isNumbered && telling.length > 0 && (roles.length * 2 >= filled.length || telling.length > 1)
  );
}

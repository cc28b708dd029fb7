import type * as en from '../en/cards';

export const cards: typeof en.cards = {
  heading: (name, tile) => `${name}：${tile}`,
  taskChoices: ['完成', '跳过'],
  questionChoices: ['答对', '答错'],
  taskVerdicts: ['完成！', '跳过了'],
  questionVerdicts: ['答对了！', '答错了！'],
  brings: (verdict, effect) => `${verdict}：${effect}`,
  thus: (verdict, effect) => `${verdict}（${effect}）`,
  answer: (text) => `答案：${text}`,
  picked: '你选的',
  rightOne: '正确答案',
  sayIt: '先说出答案，再按任意键',
  pick: '选定',
  noSuchOption: (key, keys) => `没有 ${key} 这个选项，请按 ${keys}。`,
  answerWith: (keys) => `请按 ${keys} 作答。`,
  judgeWith: (passed, failed) => `${passed}请按 1，${failed}请按 2。`,
  stays: '原地不动',
  showAnswer: '看答案',
  drawn: '平局',
  blocked: '寸步难行',
  whyDrawn: '平局：大家互相挡住，谁也到不了终点。',
};

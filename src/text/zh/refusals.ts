import type * as en from '../en/refusals';

/** Why a stored file is not used. */
export const refusals: typeof en.refusals = {
  notJson: '文件已损坏或不完整。',
  newer: '它来自更新的版本，请升级 flight-chess。',
  badField: (field) => `其中的 "${field}" 缺失或有误。`,
  badBoard: (problem) => `其中的棋盘有错误：${problem}`,
  illegalAction: (number) => `其中第 ${number} 步不符合规则。`,
  tooIntricate: '其中的数据过多或嵌套过深，不是游戏保存的内容。',
  cutOff: '本局已达到记录长度的上限，到此结束。',
  tooLong: '这一局太长，超过了回放的上限。',
};

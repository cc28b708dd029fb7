import type * as en from '../en/storage';
import { refusals } from './refusals';

export const storage: typeof en.storage = {
  refused: (path, reason) => `无法打开 ${path}，文件已原样保留。${reason}`,
  ...refusals,
  cannotWrite: (path, code) => `无法写入 ${path}（${code}）。`,
  cannotSave: (folder, code) =>
    `无法保存到 ${folder}（${code}）。可以继续玩：游戏会不断重试，退出时会列出仍未保存的内容。`,
  notSaved: '以下文件的最新改动未能保存：',
  notSavedFile: (path, reason) => `${path}（${reason}）`,
  noAnswer: '磁盘没有及时响应',
  moreFiles: (count) => `另有 ${count} 个文件`,
  rescued: (folder, data) =>
    `对局和未保存的棋盘已另存到 ${folder}。把其中的内容复制到 ${data} 即可恢复。`,
  atLine: (line, problem) => `第 ${line} 行：${problem}`,
  badSettings: (path, problems, more) =>
    `${path} 中有部分设置未生效。${problems.join('')}${more > 0 ? `另有 ${more} 处问题。` : ''}`,
  textAfterSettings: '设置到这里已经结束了。请删掉这些内容，或删掉前面多余的 }。',
};

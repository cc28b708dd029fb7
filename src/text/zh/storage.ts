import type * as en from '../en/storage';
import { refusals } from './refusals';

export const storage: typeof en.storage = {
  refused: (path, reason) => `无法打开 ${path}，文件已原样保留。${reason}`,
  ...refusals,
  cannotWrite: (path, code) => `无法写入 ${path}（${code}）。`,
  cannotSave: (folder, code) =>
    `无法保存到 ${folder}（${code}）。可以继续玩，但退出后没保存的内容会丢失。`,
};

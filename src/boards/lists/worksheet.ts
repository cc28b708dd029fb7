import type { Messages } from '../../text/messages';
import { ANSWER_LABEL } from './answer-marks';
import { plainEntry, withMarkedAnswer } from './entries';
import type { Line } from './items';
import { letterOf } from './quiz';

type Part = keyof Messages['lists']['parts'];

const LONGEST_HEADING = 80;

const EXPLANATION =
  /^(?:[【[](?:解析|详解|分析|explanation)[】\]]|(?:解析|详解|explanation)\s*[:：])/i;
const FIELDS =
  /^(?:(?:(?:team |your )?name|date|class|score|team|姓名|班级|学号|日期|得分|成绩)[\s:：_＿.…/,，]+)+$/i;
const ROUND =
  /^(?:(?:round|part|section) (?:\d{1,2}|[a-h]|[ivx]{1,4}|one|two|three|four|five|six)|第[\d一二三四五六七八九十]{1,3}(?:部分|[轮关节]))(?:$|\s*[-–—:：.、(（]|\s(?=\p{Script=Han}))/iu;
const CHINESE_NUMBER = /^[一二三四五六七八九十]{1,3}[、.．]/;
const KIND_OF_QUESTION = /^.{2,8}题[。：:]?\s*(?:[(（].*)?$/;
const FIRST_LEVEL_DOWN = /^[(（]?\d{1,3}\s?[.．、)）]/;

/** The lines that a worksheet has around its questions, and what each is. */
export function worksheetParts(lines: readonly Line[]): Map<Line, Part> {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  return new Map(
    filled.flatMap((line, at) => {
      const part = partOf(line.text.trim(), filled.at(at + 1)?.text.trim() ?? '');
      return part ? [[line, part] as const] : [];
    }),
  );
}

function partOf(text: string, next: string): Part | undefined {
  if (EXPLANATION.test(text)) return 'explanation';
  if (text.length > LONGEST_HEADING * 2) return undefined;
  if (FIELDS.test(text)) return 'fields';
  if (text.length > LONGEST_HEADING || isQuestion(text, next)) return undefined;
  const isNumberedPart =
    CHINESE_NUMBER.test(text) && (KIND_OF_QUESTION.test(text) || FIRST_LEVEL_DOWN.test(next));
  return isNumberedPart || ROUND.test(text) ? 'section' : undefined;
}

/** Questions may be numbered as sections are. */
function isQuestion(text: string, next: string): boolean {
  const isAnswered = ANSWER_LABEL.test(next) || letterOf(next) === 0;
  return isAnswered || /[?？]/.test(text) || withMarkedAnswer(plainEntry(0, text)) !== undefined;
}

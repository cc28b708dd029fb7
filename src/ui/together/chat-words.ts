import type { ChatLine, Emote } from '../../room/chat';
import type { Person } from '../../room/person';
import type { Room } from '../../room/room';
import type { Messages } from '../../text/messages';
import type { Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { seatLooks } from './seat-looks';

/** For pages. Terminals disagree on how wide these are, so there an emote is only its words. */
export const EMOTE_FACES: Readonly<Record<Emote, string>> = {
  nice: '👍',
  haha: '😂',
  ouch: '😱',
  hurry: '⏰',
  beware: '😈',
  thanks: '🤝',
};

/** Without the speaker's name. */
export function wordsOf(line: ChatLine, { together }: Messages): string {
  if ('text' in line) return line.text;
  return 'emote' in line
    ? together.emotes[line.emote]
    : together.happenings[line.happening](line.name);
}

/** The colour of somebody's seat, if they have one. */
export function colorOf(room: Room, person: Person): string | undefined {
  return seatLooks(room).find(({ holder }) => holder === person)?.color;
}

export function chatParagraph(looks: Looks, room: Room, line: ChatLine): Paragraph {
  const { theme, messages } = looks;
  const text = wordsOf(line, messages);
  if ('happening' in line) return { text, style: theme.dim };
  const color = colorOf(room, line.by);
  const style = { ...(color && theme.ink(color)), bold: true };
  return { lead: [{ text: messages.together.says(line.name), style }], text };
}

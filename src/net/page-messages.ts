import * as v from 'valibot';
import type { Environment } from '../terminal/capabilities';
import type { FromPage } from './protocol';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const short = v.pipe(v.string(), v.maxLength(64));
const window = { columns: count, rows: count };

const FROM_PAGE: v.GenericSchema<unknown, FromPage> = v.variant('type', [
  v.object({ type: v.literal('keys'), data: v.string() }),
  v.object({ type: v.literal('beat') }),
  v.object({ type: v.literal('size'), ...window }),
  v.object({ type: v.literal('press'), serial: count, id: count }),
  v.object({ type: v.literal('answer'), text: v.string() }),
  v.object({ type: v.literal('say'), text: v.string() }),
  v.object({ type: v.literal('emote'), index: count }),
  v.object({
    type: v.literal('hello'),
    token: v.optional(short),
    ...window,
    language: short,
    touch: v.boolean(),
  }),
]);

/** Returns nothing for what no page would send. */
export function readMessage(text: string): FromPage | undefined {
  try {
    return v.parse(FROM_PAGE, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** What a terminal like the page's would have, given a browser's language such as zh-Hans-CN. */
export function pageEnvironment(language: string): Environment {
  const parts = /^([a-z]{2,3})\b(?:-[a-z]{4}\b)?(?:-([a-z]{2})\b)?/i.exec(language);
  const locale = [parts?.[1].toLowerCase() ?? 'en', parts?.at(2)?.toUpperCase()];
  const LANG = `${locale.filter(Boolean).join('_')}.UTF-8`;
  return { TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG };
}

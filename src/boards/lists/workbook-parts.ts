import { strFromU8, unzipSync } from 'fflate';
import { Parser } from 'saxen';
import { LIST_LIMITS, workbookTooLarge } from './reading';

/** An XML element. Its name and those of its attributes are without their prefixes. */
export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: Element[];
  text: string;
}

const PART = /^xl\/(?:[^/]+\.xml|_rels\/workbook\.xml\.rels|worksheets\/[^/]+\.xml)$/;

/** Gives a workbook's parts by path. Pictures stay packed, and so does all of one that is too large. */
export function openParts(bytes: Uint8Array): (path: string) => Element | undefined {
  let unpacked = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!PART.test(name)) return false;
      unpacked += originalSize;
      if (unpacked > LIST_LIMITS.workbookBytes) throw workbookTooLarge();
      return true;
    },
  });
  return (path) => (Object.hasOwn(files, path) ? parseXml(strFromU8(files[path])) : undefined);
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

function parseXml(xml: string): Element {
  const open: Element[] = [{ name: '', attributes: {}, children: [], text: '' }];
  const current = (): Element => open[open.length - 1];
  const parser = new Parser();
  parser.on('openTag', (name, attributesOf, decode) => {
    const attributes: Record<string, string> = {};
    for (const [key, value] of Object.entries(attributesOf()))
      attributes[local(key)] = decode(value);
    const element = { name: local(name), attributes, children: [], text: '' };
    current().children.push(element);
    open.push(element);
  });
  parser.on('closeTag', () => open.pop());
  // The parser's own decoding cuts a character beyond 16 bits, such as an emoji, in half.
  const whole = (text: string): string =>
    text.replace(/&#(x[\da-f]{5}|\d{5,6});/gi, (_, code) =>
      String.fromCodePoint(Number(`0${code}`)),
    );
  parser.on('text', (text, decode) => (current().text += decode(whole(text))));
  parser.on('cdata', (text) => (current().text += text));
  parser.parse(xml);
  return open[0].children[0];
}

/** The elements at the end of a path of names. */
export function within(element: Element | undefined, ...path: string[]): Element[] {
  return path.reduce(
    (found, name) =>
      found.flatMap(({ children }) => children.filter((child) => child.name === name)),
    element ? [element] : [],
  );
}

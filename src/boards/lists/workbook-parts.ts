import { posix } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { LIST_LIMITS, workbookTooLarge } from './reading';

/** An XML element. Its name and those of its attributes are without their prefixes. */
export interface Element {
  readonly name: string;
  readonly has: Record<string, string | undefined>;
  readonly children: Element[];
  text: string;
}

/** Gives a package's parts by path. Pictures stay packed, and so does all of one that is too large. */
export function openParts(bytes: Uint8Array): (path: string) => Element | undefined {
  let unpacked = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(?:xml|rels)$/i.test(name)) return false;
      if ((unpacked += originalSize) > LIST_LIMITS.workbookBytes) throw workbookTooLarge();
      return true;
    },
  });
  const names = new Map(Object.keys(files).map((name) => [`/${name.toLowerCase()}`, name]));
  return (path) => {
    const name = names.get(path.toLowerCase());
    return name === undefined ? name : parseXml(strFromU8(files[name]));
  };
}

/** The paths that a part's relationships lead to, each by its id and by its kind. */
export function linksOf(part: ReturnType<typeof openParts>, path: string): Map<unknown, string> {
  const { dir, base } = posix.parse(path);
  const links = within(part(posix.join(dir, '_rels', `${base}.rels`)), 'Relationship');
  const keyed = ({ has: { Id, Type = '', Target = '' } }: Element): [unknown, string][] =>
    [Id, posix.basename(Type)].map((key) => [key, posix.resolve(dir, Target)]);
  return new Map(links.flatMap(keyed));
}

function parseXml(xml: string): Element {
  const open: Element[] = [{ name: '', has: {}, children: [], text: '' }];
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  const onopentag = (name: string, attributes: Record<string, string>): void => {
    const element: Element = { name: local(name), has: {}, children: [], text: '' };
    for (const key in attributes) element.has[local(key)] = attributes[key];
    open[open.length - 1].children.push(element);
    open.push(element);
  };
  const ontext = (text: string): void => void (open[open.length - 1].text += text);
  new Parser({ onopentag, ontext, onclosetag: () => open.pop() }, { xmlMode: true }).end(xml);
  return open[0].children[0];
}

/** The elements at the end of a path of names. */
export function within(element: Element | undefined, name: string, ...path: string[]): Element[] {
  const found = element?.children.filter((child) => child.name === name) ?? [];
  return path[0] ? found.flatMap((child) => within(child, path[0], ...path.slice(1))) : found;
}

/** Whether an attribute says yes. */
export const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';

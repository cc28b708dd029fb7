import { strToU8, zipSync } from 'fflate';

/** A text is a shared string, and `{ xml }` is the rest of a cell as it stands in the file. */
export type Cell = string | number | { xml: string } | undefined;

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const links = (list: [type: string, target: string][]) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${list
    .map(
      ([type, target], at) =>
        `<Relationship Id="r${at}" Type="${OFFICE}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

/** Changes a part's XML, or its path, before it is packed. */
export type Rework = (xml: string, path: string) => string | [path: string, xml: string];

/** An .xlsx file. Style 1 is a percentage and 2 a date; a sheet named "secret" is hidden. */
export function workbook(sheets: Record<string, Cell[][]>, rework: Rework = (xml) => xml): Buffer {
  const strings: string[] = [];
  const cellXml = (cell: Cell, place: string) => {
    if (cell === undefined) return '';
    if (typeof cell === 'object') return `<c r="${place}" ${cell.xml}</c>`;
    if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
    return `<c r="${place}" t="s"><v>${strings.push(cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;')) - 1}</v></c>`;
  };
  const rowXml = (cells: Cell[], at: number) =>
    `<row r="${at + 1}">${cells.map((cell, column) => cellXml(cell, `${'ABCDEFGHIJKL'[column]}${at + 1}`)).join('')}</row>`;
  const names = Object.keys(sheets);
  const parts: Record<string, string> = {};
  for (const [at, name] of names.entries())
    parts[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet ${MAIN}><sheetData>${sheets[name].map(rowXml).join('')}</sheetData></worksheet>`;
  const listed = names.map(
    (name, at) =>
      `<sheet name="${name}" sheetId="${at + 1}" ${name === 'secret' ? 'state="hidden" ' : ''}r:id="r${at}"/>`,
  );
  Object.assign(parts, {
    '[Content_Types].xml':
      '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    '_rels/.rels': links([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${OFFICE}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links([
      ...names.map((_, at): [string, string] => ['worksheet', `worksheets/sheet${at + 1}.xml`]),
      ['sharedStrings', 'sharedStrings.xml'],
      ['styles', 'styles.xml'],
    ]),
    'xl/sharedStrings.xml': `<sst ${MAIN}>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  });
  const files = Object.entries(parts).map(([usual, written]) => {
    const reworked = rework(written, usual);
    const [path, xml] = typeof reworked === 'string' ? [usual, reworked] : reworked;
    return [path, strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`)];
  });
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

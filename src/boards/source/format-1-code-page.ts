/** Accents inside a word, as in "Größe" and "créé", or beside Western punctuation. */
const WESTERN_PAIR = /^(?:[A-Za-z][ß-ÿ][ß-ÿ»®].|.[ß-ÿ«¿¡][ß-ÿ][a-z]|[A-Z]Ç[ÃÕ][A-Z])$/s;

/**
 * What format 1 took a file for that is not Unicode. Stored boards with a word or two count on it,
 * so it must not change: Chinese is two high bytes, and accented letters mostly stand alone.
 */
export function format1CodePage(latin1: string): string {
  let [chinese, western] = [0, 0];
  for (const { 0: run, index } of latin1.matchAll(/[\xa1-\xff]+/g)) {
    const around = (latin1[index - 1] ?? ' ') + run + (latin1[index + run.length] ?? ' ');
    if (run.length === 1 || WESTERN_PAIR.test(around)) western++;
    else chinese += run.length;
  }
  return chinese > western ? 'gb18030' : 'windows-1252';
}

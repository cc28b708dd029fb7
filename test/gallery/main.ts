// Writes contact sheets of the game's scenes. See `npm run gallery -- --help`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { packageRoot } from '../../src/boards/package-root';
import { LANGUAGES, type Language } from '../../src/text/common/language';
import { closeGames, type GameOptions } from '../support/game';
import { requireFonts } from '../support/glyph-outlines';
import { SIZES, TERMINAL_SIZES, TERMINALS, THEMES } from './looks';
import { STILLS, STRIPS } from './scenes';
import { sheets } from './sheets';
import { Studio, type Picture } from './studio';

const SCENES = { ...STILLS, ...STRIPS };
const LOOKS = { ...THEMES, ...TERMINALS };

/** Reads a list with commas. A word also stands for every name that begins with it and a dash. */
const someOf = (names: readonly string[]) => (list: string) =>
  list.split(',').flatMap((word) => {
    const found = names.filter((name) => `${name}-`.startsWith(`${word}-`));
    if (found.length === 0) throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`);
    return found;
  });

function someSizes(list: string) {
  const sizes = list.split(',');
  if (sizes.every((size) => /^[1-9]\d{1,2}x[1-9]\d{1,2}$/.test(size))) return sizes;
  throw new InvalidArgumentError('A size is columns by rows, such as 120x30.');
}

const asked = new Command('npm run gallery --')
  .description(
    'Writes contact sheets. Each filter is a list with commas; without it, all are taken.',
  )
  .option(
    '--scene <names>',
    `${Object.keys(SCENES).join(', ')}; or a first word, such as board; or "stills"`,
    (list) => someOf(Object.keys(SCENES))(list.replace('stills', Object.keys(STILLS).join())),
  )
  .option('--size <sizes>', `${SIZES.join(', ')}, or any other`, someSizes)
  .option('--lang <languages>', LANGUAGES.join(', '), someOf(LANGUAGES))
  .option('--look <looks>', Object.keys(LOOKS).join(', '), someOf(Object.keys(LOOKS)))
  .option('--out <folder>', 'where the sheets go', join(packageRoot(), 'gallery'))
  .parse()
  .opts<{ scene?: string[]; size?: string[]; lang?: Language[]; look?: string[]; out: string }>();

type Setting = GameOptions & Required<Pick<GameOptions, 'size'>> & { language: Language };

/** A scene that fails is reported, and costs no other its picture. */
async function shoot(scene: string, setting: Setting, name: string) {
  try {
    return await SCENES[scene](new Studio(scene, setting));
  } catch (error) {
    console.error(`${scene} failed for ${name}:`, error);
    process.exitCode = 1;
    return [];
  } finally {
    await closeGames();
  }
}

function save(name: string, png: Buffer, contents = '') {
  const path = join(asked.out, `${name}.png`);
  writeFileSync(path, png);
  console.log(relative('.', path), contents);
}

async function writeSheets(setting: Setting, name: string) {
  const stills: Picture[] = [];
  for (const scene of new Set(asked.scene ?? Object.keys(SCENES))) {
    const pictures = await shoot(scene, setting, name);
    if (scene in STILLS) stills.push(...pictures);
    else for (const { png } of sheets(pictures, setting.size, true)) save(`${name}-${scene}`, png);
  }
  for (const { png, shown } of sheets(stills, setting.size, false))
    save(`${name}-${shown[0].label}`, png, `(${shown.map(({ label }) => label).join(', ')})`);
}

async function main() {
  requireFonts();
  mkdirSync(asked.out, { recursive: true });
  for (const look of asked.look ?? [...Object.keys(THEMES), ...Object.keys(TERMINALS)]) {
    for (const size of asked.size ?? (look in THEMES ? SIZES : TERMINAL_SIZES)) {
      const [columns, rows] = size.split('x').map(Number);
      for (const language of asked.lang ?? LANGUAGES) {
        const setting: Setting = { ...LOOKS[look], size: [columns, rows], language };
        await writeSheets(setting, `${size}-${language}-${look}`);
      }
    }
  }
}

void main();

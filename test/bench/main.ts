import { cpus } from 'node:os';
import { removeHomes } from '../support/homes';
import { analysis } from './analysis';
import { autopilot, journey } from './autopilot';
import { calibration } from './calibration';
import { frames } from './frames';
import { lessons } from './lessons';
import { lists } from './lists';
import { longGames } from './long-games';
import { orders } from './orders';
import { picker } from './picker';
import { pictures } from './pictures';
import { rivals } from './rivals';
import { rules } from './rules';
import { strength, thinking } from './strength';
import { teams } from './teams';
import { terminal } from './terminal';
import { together } from './together';

const SECTIONS: Record<string, () => unknown> = {
  rules,
  analysis,
  orders,
  lists,
  lessons,
  terminal,
  frames,
  pictures,
  'long-games': longGames,
  picker,
  together,
  autopilot,
  journey,
  rivals,
  strength,
  teams,
  calibration,
  thinking,
};

async function main(names: string[]) {
  const unknown = names.find((name) => !(name in SECTIONS));
  if (unknown) throw new Error(`Usage: npm run bench -- [${Object.keys(SECTIONS).join(' ')}]`);
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of names.length > 0 ? names : Object.keys(SECTIONS)) {
    console.log(`\n${name}`);
    await SECTIONS[name]();
  }
  removeHomes();
}

void main(process.argv.slice(2));

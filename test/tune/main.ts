import { tuneNetwork } from './network';
import { tuneNormal } from './normal';

const [what, games] = process.argv.slice(2);
const tune = { normal: tuneNormal, network: tuneNetwork }[what];
if (tune) {
  tune(games ? Number(games) : undefined);
} else {
  console.error('Usage: npm run tune -- normal|network [GAMES]');
  process.exitCode = 2;
}

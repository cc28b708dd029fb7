import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { moduleLoader } from './module-loader';

// The file is read whole and at once, so an update of dist/ never mixes two versions in one run.
moduleLoader(readFileSync(join(__dirname, 'game.modules')), require, __dirname)('src/cli/main.ts');

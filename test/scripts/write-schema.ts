import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/boards/package-root';
import { boardJsonSchema } from '../support/board-schema';

const text = `${JSON.stringify(boardJsonSchema(), null, 2)}\n`;
writeFileSync(join(packageRoot(), 'docs', 'board.schema.json'), text);

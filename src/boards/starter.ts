import type { Messages } from '../text/messages';
import type { Definition } from './format/definition';

const HEAD = `{\n  "$schema": "",\n  "format": 1,\n  "name": "",`;

/** The text of a track with nothing on it. */
export function blankBoard({ starter }: Messages): string {
  return `${HEAD}\n  // ${starter.track}\n  "track": { "length": 40 }\n}\n`;
}

/** The text of a small board to begin with, commented in the map maker's language. */
export function starterBoard(game: Definition['game'], { starter }: Messages): string {
  if (game === 'snake') {
    const floor = `#${'.'.repeat(18)}#`;
    const rows = Array.from({ length: 16 }, (_, y) =>
      y % 15 === 0 ? '#'.repeat(20) : y === 5 ? `${floor.slice(0, 6)}@${floor.slice(7)}` : floor,
    );
    return `${HEAD}
  "game": "snake",
  // ${starter.rows}
  "rows": [
${rows.map((row) => `    "${row}"`).join(',\n')}
  ]
}
`;
  }
  return `${HEAD}
  // ${starter.track}
  "track": { "length": 40 },
  // ${starter.tiles}
  "tiles": {
    "spring": { "label": "${starter.spring}", "at": [4, 15, 26], "effect": { "move": 5 } },
    "mud": { "label": "${starter.mud}", "at": [7, 19, 33], "effect": { "skip": 1 } },
    "hole": { "label": "${starter.hole}", "at": [12, 36], "effect": { "move": -6 } }
  }
}
`;
}

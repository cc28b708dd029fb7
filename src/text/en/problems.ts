import { grouped } from '../common/format';

const quoted = (words: readonly string[]): string => words.map((word) => `"${word}"`).join(', ');
const didYouMean = (guess: string | undefined, otherwise: string): string =>
  guess === undefined ? otherwise : `Did you mean "${guess}"?`;

/** What can be wrong with a board file. Each message names the cause, then how to mend it. */
export const problems = {
  warning: 'warning',

  // The file
  notFound: 'There is no such file. Check the path.',
  notAFile: 'This is not a file. Name a board file instead.',
  unreadable: (reason: string) => `The file cannot be read (${reason}). Check its permissions.`,
  tooLarge: (limit: string) => `The file is larger than the limit of ${limit}. Make it smaller.`,
  unknownEncoding: 'This is not text in a known encoding. If it should be, save it as UTF-8.',
  eitherEncoding: (used: string, other: string) =>
    `The file has too little text to tell ${used} from ${other}, and is read as ${used}. Save it as UTF-8.`,
  otherGame: 'The file now holds another game. Leave the editor and open it again.',
  empty: 'The file is empty. The smallest board is { "track": { "length": 30 } }.',

  // Files of other kinds
  notABoard:
    'This is not a board. A board is JSON, like { "track": { "length": 30 } }; "flight-chess new NAME" starts one.',
  binary:
    'This is not a text file, so it is no board. Save a board as plain text, named like swamp.json.',
  richText:
    'This file is rich text (RTF). Save it as plain text; in TextEdit, use Format > Make Plain Text.',
  webPage:
    'This is a web page or XML, not a board. If you saved it from a site, download the raw file instead.',
  gameRecord:
    'This is the record of a game, not a board. Watch it with "flight-chess replay FILE".',
  levelNamedJson:
    'This is a drawn snake level, not JSON. Rename the file so that it ends in .nsnake.',
  noOuterBraces:
    'A board begins with { and ends with }. Add the { before this, and the } if it is missing too.',
  textBeforeBoard:
    'This stands before the board. Remove all before the first {, or begin each such line with //.',

  // Its punctuation
  curlyQuote: (quote: string) =>
    `${quote} is a curly quote. Use the straight one, ", with the input method off.`,
  singleQuote: 'Text stands in single quotes here. Use double quotes: "like this".',
  unquoted: (word: string) => `${word} has no quotes. Write "${word}".`,
  strayCharacter: (char: string) => `${char} does not belong here. Remove it.`,
  enumerationComma: '、 does not separate values. Use a comma.',
  hashComment: 'A comment starts with //, not with #.',
  missingComma: 'A comma is missing after this. Add one.',
  missingColon: 'A colon is missing between the key and its value. Add one.',
  missingKey: 'A key in double quotes should stand here. Add one, or remove the extra comma.',
  missingValue: 'A value is missing here. Add one, or remove the extra comma.',
  missingBracket: (bracket: string) => `A closing ${bracket} is missing. Add it.`,
  unclosedBracket: (opener: string, line: number, closer: string) =>
    `The ${opener} on line ${line} is never closed. Add the closing ${closer} here.`,
  spareBracket: (bracket: string) => `There is one ${bracket} too many here. Remove it.`,
  innerQuote: 'A quote inside a text needs a backslash before it: "Say \\"hello\\"".',
  numberRange: (range: string, numbers: string) =>
    `${range} is a range, and ranges are not read. Write out each number: ${numbers}.`,
  semicolon: 'A semicolon does not separate values. Use a comma.',
  equalsSign: 'A key and its value are joined by a colon, not by =.',
  textAfterEnd: 'The board has already ended. Remove this, or the extra } before it.',
  openString: 'This text has no closing quote. Add " where it ends.',
  openComment: 'This comment never ends. Close it with */.',
  badEscape: 'A backslash in text must be doubled: \\\\.',
  badNumber: 'This is not a number. Write it like 12 or 0.05.',
  controlCharacter: 'This text holds a tab or another control character. Remove it.',

  // Its keys and values
  newerFormat: (format: number) =>
    `This board is in format ${format}, which needs a newer flight-chess. Update the game.`,
  unknownKey: (key: string, guess: string | undefined, known: readonly string[]) =>
    `Unknown key "${key}". ${didYouMean(guess, `The keys here are ${quoted(known)}.`)}`,
  misplacedKey: (key: string, home: string) =>
    `Unknown key "${key}" here. Did you mean to put it inside "${home}"?`,
  keyOfOtherGame: (key: string, game: string) =>
    `"${key}" belongs to another game. Remove it, or set "game": "${game}".`,
  repeatedKey: (key: string) => `The key "${key}" is repeated. Remove or rename one of the two.`,
  missingField: (key: string) => `"${key}" is missing here. Add it.`,
  kinds: {
    number: 'a number',
    string: 'text in quotes',
    boolean: 'true or false',
    array: 'a list in [ ]',
    object: 'a group in { }',
  },
  wrongKind: (key: string, kinds: readonly string[], example: string) =>
    `"${key}" must be ${kinds.join(' or ')}, like ${example}.`,
  wrongEntry: (key: string, kinds: readonly string[], example: string) =>
    `Each entry of "${key}" must be ${kinds.join(' or ')}, like ${example}.`,
  outOfRange: (key: string, value: number, min: number, max: number, whole: boolean) =>
    `${value} is out of range for "${key}". Use a ${whole ? 'whole ' : ''}number from ${min} to the limit of ${max}.`,
  unknownWord: (key: string, word: string, guess: string | undefined, known: readonly string[]) =>
    `"${key}" cannot be "${word}". ${didYouMean(guess, `Use one of ${quoted(known)}.`)}`,
  onlyTrue: (key: string) =>
    `"${key}" can only be true. Write "${key}": true, or remove it to turn it off.`,
  listLength: (key: string, min: number, max: number | undefined) =>
    max === undefined
      ? `"${key}" is empty. Give it at least one entry.`
      : `"${key}" must have from ${min} to the limit of ${max} entries.`,
  notACell: (key: string) => `"${key}" is not a cell. Use the cell's number as the key, like "4".`,
  notARoll: (key: string) =>
    `"${key}" is not a roll. Use its number as the key, like "6". Of "faces", the first is "1".`,
  noWords: 'This text is in no language. Give it "en", "zh" or both.',
  badGlyph: 'A glyph must be one or two columns wide. Use one symbol, or two letters.',
  badColor: (color: string, guess: string | undefined, known: readonly string[]) =>
    `"${color}" is not a colour. ${didYouMean(guess, `Use "#rrggbb" or one of ${quoted(known)}.`)}`,
  playersOrder: 'The players must keep to min ≤ default ≤ max. Change one of them.',

  // Effects
  oneEffect: 'An effect has exactly one key. For several effects, write a list: [{ … }, { … }].',
  tooDeep: (limit: number) => `Effects nest deeper than the limit of ${limit}. Flatten them.`,
  notForOpponent: (kind: string) =>
    `"${kind}" cannot be applied to an opponent. Use move, goto, skip, random or a list of them.`,
  stepBeyond: (step: number, finish: number) =>
    `Step ${step} is beyond the finish. Use a step from 0 to ${finish}.`,
  lengthFor: (length: number) =>
    ` Cells count from 0, so to keep this number, make "length" ${length}.`,
  acrossNeeds:
    '"across" needs "capture": true and two, four or six starts. Add them, or remove it.',

  // The track
  noTrack: 'The track needs a "length" or a "path". Add one, like "track": { "length": 30 }.',
  badPath: (piece: string) =>
    `"${piece}" is not part of a path. Write R, L, U, D (or UR, UL, DR, DL) with counts, like "R10 D2".`,
  pathCrosses: (cell: number, earlier: number) =>
    `The path crosses itself: cell ${cell} falls on cell ${earlier}. Change a count, or shorten the track.`,
  loopOpen: (key: string, gap: string) =>
    `"${key}" needs a closed loop, but the path does not close. End it with "${gap}".`,
  loopLength: (cells: number) =>
    `The loop does not close at this length. Make "length" ${cells}, or remove it.`,
  needs: (key: string, needed: string) => `"${key}" needs "${needed}". Add it, or remove "${key}".`,
  excludes: (key: string, other: string) =>
    `"${key}" cannot be combined with "${other}". Remove one of the two.`,
  routeTooLong: (limit: number) =>
    `The route is longer than the limit of ${grouped(limit)} steps. Shorten it.`,
  repeatedStart: (cell: number) => `Two seats start on cell ${cell}. Give each its own cell.`,
  tooFewStarts: (starts: number) =>
    `There are more players than starts. Add starts, or allow at most ${starts} players.`,
  onePerStart: (key: string, starts: number) =>
    `"${key}" needs ${starts} paths, one for each start.`,
  padPath: 'A pad is one cell next to its start. Write a single step, like "L1".',
  unevenLanes: 'The lanes differ in length. Make them all equally long.',
  overlap: 'This path runs over another cell of the board. Change its direction or its count.',
  impossibleRoll: (roll: number, min: number, max: number, tile?: string) =>
    `The dice cannot show ${roll}${tile ? `, which the tile "${tile}" asks for` : ''}. Use a roll from ${min} to ${max}.`,
  tooFewPieces: (homeToWin: number, pieces: number) =>
    `Nobody can bring ${homeToWin} pieces home with only ${pieces}. Lower "homeToWin", or raise "pieces".`,
  onePerSide: (sides: number) =>
    `A die has ${sides} sides here. Give "faces" a text for each, or remove "dieSides".`,
  partnersNeedStarts: '"partners" needs a loop with four or six "starts". Add them, or remove it.',
  partnersNeedAll: (starts: number) =>
    `With "partners" every start is taken. Make "max" ${starts}, or remove it.`,
  exitNeverTaken: (roll: number) =>
    `This exit is never taken, because ${roll} is not in "leaveOn". Add it there, or remove the exit.`,
  pointlessHomeBonus:
    'The first piece home wins, so "rollAgainOnHome" never earns a roll. Remove it.',
  alwaysAgain: 'Every roll would roll again, so the turn would never pass. Remove a roll.',

  // Tiles
  cellBeyond: (cell: number, last: number) =>
    `Cell ${cell} is beyond the track. Use a cell up to ${last}, or lengthen the track.`,
  tileOnEnd: (cell: number, last: number) =>
    `Cell ${cell} is the ${cell === 0 ? 'start' : 'finish'}, which holds no tile${cell === 0 ? ' without "exits"' : ''}. Use a cell from 1 to ${last}.`,
  twoTiles: (cell: number, first: string, second: string) =>
    `Cell ${cell} has two tiles, "${first}" and "${second}". Move one of them.`,
  linksOnLoop: '"links" work on a line only. On a loop, use "atStep" with a "goto" effect.',
  chancesOver: (total: string) => `The chances add up to ${total}. Lower them to 1 or less in all.`,

  // How it plays
  walled: (step: number) =>
    `The finish cannot be reached from step ${step}: no roll gets past here. Remove or move a tile.`,
  unreachableFinish: (step: number) =>
    `The finish cannot be reached from step ${step}: no roll lands on it. Use "finish": "clamp", or other dice.`,
  tooIntricate: 'The effects are too intricate to prove that every game can end. Simplify them.',
  absurdlyLong: (rolls: number) =>
    `A game takes very long: over ${grouped(rolls)} rolls a player. Shorten the track or soften the setbacks.`,
  endlessWhenFull: (players: number, rolls: number) =>
    `With ${players} players a game practically never ends: over ${grouped(rolls)} rolls a player. Soften the captures and setbacks, or lower "max" in "players".`,
  neverPlaced: (key: string) =>
    `Nobody can land on "${key}": it is on no cell. Give it "at", "atStep" or "chance".`,
  neverLanded: (key: string, place: number) =>
    `Nobody can land on "${key}" at ${place}. Move it to where a roll can end.`,
  pointlessSwap:
    'A "swap" on a shared cell leaves both pieces where they are. Use another effect here.',
  dealCanWall: (deals: number) =>
    `Chance tiles can wall the track. Such a deal is dealt again, and after ${deals} tries they are left out. Soften the tile.`,

  // Snake levels
  levelTooLarge: (limit: number) =>
    `The level is larger than the limit of ${limit}×${limit}. Shrink it.`,
  raggedRow: (width: number, expected: number) =>
    `This row is ${width} cells wide, but the first is ${expected}. Make all rows equally wide.`,
  badLevelCell: (char: string) =>
    `"${char}" is not a cell. Use # for wall, . for floor, @ for the head.`,
  noHead: 'The snake has no start. Put one @ in a row.',
  secondHead: 'The level has a second @. Keep only one.',
  noRoom: 'The snake is walled in, with no room for food. Clear some walls around the @.',
  noSuchDeck: (deck: string, guess: string | undefined, decks: readonly string[]) =>
    `There is no deck "${deck}". ${guess ? `Did you mean "${guess}"?` : decks.length > 0 ? `The decks are ${decks.slice(0, 8).join(', ')}.` : `Add it, like "decks": { "${deck}": ["Hum a tune"] }.`}`,
  neverDrawn: (deck: string) =>
    `No tile draws from "${deck}". Give one "effect": { "draw": "${deck}" }.`,
  strayAnswer: (answer: string, options: readonly string[]) =>
    `The answer "${answer}" is none of the options. Spell it as one of them: ${options.join(', ')}.`,
  resemblingAnswer: (answer: string, option: string) =>
    `The answer "${answer}" is taken for the option "${option}". Spell the two alike.`,
  twinOptions: 'This option is there twice.',
  twinAnswers: 'This answer is there twice.',
  answersWithoutOptions:
    'A list of answers needs "options" to pick them from. Add those, or write the answer as one text.',
  exitsLeadNowhere: (place: number) =>
    `A piece on ${place} can never finish: no way from its "exits" leads to the finish. Let one lead further on.`,
  allCanBeHeld: (cells: number, players: number) =>
    `With "hold" on ${cells} cells, all ${players} players can be held, and the game is then drawn. Use fewer such cells, or raise "default" in "players".`,
  neverHolds:
    'This tile never holds anybody, because its effect moves them away. Remove one of the two.',
  holdsNobody: 'A player who is alone is never held. Raise "max" in "players", or remove "hold".',
  oneRollWins:
    'A player can win in one roll. Lengthen the track, or shorten the leaps from its first cells.',
  blankFace: 'A face needs a text. Write a word or a sign on it.',
  neverLeft: (place: number) =>
    `A piece on ${place} can never finish: every roll in "leaveOn" leads back or overshoots. Add another roll.`,
  throwingStop: (place: number) =>
    `Nobody can get past ${place}: every piece must stop there, and is then sent back. Remove "stop", or give the effect a way on.`,
  stalemate: (steps: readonly number[]) =>
    `Players on ${steps.join(' and ')} can block each other for ever, which ends the game in a draw. Make the tile that stops or holds them "safe".`,
  goalsOrder: 'Each goal must be higher than the one before, like [10, 20, 35].',
  goalBeyond: (room: number) =>
    `This goal cannot be reached: the level is full after ${room} foods. Lower it, or clear some walls.`,
  facingWall: 'The snake starts facing a wall. Change "heading", or move the @.',
  falseWalls: (marks: readonly string[]) =>
    `Only # is a wall: the snake passes through ${quoted(marks)}. Draw walls with #.`,
  noGrid: 'There is no grid. Put it between a line "start" and a line "end".',
};

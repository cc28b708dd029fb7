import { grouped, percentage } from '../common/format';

export const editor = {
  title: 'Editor',
  about:
    "Changes are made to the file's own text, so its comments and layout stay. Saves from another editor show up here at once.",
  menu: 'menu',
  unsaved: 'Unsaved',
  save: 'Save',
  testPlay: 'Test-play',
  check: 'Check',
  undo: 'Undo',
  redo: 'Redo',
  done: 'Done',
  refused: (problem: string) => `Not changed. ${problem}`,
  noProblems: 'No problems found.',
  saved: (path: string) => `Saved ${path}`,
  rescued: (path: string) => `Your unsaved board is kept in ${path}`,
  rescuedElsewhere: (folder: string, path: string) =>
    `Could not write to ${folder}, so your unsaved board is kept in ${path}`,
  lost: (code: string) =>
    `Your unsaved changes to the board could not be written anywhere (${code}), and are lost.`,
  brokenOnDisk: 'The file on disk has an error; this is its last good version',
  changedOnDisk: 'The file has changed on disk. Saving will ask which version to keep.',
  conflictTitle: 'The file has changed on disk',
  conflict: 'Something else saved this file after you began editing it.',
  keepEditing: 'Keep editing',
  takeDisk: 'Load the file (undo brings mine back)',
  overwrite: 'Overwrite it with mine',
  leaveTitle: 'You have unsaved changes',
  saveAndLeave: 'Save and leave',
  discard: 'Leave without saving',
  name: 'Name',
  description: 'Description',

  along: 'move',
  across: 'to the track above or below',
  tenCells: 'ten cells on or back',
  place: 'place',
  remove: 'remove',
  nextTile: 'tile',
  tiles: 'Tile in hand',
  tileKeys: 'Tab next  N new  E edit',
  noTiles: 'No tiles yet. Press N to define one.',
  cell: (cell: number) => `Cell ${cell}`,
  plainCell: 'A plain cell',
  newTile: 'New tile',
  editTile: 'Edit tile',
  deleteTile: 'Delete this tile',
  board: 'Board settings',
  length: 'Length',
  tileName: (number: number) => `Tile ${number}`,
  tileNamePrompt: 'What is it called in the legend?',
  tileExists: 'There is already a tile of that name.',
  glyph: 'Glyph',
  color: 'Colour',
  effect: 'Effect',
  customEffect: 'set in the file',
  amount: 'Number',
  message: 'Message',
  linkTo: 'Leads to cell',
  effects: {
    nothing: 'nothing',
    forward: 'move forward',
    back: 'move back',
    goto: 'go to a step',
    skip: 'miss turns',
    rollAgain: 'roll again',
    swap: 'swap with the leader',
    pushBack: 'push the leader back',
  },

  wall: 'wall',
  floor: 'Floor',
  penDown: 'draw',
  penUp: 'stop',
  head: 'Start here',
  headHere: 'The snake starts here. Move its start first.',
  level: 'Level settings',
  position: (x: number, y: number, under: string) => `column ${x}, row ${y}: ${under}`,
  width: 'Width',
  height: 'Height',
  heading: 'Sets off',
  headings: { up: 'up', right: 'right', down: 'down', left: 'left' },
  stepMs: 'Milliseconds a step',
};

export const colors = {
  red: 'red',
  green: 'green',
  yellow: 'yellow',
  blue: 'blue',
  magenta: 'magenta',
  cyan: 'cyan',
  orange: 'orange',
  purple: 'purple',
  pink: 'pink',
  brown: 'brown',
  white: 'white',
  gray: 'grey',
  black: 'black',
};

/** The words in a new board's file. They stand inside JSON, so they hold no quotes. */
export const starter = {
  track: 'Cells count from 0. For a shape of your own, add a path such as R10 D2 L10 D2.',
  tiles: 'Effects: move, goto, skip, rollAgain, swap, opponent, random, choose, say.',
  rows: '# is wall, . is floor, and @ is where the snake starts.',
  spring: 'Spring',
  mud: 'Mud',
  hole: 'Hole',
};

export const shelf = {
  badId: 'An id is up to 40 letters, digits, Chinese characters, spaces, - and _.',
  builtInId: (id: string) => `"${id}" is a built-in board. Pick another id.`,
  takenId: (id: string, path: string) => `You already have a board "${id}": ${path}`,
};

export const analysis = {
  heading: (board: string, players: number) =>
    `${board}, ${players} ${players === 1 ? 'player' : 'players'}`,
  exact: (states: number) => `Exact, under best play (${grouped(states)} states)`,
  simulated: (games: number, margin: number) =>
    `Simulated: ${grouped(games)} games, shares +/-${percentage(margin)}`,
  reasons: {
    dealt: 'The board is dealt anew each game, so there is no one game to solve.',
    interaction: 'Too many pieces affect each other to solve the game.',
    budget: 'Solving the game would take too many states, or did not converge.',
  },
  seat: (seat: number, seats: number) =>
    seat === seats - 1 ? 'last' : ['first', 'second', 'third'][seat],
  seatLabel: (seat: number) => `Seat ${seat}`,
  even: (share: number) => `The board is fair: each seat wins ${percentage(share)}.`,
  fair: (worst: number, best: number) =>
    `The board is fair: each seat wins between ${percentage(worst)} and ${percentage(best)}.`,
  unclear: (worst: number, best: number) =>
    `The seats won between ${percentage(worst, 0)} and ${percentage(best, 0)}: too few games to tell if that is chance.`,
  unfair: (best: string, most: number, worst: string, least: number) =>
    `Seats matter: the ${best} seat wins ${percentage(most, 0)}, the ${worst} ${percentage(least, 0)}.`,
  length: (mean: number, p10: number, p90: number) =>
    `A game takes ${mean.toFixed(1)} rolls on average; eight in ten take ${p10} to ${p90}.`,
  endless: (unfinished: number, games: number) =>
    `${grouped(unfinished)} of ${grouped(games)} games did not end and were cut off.`,
  leftOut: 'The figures leave those games out, so real games take longer.',
  noFigures: 'With no finished game, there are no win shares, lengths or landings to show.',
  partlySimulated: (ended: number, games: number, margin: number) =>
    `Simulated: ${grouped(ended)} of ${grouped(games)} games ended, shares +/-${percentage(margin)}`,
  noneEnded: (games: number) => `Simulated: 0 of ${grouped(games)} games ended`,
  winsBySeat: 'Wins by seat',
  rollsLine: (
    mean: number,
    margin: number | undefined,
    median: number,
    min: number,
    exact: boolean,
  ) =>
    `Rolls a game: mean ${margin === undefined ? mean.toFixed(5) : `${mean.toFixed(2)} +/-${margin.toFixed(2)}`}, median ${median}, ${exact ? 'at least' : 'fewest seen'} ${min}`,
  lengthChart: 'Length of a game, % of games',
  mean: (rolls: number) => `mean ${rolls.toFixed(1)}`,
  equalShare: (share: number) => `line: equal share, ${Math.round(share * 100)}%`,
  lengthAxis: 'rolls',
  landings: 'Where rolls end',
  timesAGame: (times: number) => `${times.toFixed(2)} times a game`,
  busiest: (cells: readonly (readonly [number, number])[]) =>
    `Most often, with times a game: ${cells.map(([cell, times]) => `${cell} (${times.toFixed(2)})`).join(', ')}`,
  toCharts: 'charts',
  toMap: 'heat map',
  playersKey: 'players',
};

import { grouped, percentage } from '../common/format';

export const cli = {
  commands: {
    main: 'Chinese flight chess on boards you can edit, and snake. Without a command, opens the menu.',
    play: 'play a board: a built-in id, one of yours, or a file',
    resume: 'continue the latest unfinished game',
    host: 'play together: friends join from a phone or by ssh',
    serve: 'run tables for others, without a screen',
    replay: 'watch a recorded game',
    new: 'make a board of your own and print its path',
    check: 'list every problem in board files',
    analyze: 'work out how fair and how long a board is',
    simulate: 'let computers play many games',
  },
  options: {
    help: 'show this help',
    version: 'show the version',
    lang: 'the language',
    theme: 'the colours',
    pictures: 'whether boards are real pictures, in a terminal that can show them',
    glyphs: 'how wide your terminal draws symbols',
    pace: 'how fast a board game runs',
    seats: 'in turn order: human:NAME, easy, normal or expert, with commas',
    bots: 'in turn order: easy, normal or expert, with commas (default: all easy)',
    seed: 'the same seed gives the same dice',
    from: 'a list of tasks or questions, or a board to copy (default: a small starter board)',
    as: 'what a list without labels is: a task in each row, or questions and then their answers',
    columns: "what each of a list's columns is, such as -,question,option,option,answer",
    encoding: "a list's encoding, such as big5 (default: told from the file)",
    players: 'how many play',
    minutes: 'make a fair map that takes people about this long',
    orderedPlayers: 'with --minutes: for how many (default: 2)',
    orderedSeed: 'with --minutes: the same seed gives the same map',
    games: 'how many games to play',
    threads: 'how many threads to use (default: one for each core)',
    json: 'print JSON',
    listen:
      "the address to listen on (default: all of this machine's; with an https --url, 127.0.0.1 for the page)",
    port: "the page's port; 0 picks a free one (default: 8642, or any that is free)",
    ssh: 'also let guests in by ssh, on this port; 0 picks a free one',
    url: 'the address that guests use, behind a proxy or a tunnel',
    proxy: 'the IP address of a proxy on another machine, whose X-Forwarded-For is believed',
    sharedBoards: 'boards of yours that guests may see and play (default: only the built-in ones)',
    newLink: 'make a new link, which ends the old one and its tables',
    linkAsJson: 'print the link as one line of JSON',
  },
  /** Commander's own headings, where they are to be replaced. */
  titles: {} as Readonly<Record<string, string | undefined>>,
  /** Commander's own English message for bad usage. */
  usageError: (message: string) => `${message}\nSee flight-chess --help.`,
  unknownCommand: (name: string, guess: string | undefined) =>
    `Unknown command "${name}". ${guess ? `Did you mean "${guess}"?` : 'See flight-chess --help.'}`,
  oneOf: (words: readonly string[]) => `Use one of ${words.join(', ')}.`,
  wholeNumber: (most: number) => `Use a whole number from 1 to ${grouped(most)}.`,
  badPort: 'Use a port from 0 to 65535.',
  badUrl: 'Use an address such as https://games.example.org, without ? or #.',
  badProxy: 'Use the IP address that the proxy connects from, such as 10.0.0.5.',
  proxyNeedsListen:
    'With an https --url the page listens on 127.0.0.1, where a proxy on another machine cannot reach it. Add --listen with an address that it can reach.',
  noTerminal:
    'flight-chess needs an interactive terminal to play. check, new, analyze, simulate, report and serve work without one.',
  crashed:
    'flight-chess ran into a bug and had to stop. Continue your game with: flight-chess resume',
  outputFailed: (code: string) => `The output could not be written in full (${code}).`,
  noSuchBoard: (name: string, guess: string | undefined, ids: readonly string[]) =>
    `There is no board or file "${name}". ${guess ? `Did you mean "${guess}"?` : `The boards are: ${ids.join(', ')}.`}`,
  twinBoard: (id: string, twin: string) =>
    `Note: you have another board named "${id}". To use that one, write "${twin}".`,
  badSeat: (seat: string) =>
    `--seats: "${seat}" is not a seat. Use human:NAME, easy, normal or expert.`,
  playerCount: (count: number, min: number, max: number) =>
    `This board is for ${min === max ? min : `${min} to ${max}`} players, not ${count}.`,
  onlyBots: '--seats: only computers can be simulated. Use easy, normal or expert.',
  oneSnake: '--seats: a snake level is simulated with one autopilot.',
  analyzeSnake: (id: string) =>
    `Only dice boards can be analysed. For a snake level, try: flight-chess simulate ${id} --games 100`,
  afterNew: (id: string) => `Edit that file, then run: flight-chess play ${id}`,
  checked: (path: string) => `${path}: no problems`,
  progress: (played: number, games: number) =>
    `${grouped(played)} of ${grouped(games)} games (${percentage(played / games, 0)})`,
  interrupted: (played: number, games: number) =>
    `Stopped after ${grouped(played)} of ${grouped(games)} games.`,
  simulated: (id: string, games: number, seed: string) =>
    `${id}: ${grouped(games)} games, seed ${seed}`,
  margin: (margin: number) => `Shares are within ${percentage(margin, 2)} at 95% confidence.`,
  meanRolls: (mean: number, deviation: number) =>
    `Rolls a game: mean ${mean.toFixed(2)}, standard deviation ${deviation.toFixed(1)}`,
  reachedGoal: (reached: number, games: number, foods: number) =>
    `Reached the last goal (${foods} eaten): ${grouped(reached)} of ${grouped(games)}`,
  snakeOutcomes: (wins: number, losses: number, unfinished: number) =>
    `Filled the field: ${wins}, crashed: ${losses}, cut off: ${unfinished}`,
  meanLength: (length: number, cells: number) =>
    `Final length: mean ${length.toFixed(1)} of ${cells} cells`,
  meanSteps: (mean: number, deviation: number) =>
    `Steps a game: mean ${mean.toFixed(1)}, standard deviation ${deviation.toFixed(1)}`,
};

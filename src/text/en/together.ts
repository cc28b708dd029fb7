import { owned } from './phrases';

const count = (number: number, one: string, many: string): string =>
  `${number} ${number === 1 ? one : many}`;

export type TableState = 'waiting' | 'playing' | 'closed' | 'paused' | 'empty';

export const together = {
  title: (name: string, isOnTurn: boolean) =>
    [isOnTurn && 'Your turn!', name, 'Flight chess'].filter(Boolean).join(' - '),
  summary:
    'Opens a room on this computer, with a link and a QR code. Friends on the same network join from a phone or laptop, with nothing to install, on any board or for a snake duel.',
  opening: 'Opening the room...',
  hostName: 'Host',
  welcome: (host: string | undefined) =>
    `${host ? `Welcome to ${owned(host)} flight chess room.` : 'Welcome to flight chess.'} What should the others call you?`,
  yourName: 'Your name',
  namePrompt: 'What should the others call you?',
  nameKept: (name: string) =>
    `${name} is away, and keeps that name. If that is you, use the browser in which you joined or your own ssh line, or pick another name.`,
  seatKept: (name: string) =>
    `${name} is away, and has a place here. If that is you, join under another name and ask the host for the seat.`,

  linkLabel: 'Link',
  sshLabel: 'Or',
  wayBackLabel: 'Your way back',
  wayBack: (line: string) => `If you lose the connection, come back with: ${line}`,
  wayBackLater: (line: string) => `If the host goes on with the game, come back with: ${line}`,
  wayBackOnRestart: (line: string) => `When it runs again, come back with: ${line}`,
  wasCovered: 'Welcome back. A computer looked after your seat.',
  scan: 'Scan to join',
  reach: {
    here: 'This link works only on this computer.',
    network: 'Friends need the same Wi-Fi. In WeChat, tap ··· and then "Open in browser".',
    anywhere: 'Friends need nothing to install.',
  },
  insideWsl:
    'Phones cannot reach into WSL. Run the game with Node for Windows, or put networkingMode=mirrored under [wsl2] in .wslconfig, restart WSL and open the port in its firewall.',
  thisComputerOnly: 'This computer only',
  noRoomForCode: 'A larger window shows a QR code here. The link above works as well.',
  invite: 'Invite a friend',
  bigScreen: 'Show on a big screen',
  bigScreenAdvice:
    'Open this link on the projector or the television. It shows the board and the cards large, and takes no seat.',
  screenName: (number: number) => (number > 1 ? `Big screen ${number}` : 'Big screen'),
  address: 'Address',

  whoIsHere: (people: number) => `Who is here: ${people}`,
  morePeople: (people: number) => `and ${people} more`,
  you: 'you',
  host: 'host',
  watching: 'watching',
  away: 'away',
  gone: 'has left',
  waitingFor: (host = 'the host') => `Waiting for ${host} to start`,
  pausedBy: (host = 'the host') => `Paused until ${host} goes on`,

  sides: (people: number, computers: number) =>
    [
      people > 0 && count(people, 'person', 'people'),
      computers > 0 && count(computers, 'computer', 'computers'),
    ]
      .filter(Boolean)
      .join(', '),
  goOn: 'Go on with the game',
  anotherGame: 'Play another game instead',
  board: 'Board',
  game: 'Game',
  games: { race: 'Flight chess', snake: 'Snake duel' },
  duelOn: (level: string) => `Snake: ${level}`,
  cannotPlay: (id: string) => `${id} cannot be played: it has a mistake, or no room for two.`,
  computers: 'Computers',
  level: 'Their level',
  tableRules: 'Timer, hints and pace',
  rules: {
    turnSeconds: {
      label: 'Turn timer',
      detail: 'When it runs out, a computer plays that turn. It does not run during a card.',
    },
    help: {
      label: 'Hints and undo',
      detail: 'If allowed, everybody may ask for hints and take back their own last move.',
    },
    pace: { label: 'Pace', detail: 'The same on every screen.' },
  },
  timer: (seconds: number) => (seconds > 0 ? `${seconds} seconds` : 'off'),
  allowed: (isAllowed: boolean): string => (isAllowed ? 'allowed' : 'off'),
  secondsLeft: (seconds: number) => `${seconds} s`,
  noHelp: 'Hints and undo are off in this room. The host can allow them in the lobby.',
  youAre: (color: string) => `You are ${color}`,
  youWatch: 'You are watching',
  versus: (names: string[]) => names.join(' against '),
  yourSnake: (color: string) => `You are ${color}`,

  guests: 'Guests and door',
  guestsText: 'A closed door keeps newcomers out. Those who are in can always come back.',
  door: 'Door',
  doorIs: (isOpen: boolean): string => (isOpen ? 'open' : 'closed'),
  doorIsClosed: 'door closed',
  never: 'Do nothing',
  giveSeat: (name: string) => `Give them ${owned(name)} seat`,
  seatNext: 'Give them a seat in the next game',
  mayComeAgain: (name: string) => `${name} still has the link. Close the door to keep them out.`,
  remove: 'Remove from the room',

  ownSettings: 'Your settings',
  part: 'You would like to',
  yourTeam: 'Your team',
  parts: (watches: boolean): string => (watches ? 'watch' : 'play'),
  menuHint: 'menu',
  gameGoesOn: 'The game goes on meanwhile',
  backToGame: 'Back to the game',
  adjourn: 'Take everybody to the lobby',
  toLobby: 'Back to the lobby',
  toNextGame: 'On to the next game',
  nextHasBegun: 'The next game has begun',
  lastResult: 'Result of the last game',
  watchReplay: 'Watch the replay',
  showOdds: 'Show odds and mistakes',
  hideOdds: 'Hide odds and mistakes',
  conceding: 'The game ends now for everybody, and the others are placed as they stand.',
  sureToAdjourn: 'Pause the game for everybody?',
  sureToPutAside: 'Give up the paused game?',
  sureToRemove: (name: string) => `Remove ${name} from the room?`,
  leave: 'leave',
  stay: 'Stay',
  leaving: {
    title: 'Leave the room?',
    text: 'You give up your seat, and a computer plays it to the end.',
    label: 'Leave the room',
  },
  closing: {
    title: 'Close the room?',
    text: 'Your guests will be told. An unfinished game waits under Continue, where you can invite them back.',
    withoutGame: 'Your guests will be told.',
    label: 'Close the room',
  },
  noSuspend: 'Ctrl-Z would freeze the game for your guests. Close the room first.',
  closed: 'The room is closed.',
  closedWithGame: 'The room is closed. To go on with the same guests, run: flight-chess resume',
  resuming: {
    title: 'A game with guests',
    text: 'Your guests get their seats back through the same link.',
    invite: 'Open the room again',
    here: 'Play every seat at this keyboard',
  },

  chat: 'Chat',
  chatHint: 'chat',
  says: (name: string) => `${name}: `,
  send: 'send',
  pickEmote: 'pick a phrase',
  slowDown: 'Not so fast: wait a moment before you say more.',
  longLine: (columns: number) =>
    `That is too long: ${columns} letters or ${columns / 2} Chinese characters at most.`,
  emotes: {
    nice: 'Nice one!',
    haha: 'Ha ha!',
    ouch: 'Oh no!',
    hurry: 'Your move!',
    beware: 'Watch out!',
    thanks: 'Good game!',
  },
  happenings: {
    came: (name: string) => `${name} has joined`,
    left: (name: string) => `${name} has left`,
    removed: (name: string) => `${name} was removed`,
    next: (name: string) => `${name} plays in the next game`,
    dropped: (name: string) => `${name} is away`,
    back: (name: string) => `${name} is back`,
    late: (name: string) => `${name} ran out of time`,
  },

  tables: 'Tables',
  join: (name: string) => `Join ${name}`,
  tableFacts: (board: string, people: number, state: TableState) =>
    `${state === 'paused' ? state : state === 'empty' ? 'nobody here' : `${people} ${state}`}, ${board}`,
  whoIsAway: (name: string) => `${name} (away)`,
  tablePaused: 'That game is paused. You can join it when one of its people is back.',
  openTable: 'Open a table',
  openTableDetail:
    'You pick the board and the rules. Friends with the same link find your table in this list.',
  noMoreTables: 'Every table is taken. Join one, or try again later.',

  help: [
    'Friends scan the code or open the link, type a name and get a seat. Whoever comes after the start, or when the seats are full, watches.',
    'A player who loses the connection keeps their seat. On their turn the game waits a minute, and then a computer plays until they are back.',
    'If the link does not open, check that all are on the same network, try another address, and let Node through the firewall. Without a TLS proxy the page is not encrypted: use a network that you trust.',
  ],
  /** Why an action is not carried out. */
  refused: {
    notLeader: 'Only the host can do that.',
    notOffered: 'That choice is no longer on offer.',
    noTable: 'You are not at a table.',
    atTable: 'You are at a table already.',
    tableGone: 'That table has closed.',
    guestGone: 'That guest is no longer in the room.',
    gameBegun: 'A game has begun already.',
    gameGone: 'That game is no longer on.',
    notOver: 'The game is not over yet.',
    seatTaken: 'That seat cannot be given to them any more.',
    outdated: 'The game has gone on meanwhile.',
    notAllowed: 'That is not yours to do now.',
    notHeldUp: 'The game cannot go on without them now.',
  },
  farewells: {
    gone: 'There is no game at this link. It may have ended: ask the host for the new one.',
    slowed: 'Too many wrong links have come from your network. Wait a moment, then try again.',
    crowded: 'Too many devices are connected from your network. Wait a moment, then try again.',
    overrun: 'The host has as many guests as it can take. Try again later.',
    left: 'You have left the game.',
    hostLeft: 'The host has left, and the room is closed.',
    roomClosed: 'The host has left, and the room is closed.',
    stopped: 'The server has been stopped.',
    removed: 'The host has removed you from the room.',
    replaced: 'You are now playing from another window.',
    doorClosed: 'The host has closed the door to newcomers.',
    full: 'This room is full.',
    flood: 'Too much input came at once, so the connection was ended.',
    failed: 'The game ran into a bug on your screen. Please join again.',
  },
  doorTrouble: {
    inUse: (port: number, flag: string) =>
      `Port ${port} is in use by another program. Close that, or pick another port with ${flag} (0 takes any free one).`,
    forbidden: (port: number, flag: string) =>
      `This user may not open port ${port}. Pick one above 1023 with ${flag}.`,
    noSuchAddress: (address: string) =>
      `"${address}" is not an address of this machine. Leave out --listen to use them all.`,
    other: (address: string, port: number, code: string) =>
      `Port ${port} of ${address} could not be opened (${code}).`,
  },
  serving: {
    ready: 'Whoever has the link can open or join a table:',
    unencrypted:
      'The page is not encrypted. Use a network that you trust, or a TLS proxy and --url.',
    howToStop: 'Ctrl-C stops the server. Its link and its tables are kept for the next start.',
    noLink: 'To go on with a new link and no tables, add --new-link.',
  },
};

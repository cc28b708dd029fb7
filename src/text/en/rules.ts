const or = (rolls: readonly number[]): string =>
  rolls.length === 1 ? `${rolls[0]}` : `${rolls.slice(0, -1).join(', ')} or ${rolls.at(-1)}`;
const turns = (count: number): string => (count === 1 ? 'a turn' : `${count} turns`);

/** Phrases that the legend, the help and the options of a choice are put together from. */
export const effects = {
  forward: (steps: number) => `forward ${steps}`,
  back: (steps: number) => `back ${steps}`,
  repeatRoll: 'repeat the roll',
  toStart: (brief: boolean): string => (brief ? 'to start' : 'back to the start'),
  goto: (step: number) => `to ${step}`,
  fly: (step: number) => `fly to ${step}`,
  flyAcross: (step: number) => `fly to ${step}, capturing what is crossed`,
  skip: (count: number, someoneElse: boolean) =>
    `${someoneElse ? 'misses' : 'miss'} ${turns(count)}`,
  rollAgain: 'roll again',
  swapBriefly: 'swap',
  swap: (name: string | undefined) => `swap places with ${name ?? 'a rival'}`,
  rival: 'rival',
  subject: (who: string, what: string) => `${who} ${what}`,
  byLuck: (options: string[]) => `at random ${options.join(' / ')}`,
  byChoice: (options: string[]) => options.join(', or '),
  inOrder: (parts: string[]) => parts.join(', '),
  bracket: (text: string) => `(${text})`,
  named: (name: string, does: string) => `${name}: ${does}`,
  quote: (text: string) => `"${text}"`,
  comma: ', ',
  nothing: 'nothing',
  safe: 'no captures here',
  hasMessage: 'a message',
  oneOfMessages: (count: number) => `one of ${count} messages`,
  linksOn: 'leads ahead',
  linksBack: 'leads back',
  linksBoth: 'leads elsewhere',
};

/** What moving a piece would do. */
export const moves = {
  launch: 'take off',
  home: 'home',
  walk: (from: number, to: string) => `${from} → ${to}`,
  bounce: (from: number, to: string) => `${from} → bounce to ${to}`,
  jump: (to: string) => `jump to ${to}`,
  fly: (to: string) => `fly to ${to}`,
  captures: (piece: string) => `captures ${piece}`,
  crashes: 'and goes back too',
};

export const log = {
  piece: (name: string, number: number) => `${name} #${number}`,
  rolls: (name: string, dice: readonly number[]) => `${name} rolls ${dice.join('+')}`,
  and: (first: string, then: string) => `${first} and ${then}`,
  does: (who: string, what: string) => `${who} ${what}`,
  lands: (step: number) => `lands on ${step}`,
  launches: 'takes off',
  reachesFinish: 'gets home',
  bounces: (step: number) => `bounces back to ${step}`,
  bouncesOffStack: (step: number) => `bounces off a stack to ${step}`,
  forward: (steps: number, to: number) => `goes forward ${steps} to ${to}`,
  back: (steps: number, to: number) => `goes back ${steps} to ${to}`,
  flies: (step: number) => `flies to ${step}`,
  goesUp: (step: number) => `goes up to ${step}`,
  goesDown: (step: number) => `goes down to ${step}`,
  backToStart: 'goes back to the start',
  needsLaunch: (rolls: readonly number[]) => `No move: take-off needs ${or(rolls)}`,
  overshoots: (name: string) => `${name} needs the exact roll`,
  blocked: 'No move: a stack is in the way',
  tile: (label: string) => `${label}!`,
  meets: (other: string) => `Lands on ${other}!`,
  swaps: (piece: string, other: string) => `${piece} swaps with ${other}`,
  sentBack: {
    capture: (piece: string, hangar: boolean) =>
      `${piece} is captured: back to the ${hangar ? 'hangar' : 'start'}`,
    crash: (piece: string) => `${piece} hit a stack and goes back too`,
    thirdSix: (piece: string, hangar: boolean) =>
      `${piece} goes back to the ${hangar ? 'hangar' : 'start'}`,
  },
  mustSkip: (name: string, count: number) => `${name} will miss ${turns(count)}`,
  skipped: (name: string) => `${name} misses a turn`,
  rollsAgain: (name: string) => `${name} rolls again`,
  thirdSix: 'The third in a row: the turn is over',
  chooses: (name: string, option: string) => `${name} chooses: ${option}`,
  wins: (name: string) => `${name} wins!`,
  finishes: (name: string, place: string) => `${name} finishes ${place}`,
};

/** A board's rules, for its help. */
export const rules = {
  goal: (pieces: number, finish: number) =>
    pieces === 1
      ? `The first to reach step ${finish} wins.`
      : `The first to bring all ${pieces} pieces home, to step ${finish}, wins.`,
  dice: (dice: number, sides: number) =>
    `Each turn, roll ${dice === 1 ? `one ${sides}-sided die` : `${dice} ${sides}-sided dice`} and move that far.`,
  launch: (rolls: readonly number[]) => `A piece leaves its hangar on a ${or(rolls)}.`,
  rollAgain: (rolls: readonly number[]) => `A ${or(rolls)} earns another roll.`,
  capture: 'Coming down on a rival, also after a jump, sends it back to where it began.',
  meeting: 'Landing on a rival fires "Together" below, instead of the tile.',
  chain: 'A tile that an effect carries you to fires as well.',
  noChain: 'A tile that an effect carries you to does not fire.',
  ownSteps: 'Everybody counts steps from their own start.',
};

export const houseRules = {
  launchOn: {
    label: 'Take off on',
    detail: 'The rolls that bring a piece out of its hangar. J lets you type your own list.',
    prompt: (lowest: number, highest: number) =>
      `Rolls from ${lowest} to ${highest}, with spaces between them.`,
  },
  thirdSix: {
    label: 'Third 6 in a row',
    values: {
      movedBack: {
        name: 'moved pieces go back',
        rule: 'A third in a row sends back the pieces that the first two moved.',
      },
      forfeit: { name: 'turn is lost', rule: 'A third in a row is not played, and the turn ends.' },
      allBack: {
        name: 'all pieces go back',
        rule: 'A third in a row sends back every piece that is not home.',
      },
      none: { name: 'no penalty', rule: 'A third in a row is played like any other.' },
    },
  },
  landOnStack: {
    label: 'Landing on a stack',
    values: {
      allBack: {
        name: 'all go back',
        rule: 'Landing on two or more rivals sends them back, and you too.',
      },
      stackBack: {
        name: 'stack goes back',
        rule: 'Landing on two or more rivals sends them all back.',
      },
      blocked: { name: 'not allowed', rule: 'Nobody may land on two or more rivals.' },
    },
  },
  passStack: {
    label: 'Passing a stack',
    values: {
      free: { name: 'free', rule: 'Pieces pass two or more rivals freely.' },
      bounce: {
        name: 'bounce off it',
        rule: 'A piece that runs into two or more rivals turns back for the rest of its roll.',
      },
      blocked: { name: 'not allowed', rule: 'Nobody may pass two or more rivals.' },
    },
  },
  finish: {
    label: 'Rolling too high',
    values: {
      bounce: { name: 'bounce back', rule: 'A roll past the finish bounces back by the excess.' },
      exact: {
        name: 'stay put',
        rule: 'The finish needs the exact roll; a higher one does not move.',
      },
      clamp: { name: 'finish anyway', rule: 'A roll past the finish counts as reaching it.' },
    },
  },
  afterWinner: {
    label: 'After the winner',
    values: {
      end: { name: 'the game ends', rule: 'The game ends with the first player home.' },
      playOn: {
        name: 'play on for places',
        rule: 'After the winner, the others play on for places.',
      },
    },
  },
};

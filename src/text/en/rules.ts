import { or, turns } from './phrases';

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

/** A board's rules, for its help. */
export const rules = {
  goal: (pieces: number, homeToWin: number, finish: number) =>
    pieces === 1
      ? `The first to reach step ${finish} wins.`
      : `The first to bring ${homeToWin < pieces ? `${homeToWin} of their` : 'all'} ${pieces} pieces home, to step ${finish}, wins.`,
  dice: (dice: number, sides: number) =>
    `Each turn, roll ${dice === 1 ? `one ${sides}-sided die` : `${dice} ${sides}-sided dice`} and move that far.`,
  launch: (rolls: readonly number[]) => `A piece leaves its hangar on a ${or(rolls)}.`,
  rollAgain: (rolls: readonly number[]) => `A ${or(rolls)} earns another roll.`,
  capture: 'Coming down on a rival, also after a jump, sends it back to where it began.',
  meeting: 'Landing on a rival fires "Together" below, instead of the tile.',
  chain: 'A tile that an effect carries you to fires as well.',
  noChain: 'A tile that an effect carries you to does not fire.',
  sparePieces: 'Whoever has finished takes their other pieces off the track.',
  ownSteps: 'Everybody counts steps from their own start.',
};

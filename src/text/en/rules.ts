import { or, turns } from './phrases';

/** Phrases that the legend, the help and the options of a choice are put together from. */
export const effects = {
  forward: (steps: number) => `forward ${steps}`,
  back: (steps: number) => `back ${steps}`,
  repeatRoll: 'repeat the roll',
  toStart: (brief: boolean): string => (brief ? 'to start' : 'back to the start'),
  goto: (step: number) => `to ${step}`,
  toOrigin: 'back where you were',
  toMoversOrigin: 'to where you were',
  card: 'draw a card',
  challenge: (pass: string | undefined, fail: string | undefined) =>
    `a card: ${[pass && `${pass} if you get it`, fail && `${fail} if ${pass ? 'not' : 'you fail'}`].filter(Boolean).join(', ')}`,
  challengeBriefly: (pass = 'stay', fail = 'stay') => `a card, ${pass} or ${fail}`,
  stop: 'all must stop',
  leaveOn: (rolls: readonly number[]) => `leave on a ${or(rolls)}`,
  fly: (step: number) => `fly to ${step}`,
  flyAcross: (step: number) => `fly to ${step}, capturing what is crossed`,
  skip: (count: number, someoneElse: boolean) =>
    `${someoneElse ? 'misses' : 'miss'} ${turns(count)}`,
  rollAgain: 'roll again',
  swapWithLeader: (brief: boolean): string =>
    brief ? 'swap with the leader' : 'swap places with the rival furthest ahead',
  swapBriefly: 'swap',
  swap: (name: string | undefined) => `swap places with ${name ?? 'a rival'}`,
  rival: 'rival',
  subject: (who: string, what: string) => `${who} ${what}`,
  byLuck: (options: string[]) => `${options.join(' or ')}, by luck`,
  byChoice: (options: string[]) => options.join(', or '),
  inOrder: (parts: string[]) => parts.join(', then '),
  bracket: (text: string) => `(${text})`,
  named: (name: string, does: string) => `${name}: ${does}`,
  quote: (text: string) => `"${text}"`,
  comma: ', ',
  nothing: 'nothing',
  safe: 'no captures here',
  hasNotes: 'read it out',
  hasMessage: 'a surprise',
  oneOfMessages: (count: number) => `one of ${count} surprises`,
  linksOn: 'leads ahead',
  linksBack: 'leads back',
  linksBoth: 'leads elsewhere',
};

/** A board's rules, for its help. */
export const rules = {
  goal: (pieces: number, homeToWin: number, finish: number) =>
    pieces === 1
      ? `First to the finish wins. The way is ${finish} steps long.`
      : `The first to bring ${homeToWin < pieces ? `${homeToWin} of their` : 'all'} ${pieces} pieces home wins. The way is ${finish} steps long.`,
  dice(dice: number, sides: number) {
    const kind = sides === 6 ? '' : ` with ${sides} sides`;
    return dice === 1
      ? `Roll a die${kind}, and move that far.`
      : `Roll ${['two', 'three', 'four'][dice - 2] ?? dice} dice${kind}, and move their total.`;
  },
  drawnStart: 'Who starts is drawn by lot.',
  launch: (rolls: readonly number[]) => `A piece leaves its hangar on a ${or(rolls)}.`,
  rollAgain: (rolls: readonly number[]) => `A ${or(rolls)} earns another roll.`,
  third: (rolls: readonly number[], rule: string) =>
    `A third ${or(rolls)} in a row: ${rule[0].toLowerCase()}${rule.slice(1)}`,
  capture: 'Land on a rival, also after a jump, and it is sent back to where it began.',
  meeting: (does: string) => `If you land on a rival: ${does}. That cell's tile then does nothing.`,
  chain: 'Tiles set each other off: if one sends you to another, that one counts too.',
  noChain: 'Only the tile that you land on counts. Once it has done all it says, the move is over.',
  sparePieces: 'Whoever has finished takes their other pieces off the track.',
  ownSteps: 'Everybody counts steps from their own start.',
};

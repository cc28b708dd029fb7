import { or } from './phrases';

/** For the first turns on a board. */
export const guide = {
  youRoll: (name: string) => `You are ${name}. Press J to roll.`,
  theyRoll: (name: string) => `${name}: press J to roll.`,
  then: (first: string, second: string) => `${first} ${second}`,
  launch: (rolls: readonly number[]) => `Take-off needs a ${or(rolls)}.`,
  goal: 'First to the finish wins.',
  computers: 'The computers play by themselves. J hurries them.',
  pick: 'W/S shows each move, J makes it.',
  capture: 'Land on a rival to send it back. It can do the same to you.',
  legend: 'The legend says what each special cell does.',
  handOver: 'Need a break? T lets the computer play for you.',
};

import { or, turns } from './phrases';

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
    retired: (piece: string) => `${piece} leaves the track`,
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

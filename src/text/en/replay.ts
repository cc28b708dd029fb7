export const replay = {
  play: 'play',
  pause: 'pause',
  step: 'step',
  speed: 'speed',
  jump: 'jump',
  leap: 'by a tenth',
  ends: 'to either end',
  jumpTitle: 'Jump to',
  jumpPrompt: (last: number) => `A number from 0 to ${last}.`,
};

export const replay = {
  play: 'play',
  pause: 'pause',
  step: 'step',
  speed: 'speed',
  jump: 'jump',
  leap: 'by a tenth',
  ends: 'to either end',
  moments: 'Key moments',
  kinds: { capture: 'capture', lead: 'lead', mistake: 'mistake' },
  rows: { capture: 'Captures', lead: 'Leads', mistake: 'Mistakes' },
  titles: { capture: 'Capture', lead: 'New leader', mistake: 'Mistake' },
  none: {
    capture: 'Nobody was captured in this game.',
    lead: 'Nobody took the lead in this game.',
    mistake: 'There was no mistake to show in this game.',
  },
  roll: (roll: number) => `roll ${roll}`,
  previous: 'previous',
  capture: (deed: string) => `${deed}.`,
  lead: (deed: string, leader: string | undefined) =>
    leader ? `${deed}. After that, ${leader} was the favourite.` : `${deed}, and took the lead.`,
  mistake: (name: string, taken: string, best: string) =>
    `Chance for ${name}: ${taken} instead of ${best}.`,
  played: 'Played: ',
  better: 'Better: ',
  jumpTitle: 'Jump to',
  jumpPrompt: (last: number) => `A number from 0 to ${last}.`,
};

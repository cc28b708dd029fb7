const count = (number: number, thing: string) => `${number} ${thing}${number === 1 ? '' : 's'}`;

/** Ending a game before its rules do. */
export const limit = {
  label: 'Time limit',
  detail: 'When the time is up, the round is finished and whoever leads wins.',
  endsSooner: (minutes: number) =>
    `This board is over in about ${minutes} min. For a longer one, bring the list in again and press Tab.`,
  minutes: (minutes: number) => (minutes > 0 ? `${minutes} min` : 'none'),
  lastRound: 'Last round',
  end: 'end game',
  endTitle: 'End the game?',
  endText: 'Whoever leads wins. It is fairest to finish the round first.',
  withRound: 'Finish the round, then end',
  now: 'End the game at once',
  sureWithRound: 'End the game with this round?',
  sureNow: 'End the game now? Whoever leads wins.',
  tie: (names: string) => `A tie: ${names}`,
  over: 'Game over',
  timeUp: 'The time was up.',
  stopped: 'The game was ended early.',
  allAsked: 'All the missed questions have been asked again.',
};

/** Questions in front of a class, and what came of them. */
export const lesson = {
  countdown: {
    label: 'Time to answer',
    detail: 'A countdown on each question. With nothing picked in time, the answer is wrong.',
  },
  seconds: (seconds: number) => (seconds > 0 ? `${seconds} seconds` : 'no limit'),
  teams: {
    label: 'Teams',
    detail: "Several phones share a team, whose answer is what most of them pick. You don't play.",
  },
  names: { label: 'Team names', detail: 'Type each name, and press Enter. They are remembered.' },
  nameOf: (team: number) => `Team ${team}`,
  teamCount: (teams: number) => (teams > 0 ? String(teams) : 'off'),
  inTeams: (people: number, teams: number) => `${people} in ${teams} teams`,
  yourTeam: (name: string) => `Your team: ${name}`,
  members: (names: readonly string[]) =>
    names.length > 0 ? `${names.length}: ${names.join(', ')}` : 'nobody yet',
  emptyTeam: 'A team has nobody in it yet. Wait for more people, or choose fewer teams.',

  keepsMove: 'keep the move',
  turnout: (given: number, of: number) => `${given} of ${of} answered`,
  noTime: 'Time is up',
  forReport: 'You can answer too, for the report.',
  waiting: (keys: string) => `You picked ${keys}. Waiting for the others.`,
  seatsPick: (name: string, keys: string, verdict: string) =>
    `${name} ${keys ? `picked ${keys}` : 'gave no answer'}. ${verdict}`,
  ownVerdicts: ['Your own answer was right!', 'Your own answer was wrong.'],
  closeVote: 'close the vote',
  aloud: 'The team answers this one aloud.',
  noAnswer: 'No answer!',

  right: 'Right',
  wrong: 'Wrong',
  questions: 'Questions',
  missedOf: (missed: number, asked: number) =>
    asked === 0 ? 'none was asked' : `${missed} of ${asked} missed`,
  unasked: (summary: string, left: number) => `${summary}, ${left} not asked`,
  gave: (name: string, given: string | undefined) => (given ? `${name}: ${given}` : name),
  notGiven: { nobody: '(no answer)', computer: '(computer)' },
  everybody: (right: number, of: number) => `${right} of ${count(of, 'vote')} right`,
  missedKey: 'play missed',
  missedAgain: 'Play the missed questions',
  revisionOf: (board: string) => `${board}: missed questions`,
  noneMissed: 'No question was missed.',
  againKey: 'play again',
  help: [
    'A question is missed if its team got it wrong, or most of the room did. Those come first, each with who got it and what they picked.',
    'The missed questions can be played again by the same teams. That game ends with the round in which the last is asked.',
  ],

  report: {
    key: 'report',
    title: 'Save the report',
    formats: {
      csv: 'For Excel (CSV)',
      table: 'To read or print (text)',
      json: 'For programs (JSON)',
    },
    record: 'The whole game, for a replay',
    prompt: 'Where to write the report.',
    command: "list a game's questions and who answered what (default: the latest quiz)",
    csv: 'print CSV, for a spreadsheet',
    noCards: 'That game has no questions, and no cards to pass or fail.',
    noGame: 'No finished game has questions yet. Name a record: flight-chess report FILE',
    unfinished: 'The game is not finished.',
    number: 'No.',
    question: 'Question',
    answer: 'Right answer',
    team: 'Team',
    person: 'Person',
    given: 'Answer given',
    outcome: 'Result',
    unanswered: 'No answer',
  },
};

/** Why a stored file is not used. */
export const refusals = {
  notJson: 'It is damaged or incomplete.',
  newer: 'It comes from a newer release: update flight-chess.',
  badField: (field: string) => `Its "${field}" is missing or wrong.`,
  badBoard: (problem: string) => `Its board has an error: ${problem}`,
  illegalAction: (number: number) => `Its action ${number} is against the rules.`,
  tooIntricate: 'It holds far more data, or deeper nesting, than the game ever stores.',
  cutOff: 'The game ends here: it is as long as a record can hold.',
  tooLong: 'Its game is past the limit of what can be replayed.',
};

export const cards = {
  heading: (name: string, tile: string) => `${name}: ${tile}`,
  /** Passed, then failed. */
  taskChoices: ['Done', 'Skip'],
  questionChoices: ['Right', 'Wrong'],
  taskVerdicts: ['Done!', 'Skipped'],
  questionVerdicts: ['Right!', 'Wrong!'],
  brings: (verdict: string, effect: string) => `${verdict}: ${effect}`,
  thus: (verdict: string, effect: string) => `${verdict} (${effect})`,
  answer: (text: string) => `Answer: ${text}`,
  picked: 'your answer',
  rightOne: 'the right answer',
  sayIt: 'Say your answer, then press a key',
  pick: 'pick',
  showAnswer: 'show the answer',
  drawn: 'A draw',
  blocked: 'Blocked',
  whyDrawn: 'A draw: the players block each other for ever.',
};

/** The panes round a snake's field. */
export const snakeField = {
  score: 'Score',
  best: 'Best',
  length: 'Length',
  speed: 'Speed',
  goals: 'Foods eaten',
  you: 'You',
  snake: 'Snake',
  food: 'Food',
  bonus: 'Bonus',
  wall: 'Wall',
  openEdge: 'Open edge',
  bonusIn: (foods: number) => `after ${foods}`,
  seconds: (seconds: number) => `${seconds} s left`,
  log: {
    title: 'Log',
    start: 'Good luck!',
    eaten: (foods: number) => `${foods} eaten`,
    bonus: (points: number) => `Bonus +${points}`,
    round: (round: number, winner: string) => `Round ${round}: ${winner}`,
    draw: 'a draw',
  },
};

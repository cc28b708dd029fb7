/** The foods that earn one, two and three stars, in rising order. */
export type Goals = readonly number[];

export const MOST_STARS = 3;

export function starsFor(goals: Goals, eaten: number): number {
  return goals.filter((goal) => eaten >= goal).length;
}

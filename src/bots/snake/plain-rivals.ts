import { pick } from '../../core/random';
import { DIRECTIONS } from '../../snake/field';
import { glance, roomNeeded, winsHeadOn } from './caution';
import type { Duellist, Strategy } from './rival';
import { Skirmish } from './skirmish';

const EASY = {
  /** Steps at the start of a round in which it takes full care: three seconds at the top speed. */
  careful: 60,
  stepsAhead: 2,
  /** Steps before it notices that the food has changed. */
  reaction: 5,
  /** The chance in each step that it strays, and for how many steps. */
  strays: 0.08,
  strayFor: 4,
  /** The chance in each step that it fails to steer. */
  dozes: 0.02,
  /** Once careless, it sees only traps smaller than this. */
  room: 5,
};

/** Goes for the nearest food, and keeps out of traps and of head-ons that it would not win. */
export function normalRival(self: Duellist): Strategy {
  const { seat, flood } = self;
  return {
    wish: ({ foods }) => flood.waysToFood(seat, foods),
    safety: (state, exits) =>
      glance(
        self,
        state,
        exits,
        roomNeeded(state.snakes[seat]),
        winsHeadOn(self.game, state, seat),
      ),
  };
}

/** Is slow to notice food, strays from the way to it, shuns every head-on, and in time grows careless. */
export function easyRival(self: Duellist): Strategy {
  const { seat, flood, random } = self;
  const skirmish = new Skirmish(self.game, seat, EASY.stepsAhead);
  let straying = 0;
  return {
    wish({ snakes, foods }, { hunger }) {
      if (straying === 0 && random() < EASY.strays) {
        straying = EASY.strayFor;
        return 1 << pick(random, flood.exits(seat));
      }
      straying = Math.max(0, straying - 1);
      return straying > 0 || hunger < EASY.reaction
        ? 1 << DIRECTIONS.indexOf(snakes[seat].heading)
        : flood.waysToFood(seat, foods);
    },
    safety(state, exits, { round }) {
      const seen = glance(self, state, exits, EASY.room, false);
      if (round >= EASY.careful) return seen;
      // It looks ahead only to save itself, never to attack.
      return skirmish.judge(state, exits).map((value, at) => Math.min(0, value) + seen[at]);
    },
    dozes: ({ round }) => round >= EASY.careful && random() < EASY.dozes,
  };
}

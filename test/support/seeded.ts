import { seeds } from './seeds';

// A game that is given no seed, such as one from the menus, gets the same dice in every run.
let nextSeed = seeds('file');
beforeEach(() => {
  nextSeed = seeds('test');
});

jest.doMock('../../src/core/random', () => ({
  ...jest.requireActual('../../src/core/random'),
  freshSeed: () => nextSeed(),
}));

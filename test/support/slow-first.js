const { default: Sequencer } = require('@jest/test-sequencer');

const DRIVES_PROGRAMS = /[\\/]test[\\/](page|pictures)[\\/]/;
const isSlow = ({ path }) => Number(DRIVES_PROGRAMS.test(path));

/** On a first run jest takes a short file for a quick one, and would end on one core with a browser. */
module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => isSlow(b) - isSlow(a));
  }
};

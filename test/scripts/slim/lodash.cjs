// blessed-contrib asks for all of lodash, and uses one function.
exports.max = require('lodash/max');

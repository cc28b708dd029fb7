// blessed-contrib asks for all of blessed, and uses these two widgets.
exports.Node = require('blessed/lib/widgets/node');
exports.box = exports.Box = require('blessed/lib/widgets/box');

// Stands in for blessed's entry point, with the two widgets that blessed-contrib uses.
exports.Node = require('blessed/lib/widgets/node');
exports.box = exports.Box = require('blessed/lib/widgets/box');

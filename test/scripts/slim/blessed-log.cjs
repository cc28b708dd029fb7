// The screen loads this widget, and three more for it, for a debug log that is never switched on.
module.exports = undefined;

// Without the tables for matching colours. Panes paint cells in colours that the theme has already
// fitted to the terminal, and no widget is given a colour of its own.
const DEFAULT_COLOR = 0x1ff;
exports.reduce = (color) => color;
exports.convert = () => DEFAULT_COLOR;

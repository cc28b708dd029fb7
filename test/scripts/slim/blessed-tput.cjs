// Without the terminfo reader and compiler: src/terminal/create-screen.ts supplies `setup`.
module.exports = function Tput() {
  this.setup();
};

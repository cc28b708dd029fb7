// blessed loads node:assert, which is slow to load, for a few checks of itself.
function ok(holds) {
  if (!holds) throw new Error('An assertion in blessed failed');
}
module.exports = Object.assign(ok, { ok, equal: (a, b) => ok(a == b) });

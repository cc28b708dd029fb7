// Without the key decoder: src/terminal/keys.ts reads the keys, and blessed gets no input.
exports.emitKeypressEvents = () => {};

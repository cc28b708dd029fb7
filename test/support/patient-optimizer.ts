import { setFlagsFromString } from 'node:v8';

// Every test file loads the game afresh, and V8 optimizes it afresh: for most screens that takes
// nearly as long as running them. So it waits for code that is really hot. Later Nodes lack the flag.
if (process.version.startsWith('v20.')) setFlagsFromString('--interrupt-budget=1000000');

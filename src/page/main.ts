import { Terminal } from '@xterm/xterm';

new Terminal().open(document.body);

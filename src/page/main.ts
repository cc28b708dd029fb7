import type { Hello, PageNote } from '../net/protocol';
import { localeLanguage } from '../text/common/language';
import { Bar, NO_CONTROLS } from './bar';
import { Chat } from './chat';
import { Connection, type Standing } from './connection';
import { part } from './dom';
import { FieldForm } from './field';
import { listenToKeys } from './keyboard';
import { keepFitted } from './layout';
import { Memory } from './memory';
import { showStanding } from './notice';
import { listenToPointer } from './pointer';
import { Screen } from './screen';
import { speak, words } from './words';

/** The game's own keys for its chat, whose line an input method could not type into. */
const CHAT_KEYS = ['/', '\x1bOQ'];

const touch = matchMedia('(pointer: coarse)').matches;
const token = new Memory(`flight-chess seat ${location.pathname}${location.search}`);
let latest = { serial: 0, controls: NO_CONTROLS };

const sendKeys = (data: string): void => connection.send({ type: 'keys', data });
const press = (id: number): void => connection.send({ type: 'press', serial: latest.serial, id });
const setTitle = (title: string): void => void (document.title = title || words().title);

const connection = new Connection(
  { hello, onScreen: (bytes) => screen.write(bytes), onNote, onStanding },
  !touch,
);
const screen = new Screen({ onAnswer: sendKeys, onTitle: setTitle, onBell: () => bar.ring() });
const bar = new Bar(press, sendKeys);
const chat = new Chat(touch, (request) => connection.send(request));
const form = new FieldForm({
  touch,
  press,
  isInRoom: () => chat.isAvailable,
  answer: (text) => connection.send({ type: 'answer', text }),
});

function hello(): Hello {
  return { type: 'hello', token: token.get(), ...screen.size, language: navigator.language, touch };
}

function onStanding(standing: Standing): void {
  if (standing.is === 'connected') screen.reset();
  else setTitle('');
  showStanding(standing, () => connection.open());
}

function onNote(note: PageNote): void {
  switch (note.type) {
    case 'welcome':
      return token.set(note.token);
    case 'openChat':
      return chat.open();
    case 'part':
      chat.showCall(note.call);
      return bar.showPart(note);
    case 'look':
      speak(note.language);
      for (const [name, color] of Object.entries(note.colors))
        document.documentElement.style.setProperty(`--${name}`, color);
      part('theme-color').setAttribute('content', note.colors.page);
      screen.setColors(note.colors);
      break;
    case 'controls':
      latest = note;
      break;
    case 'talk':
      chat.show(note.talk);
  }
  bar.show(latest.controls);
  form.show(latest.controls);
}

speak(localeLanguage({ LANG: navigator.language }));
keepFitted(touch, (fitted) => {
  screen.resize(fitted);
  connection.send({ type: 'size', ...screen.size });
});
listenToKeys((key) => (chat.isAvailable && CHAT_KEYS.includes(key) ? chat.open() : sendKeys(key)));
listenToPointer(screen, () => latest.controls.steers, sendKeys);
// Safari shows no button as pressed unless something listens for touches.
document.addEventListener('touchstart', () => undefined, { passive: true });
connection.open();

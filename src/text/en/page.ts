/** The browser page's own words. They are bundled with it, apart from the other messages. */
export const page = {
  title: 'Flight chess',
  screen: 'The game',
  controls: 'Controls',
  menu: 'More',
  close: 'Close',
  /** As the game labels Esc where it only leads back, which is how the page can tell. */
  back: 'back',
  waiting: 'Waiting…',
  ok: 'OK',
  join: 'Join',
  previous: (setting: string) => `${setting}: previous`,
  next: (setting: string) => `${setting}: next`,
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',

  chat: 'Chat',
  unread: (lines: number) => `Chat, ${lines} unread`,
  silence: 'Nobody has said anything yet.',
  saySomething: 'Say something',
  send: 'Send',
  tooLong: 'That is too long for one line.',

  connecting: 'Connecting…',
  reconnecting: 'Reconnecting…',
  seatKept: 'Your place is kept for you.',
  checkNetwork:
    'Check that you are on the same Wi-Fi as the host, and that the game is still open.',
  hostMayReturn: 'If the host continues the game, this page takes you back in.',
  serverMayReturn: 'When it runs again, this page takes you back in.',
  tryNow: 'Try now',
  playHere: 'Play here instead',
  joinAgain: 'Join again',
  tryAgain: 'Try again',
};

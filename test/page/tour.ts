import { range } from '../../src/core/lists';
import { Limit } from '../../src/match/limit';
import { startRace } from '../../src/match/start-match';
import { NextBoard } from '../../src/room/plan';
import type { Language } from '../../src/text/common/language';
import { page as en } from '../../src/text/en/page';
import { messagesFor } from '../../src/text/messages';
import { page as zh } from '../../src/text/zh/page';
import { hasFinished } from '../../src/race/outcome';
import { idOf } from '../../src/view/together/guest';
import { race } from '../support/boards';
import type { Tab } from '../support/browser';
import { BOTH, cardMatch, EXPLAINED_RIDDLE, GIANTS } from '../support/card-games';
import { lessonAfter } from '../support/lessons';
import type { House } from './house';
import { atChoice, beforeTheEnd, playedUntil, seatsOf } from './positions';

export const SIZES = {
  small: { width: 360, height: 640 },
  phone: { width: 390, height: 844 },
  landscape: { width: 640, height: 360 },
  laptop: { width: 1280, height: 720 },
};

const NAMES = {
  en: ['Ann', 'Bob', 'Joe', 'Mia', 'Charlotte', 'Omar', 'Priya', 'Sam'],
  zh: ['小明', '小红', '阿杰', '欧阳娜娜', '李雷', '韩梅梅', '豆豆', '王老师'],
};

export type Look = (scene: string, tab: Tab) => Promise<unknown>;

/** Leads a phone and a big screen through every screen of the page, and has each looked at. */
export async function tour(
  house: House,
  language: Language,
  look: Look,
  colorScheme: 'dark' | 'light',
) {
  const words = { en, zh }[language];
  const { together, setup, result } = messagesFor(language);
  const names = NAMES[language];
  const locale = language === 'zh' ? 'zh-CN' : 'en-US';
  const options = { locale, colorScheme, reducedMotion: 'reduce' } as const;
  const tab = await house.visit('phone', options);
  const see = async (scene: string, selector: string, at = tab) => {
    await at.page.locator(selector).first().waitFor();
    await at.page
      .locator('.unready, .sheet-head [aria-disabled=true], .bar .square[aria-disabled=true]')
      .first()
      .waitFor({ state: 'detached' });
    await look(scene, at);
  };
  const close = () => tab.press(words.close);
  const sheet = async (scene: string, button: string, selector = '[role=dialog]') => {
    await tab.press(button);
    await see(scene, selector);
    await close();
  };

  await see('name', 'input');
  await tab.answer(names[0]);
  await see('tables', '.door-foot .primary:not([aria-disabled=true])');
  await tab.press(together.openTable);
  const friends = [];
  await tab.page.locator('.lobby').waitFor();
  for (const name of names.slice(1)) friends.push(await house.companion(name));
  const screen = await house.visit('laptop', {
    ...options,
    url: `${house.url}?screen=${idOf(house.room)}`,
  });
  await see('lobby', '.lobby');
  await see('screen-lobby', '.poster', screen);
  const { board } = house.room.arranged;
  house.room.arrange(house.room.leader!, { board: new NextBoard('quiz', race('quiz')) });
  house.setRules({ teams: 2 });
  await see('teams', '.shared');
  await see('screen-teams', '.shared', screen);
  house.setRules({ teams: 0 });
  house.room.arrange(house.room.leader!, { board });
  await sheet('rules', setup.houseRules);
  await sheet('invitation', together.invite);
  await sheet('boards', together.board);
  await sheet('help', words.help);
  await tab.press(together.guests);
  await tab.press(names[1]);
  await tab.press(together.remove);
  await see('sure', '.as-question .warning');
  await tab.press(words.cancel);
  await close();
  await close();
  await tab.press(words.chat);
  await friends[0].act({
    type: 'say',
    value: language === 'zh' ? '今天我一定赢 👍🏽' : 'I am winning this time 👍🏽',
  });
  await friends[1].act({ type: 'emote', emote: 'beware' });
  await see('chat', '.said');
  await close();

  const four = seatsOf(...names.slice(0, 4));
  house.setRules({ help: true, pace: 'instant' });
  house.seat(
    playedUntil(
      'aeroplane',
      four,
      ({ state, history }) => history.length > 120 && state.turn === 0 && state.waiting === 'roll',
    ),
  );
  await see('roll', '.bar .primary');
  await see('screen-race', '.status', screen);
  await sheet('menu', words.menu);
  house.seat(atChoice(four, 3));
  await see('choice-of-three', '.option');
  house.seat(atChoice(four));
  await see('choice', '.option:nth-child(4)');
  await tab.press(words.tools.hint);
  await see('hint', '.worth:not(:empty)');
  house.seat(
    playedUntil(
      race('aeroplane', { partners: true, stacksMove: true }).document,
      four,
      ({ state }) => state.turn === 0 && state.waiting === 'piece' && hasFinished(state, 0),
    ),
  );
  await see('partners', '.partner');
  house.seat(playedUntil('ladders', four, ({ history }) => history.length > 41));
  await see('ladders', '.log li');
  house.seat(
    playedUntil(
      { ...race('party').document, players: { max: 8 } },
      seatsOf(...names),
      ({ history, state }) => history.length > 30 && state.waiting === 'roll',
    ),
  );
  await see('eight', '.chip:nth-child(8)');
  await see('screen-eight', '.chip:nth-child(8)', screen);
  house.seat(
    playedUntil('classic', seatsOf(...names.slice(0, 2)), ({ history }) => history.length > 12),
  );
  await see('classic', '.chip:nth-child(2):last-child');
  await see('screen-classic', '.wide', screen);
  house.seat(startRace(race({ track: { length: 1000 } }), 'long', four, 'long'));
  await see('long', '.chip:nth-child(4):last-child');

  const two = seatsOf(...names.slice(0, 2));
  for (const [scene, card, picks] of [
    ['quiz', BOTH, 1],
    ['several', GIANTS, 2],
  ] as const) {
    house.seat(cardMatch(card, { seats: two }));
    await tab.press(words.roll);
    for (const at of range(picks)) await tab.press(tab.page.locator('button.answer').nth(at));
    await see(scene, '[aria-checked=true]');
    if (picks === 1) await see('screen-card', '.card', screen);
    await tab.press(words.handIn);
    await see(`${scene}-back`, '.verdict');
  }
  house.seat(cardMatch(EXPLAINED_RIDDLE, { seats: two }));
  await tab.press(words.roll);
  await tab.press(words.reveal);
  await see('judge', '.verdicts .passed:not([aria-disabled=true])');

  const sentences = range(4).map((at) => `${at}: ${GIANTS.explanation[language]}`);
  const long = {
    ...GIANTS,
    question: GIANTS.explanation,
    options: sentences,
    answer: sentences[0],
  };
  const wordy = cardMatch(long, { seats: two });
  wordy.playChance();
  house.seat(wordy);
  await see('screen-long-card', '[data-fills]', screen);

  house.setRules({ answerSeconds: 60 });
  const lesson = lessonAfter(7, race('quiz'), names.slice(0, 4));
  lesson.limit = new Limit({ minutes: 20 });
  lesson.playChance();
  house.seat(lesson);
  await see('countdown', '.countdown');
  await see('screen-countdown', '.countdown', screen);
  house.room.sitting!.keeper!.end('now');
  await see('questions', '.asked');
  await see('screen-questions', '.asked', screen);
  await tab.press(together.toLobby);
  for (const friend of friends) await friend.tap(messagesFor('en').together.toLobby);

  house.seat(beforeTheEnd('aeroplane', four));
  await tab.press(words.roll);
  await tab.button(result.again).and(tab.page.locator('[aria-disabled=false]')).waitFor();
  await see('result', '.standings');
  await see('screen-result', '.standings', screen);
  await tab.press(together.watchReplay);
  await tab.press(words.later);
  await see('replay', '.key-moment');
  await tab.press(words.toResult);
  await tab.press(together.toLobby);

  await tab.press(together.board);
  await tab.press(together.games.snake);
  await tab.page.locator('[aria-pressed=true]', { hasText: together.games.snake }).waitFor();
  await see('levels', '.boards button:not([aria-disabled=true])');
  await tab.press(tab.page.locator('.boards button').first());
  await tab.press(setup.houseRules);
  await tab.choose(messagesFor(language).snake.duelLabels.roundsToWin, '1');
  await close();
  for (const friend of friends)
    if (friend.view.end) await friend.tap(messagesFor('en').together.toLobby);
  await tab.press(setup.start);
  await tab.press(words.pause);
  await see('snake', '.bar .primary:not([aria-disabled=true])');
  await see('screen-snake', '.snake', screen);

  await tab.press(words.goOn);
  await tab.button(words.pause).waitFor();
  await house.skipToTheEnd();
  await see('snake-result', '.ways-on .primary:not([aria-disabled=true])');

  house.hall.close();
  await see('gone', '.trouble');
}

import { range } from '../../src/core/lists';
import { Limit } from '../../src/match/limit';
import { setupScene } from '../../src/ui/games/play';
import { OpeningScene } from '../../src/ui/menus/hosting';
import { race } from '../support/boards';
import { setRules } from '../support/guests';
import { lessonAfter, lessonOf } from '../support/lessons';
import { joinByPhone } from '../support/phones';
import type { Studio } from './studio';

const timed = (turns: number, board = race('quiz')) =>
  Object.assign(lessonAfter(turns, board), { limit: new Limit({ minutes: 20, secondsLeft: 754 }) });

const PUPILS = ['Ann', '小明', 'Bob', 'Priya', 'Omar', '韩梅梅', 'Joe'];

export const LESSONS = {
  'lesson-set-up': async (studio: Studio) => [
    studio.picture(
      await (
        await studio.open((shell) => setupScene(shell, lessonOf(25), 'sums'))
      ).press(...'sdddd'),
    ),
  ],
  async lesson(studio: Studio) {
    const game = await studio.play(timed(13, lessonOf(25)), { pace: 'instant' });
    return [
      studio.picture(await game.press('j')),
      studio.picture(await game.press('x'), 'the bell'),
    ];
  },
  async 'lesson-question'(studio: Studio) {
    const game = await studio.play(timed(5), { pace: 'instant', answerSeconds: 30 });
    const asked = studio.picture(await (await game.press('j', 'j', 'b')).wait(11_000));
    return [asked, studio.picture(await game.wait(30_000), 'too late')];
  },
  async 'lesson-result'(studio: Studio) {
    const match = timed(24);
    match.stop();
    const game = await (await studio.play(match)).rest();
    return [studio.picture(game), studio.picture(await game.press('r', 'c'), 'replay')];
  },
  async 'lesson-class'(studio: Studio) {
    const board = { id: 'quiz', definition: race('quiz') };
    const game = await studio.open((shell) => new OpeningScene(shell, { board }));
    setRules(game.hosting!.room, { teams: 4, minutes: 20, answerSeconds: 30, pace: 'instant' });
    const phones = [];
    for (const n of range(35)) phones.push(await joinByPhone(game, `${PUPILS[n % 7]} ${n + 1}`));
    const lobby = studio.picture(await game.settled());
    await game.press('1');
    await phones[game.hosting!.room.unfinished!.keeper!.awaited!].play();
    for (const phone of phones.slice(0, 20)) await phone.play();
    return [lobby, studio.picture(await game.wait(24_000), 'question')];
  },
};

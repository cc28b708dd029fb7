import { describeInBrowser } from '../support/browser';
import { cardMatch } from '../support/card-games';
import { flawsOf } from './audit';
import { withHouses } from './house';
import { seatsOf } from './positions';

const options = [
  'Without light the plant could not make chlorophyll, and it grew tall in search of light',
  'The cupboard was warmer than the windowsill, so the plant lost its colour by evaporation',
  'The plant in the cupboard took in more carbon dioxide, as the door was closed all day',
  'Plants only need water to grow, and the colour of their leaves depends on the soil',
];
const PLANTS = {
  question:
    'One plant stands in a dark cupboard and another on a sunny windowsill. After two weeks the first is tall, thin and pale. Why?',
  options,
  answer: options[0],
  keepOrder: true,
  explanation:
    'Plants need light to make chlorophyll. In the dark they use their stored food to grow a long stem quickly, which gives them the best chance of reaching light.',
};

describeInBrowser('a long card on a small phone', () => {
  const house = withHouses();

  test('shows all its options, and then the right one, with its letter', async () => {
    const ann = await house().enter('Ann', 'smallPhone');
    await house().companion('Bob');
    house().seat(cardMatch(PLANTS, { seats: seatsOf('Ann', 'Bob') }));
    const inView = async (selector: string) => {
      await ann.settled();
      const body = (await ann.page.locator('.card-body').boundingBox())!;
      const { y, height } = (await ann.page.locator(selector).last().boundingBox())!;
      return y >= body.y - 1 && y + height <= body.y + body.height + 1;
    };
    await ann.press('Roll');
    await ann.page.locator('button.answer').last().waitFor();
    expect(await inView('button.answer')).toBe(true);
    expect(await flawsOf(ann.page)).toEqual([]);

    await ann.press(ann.page.locator('button.answer').last());
    await ann.press('Confirm');
    await ann.page.locator('.verdict').waitFor();
    expect(await inView('.right')).toBe(true);
    expect(await ann.page.locator('.answer .number').allTextContents()).toEqual([...'ABCD']);
  });
});

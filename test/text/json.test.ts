import { printableJson } from '../../src/text/json';

test('control, bidi and format characters are escaped, and read back as they were', () => {
  const value = { 'key\u202e': '飞\x1b[2J\x7f\x9b\u2066\u200f\u2028\u{e0041}✈' };
  const text = printableJson(value);
  expect(text).toBe(
    '{"key\\u202e":"飞\\u001b[2J\\u007f\\u009b\\u2066\\u200f\\u2028\\udb40\\udc41✈"}',
  );
  expect(JSON.parse(text)).toEqual(value);
});

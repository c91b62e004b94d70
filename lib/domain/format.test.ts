import { count } from './format';

test.each([0, 7, 999, 999.5, 1000, 12_345.4, 100_000, 1_234_567, -950, -123_456])(
  '%d is written as Intl does',
  (value) => expect(count(value)).toBe(Math.round(value).toLocaleString('en-US')),
);

import { strongestTrend } from './history';

test('trends are ranked over the months that they share', () => {
  const long = { name: 'Long', values: [40, 50, 51, 60] };
  const short = { name: 'Short', values: [null, 50, 55, null] };
  expect(strongestTrend([long, short])).toMatchObject({ name: 'Short', growth: 1.1 });
});

test('trends that share fewer than two months are not ranked', () => {
  expect(strongestTrend([{ values: [40, 50, null] }, { values: [null, 50, 55] }])).toBeNull();
});

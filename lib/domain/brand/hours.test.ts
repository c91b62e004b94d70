import { hoursText, openingHours } from './hours';

const [day, short] = [
  ['08:30', '17:00'],
  ['00:00', '12:00'],
];

test.each([
  [undefined, 'Mon-Fri 9 AM-6 PM EST', ['Mo-Fr 09:00-18:00']],
  [
    [day, day, null, day, short, short, short],
    'Mon-Tue 8:30 AM-5 PM, Thu 8:30 AM-5 PM, Fri-Sun 12 AM-12 PM ET',
    ['Mo-Tu 08:30-17:00', 'Th 08:30-17:00', 'Fr-Su 00:00-12:00'],
  ],
  [Array(7).fill(null), 'by appointment', []],
])('%j reads %s', (week, text, structured) => {
  expect([hoursText(week), openingHours(week)]).toEqual([text, structured]);
});

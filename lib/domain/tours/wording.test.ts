import { readHours } from './forms';
import { ownTimeText, runsOf, whenText } from './wording';

test.each([
  ['2027-03-13T15:00:00Z', 'Sat, Mar 13 at 10:00 AM', '3:00 PM'],
  // London changes two weeks later, and back a week sooner.
  ['2027-03-14T14:00:00Z', 'Sun, Mar 14 at 10:00 AM', '2:00 PM'],
  ['2027-11-06T14:00:00Z', 'Sat, Nov 6 at 10:00 AM', '2:00 PM'],
  ['2027-11-07T15:00:00Z', 'Sun, Nov 7 at 10:00 AM', '3:00 PM'],
])('%s is %s in New York, and %s in London', (instant, here, london) => {
  expect([whenText(instant), ownTimeText(instant, 'Europe/London')]).toEqual([here, london]);
});

test('a visitor’s own time names another day, and is left out where clocks agree', () => {
  expect(ownTimeText('2027-01-05T15:00:00Z', 'Asia/Tokyo')).toBe('Wed 12:00 AM');
  expect(ownTimeText('2027-01-05T15:00:00Z', 'Asia/Kolkata')).toBe('8:30 PM');
  expect(ownTimeText('2027-01-05T15:00:00Z', 'America/Toronto')).toBeNull();
});

test('days off are shown as runs', () => {
  expect(runsOf(['2027-01-31', '2027-02-01', '2027-02-03'])).toEqual([
    { first: '2027-01-31', last: '2027-02-01' },
    { first: '2027-02-03', last: '2027-02-03' },
  ]);
});

test('hours that hold no tour, or overlap, are refused', () => {
  const form = { version: 0, minutes: 60, noticeHours: 0, travelMinutes: 0, 'from-2-0': '09:00', 'to-2-0': '12:00' };
  expect(readHours(form).hours).toEqual([{ day: 2, from: '09:00', to: '12:00' }]);
  expect(() => readHours({ ...form, 'to-2-0': '09:30' })).toThrow('Tuesday’s hours must last');
  expect(() => readHours({ ...form, 'from-2-1': '11:00', 'to-2-1': '15:00' })).toThrow('overlap');
});

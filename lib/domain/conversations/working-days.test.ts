import { addDays } from '#lib/domain/calendar';
import { isWorkingDay, overdueCutoff } from './working-days';

test('the weekdays off in 2027 are the federal holidays as they are observed', () => {
  const weekdays = Array.from({ length: 365 }, (_, day) => addDays('2027-01-01', day)).filter(
    (date) => new Date(date).getUTCDay() % 6 !== 0,
  );
  expect(weekdays.filter((date) => !isWorkingDay(date)).map((date) => date.slice(5))).toEqual(
    '01-01 01-18 02-15 05-31 06-18 07-05 09-06 10-11 11-11 11-25 12-24 12-31'.split(' '),
  );
});

test.each([
  ['midweek', '2027-03-04T15:00:00-05:00', '2027-03-02T15:00:00'],
  ['over a weekend and a clock change', '2027-03-16T15:00:00-04:00', '2027-03-12T15:00:00'],
  ['on a Sunday', '2027-03-07T15:00:00-05:00', '2027-03-04T00:00:00'],
  ['over Thanksgiving', '2027-11-29T09:30:00-05:00', '2027-11-24T09:30:00'],
  ['when it is already Saturday in London', '2027-03-06T03:00:00Z', '2027-03-03T22:00:00'],
])('two working days back, %s', (_case, now, cutoff) => {
  expect(overdueCutoff(new Date(now))).toBe(cutoff);
});

import { addDays } from '#lib/domain/calendar';
import { bucketUrl } from './place';
import { expiredBackups, isDailyDue } from './schedule';

const nightOf = (day) => ({ made_at: `${day}T08:00:30Z` });
const without = (all, gone) => all.filter((backup) => !gone.includes(backup));
const daysOf = (backups) => backups.map(({ made_at }) => made_at.slice(5, 10));

test('a daily backup is due once 3 AM has passed in New York', () => {
  const evening = '2027-01-05T23:00:00Z';
  expect(isDailyDue(evening, new Date('2027-01-06T07:59:00Z'))).toBe(false);
  expect(isDailyDue(evening, new Date('2027-01-06T08:00:00Z'))).toBe(true);
  expect(isDailyDue('2027-01-06T08:00:30Z', new Date('2027-01-07T07:00:00Z'))).toBe(false);
});

test('night after night, the rule leaves the latest days and one backup for each week before', () => {
  let kept = [];
  for (let night = 0; night < 60; night++) {
    kept.push(nightOf(addDays('2027-01-01', night)));
    kept = without(kept, expiredBackups(kept, { keep_days: 3, keep_weeks: 3 }));
  }
  expect(daysOf(kept)).toEqual(['02-14', '02-21', '02-26', '02-27', '02-28', '03-01']);
});

test('a long pause expires nothing, and the strictest rule keeps all of the last day', () => {
  const all = [
    nightOf('2026-01-01'),
    nightOf('2026-01-02'),
    nightOf('2027-01-01'),
    { made_at: '2027-01-01T20:00:00Z' },
  ];
  expect(expiredBackups(all, { keep_days: 7, keep_weeks: 0 })).toEqual([]);
  expect(daysOf(expiredBackups(all, { keep_days: 1, keep_weeks: 0 }))).toEqual(['01-02', '01-01']);
});

test.each([
  ['https://s3.example.com', 'https://s3.example.com/kept/'],
  ['https://s3.example.com/kept/', 'https://s3.example.com/kept/'],
  ['https://kept.s3.example.com', 'https://kept.s3.example.com/'],
  ['https://example.com/storage/v1/s3', 'https://example.com/storage/v1/s3/kept/'],
])('the endpoint %s names the bucket once', (endpoint, url) => {
  expect(bucketUrl({ endpoint, bucket: 'kept' })).toBe(url);
});

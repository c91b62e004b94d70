import { findingOf, stepsOf } from './figures';
import { dueWeek } from './weekly-mail';

const viewed = (day, views) => ({ day, views, saves: 0, inquiries: 0, tours: 0 });

test('weeks end today, and only the oldest is short', () => {
  const days = [viewed('2027-03-01', 1), viewed('2027-03-03', 2), viewed('2027-03-04', 4), viewed('2027-03-17', 8)];
  expect(stepsOf(days, '2027-03-01', '2027-03-17', 7)).toMatchObject([
    { from: '2027-03-01', to: '2027-03-03', views: 3 },
    { from: '2027-03-04', to: '2027-03-10', views: 4 },
    { from: '2027-03-11', to: '2027-03-17', views: 8 },
  ]);
});

test.each([
  [[0, 1, 0], '1 view, on Mar 2'],
  [[0, 3, 0], '3 views, all on Mar 2'],
  [[3, 1, 0], '4 views, the most on Mar 1'],
  [[2, 2, 1], '5 views, the latest on Mar 3'],
])('views of %j are titled %s', (counts, title) => {
  const days = counts.map((views, index) => viewed(`2027-03-0${index + 1}`, views));
  expect(findingOf('views', stepsOf(days, '2027-03-01', '2027-03-03', 1))).toBe(title);
});

test.each([
  ['2027-01-11T07:59:00-05:00', '2026-12-28'],
  ['2027-01-11T08:00:00-05:00', '2027-01-04'],
  ['2027-01-17T23:59:00-05:00', '2027-01-04'],
  ['2027-03-15T08:00:00-04:00', '2027-03-08'],
])('at %s the week that is due began on %s', (now, monday) => {
  expect(dueWeek(new Date(now))).toBe(monday);
});

import { demandByNeighborhood, demandBySize, demandFinding } from './demand';
import { daysOf, readPeriod } from './period';

const TODAY = '2026-03-10';

test('a period is the last 30 days unless chosen, and ends today at the latest', () => {
  expect(daysOf(readPeriod({}, TODAY))).toHaveLength(30);
  expect(readPeriod({ from: '2026-03-08', to: '2027-01-01' }, TODAY)).toEqual({ from: '2026-03-08', to: TODAY });
});

test.each([
  [{ from: '2026-02-30', to: TODAY }, 'Choose a first'],
  [{ from: '2026-03-01' }, 'Choose a first'],
  [{ from: '2026-03-05', to: '2026-03-01' }, 'cannot be after'],
  [{ from: '2020-01-01', to: TODAY }, 'a year or less'],
  [{ from: '2025-02-03', to: '2025-03-01' }, 'kept for 400 days'],
])('the period %j is refused with its reason', (query, reason) => {
  expect(readPeriod(query, TODAY)).toEqual({ from: '2026-02-09', to: TODAY, problem: expect.stringContaining(reason) });
});

test('size bands meet without overlapping, and link to their spaces', () => {
  const bands = demandBySize([]).map(({ label, href }) => [label, href]);
  expect([bands[0], bands[1], bands.at(-1)]).toEqual([
    ['Under 500 sq ft', '/?maxSize=499'],
    ['500–999 sq ft', '/?minSize=500&maxSize=999'],
    ['10,000+ sq ft', '/?minSize=10000'],
  ]);
});

test.each([
  [[30, 10], [10, 90], 'DUMBO has 75% of the demand and 10% of the spaces'],
  [[6, 0], [6, 9], 'DUMBO has 50% of the demand and none of the spaces'],
  [[10, 10], [10, 10], 'No neighborhood stands out as short of spaces'],
  [[4, 0], [1, 90], 'Too few searches named a neighborhood to show a shortage'],
])('visits and spaces of %j against %j read: %s', (dumbo, soho, finding) => {
  const tallies = Object.entries({ dumbo, soho }).map(([key, [visits, spaces]]) => ({ key, visits, spaces }));
  expect(demandFinding(demandByNeighborhood(tallies), 'neighborhood')).toBe(finding);
});

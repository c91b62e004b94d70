import { incomeByMonth, incomeFinding, incomeRows, yearsOf } from './income';

const row = (month, line, paid, refunded = 0, disputed = 0) => ({ month, line, paid, refunded, disputed });
const SUMS = [
  row('2026-01', 'deposit', 500_00),
  row('2026-11', 'deposit', 500_00),
  row('2026-11', 'fee', 300_00, 100_00),
  row('2026-11', 'promotion', 250_00),
  row('2027-01', 'fee', 0, 40_50, 100_00),
];

test('months run from the first income to today, with quiet ones and losses, and without deposits', () => {
  const months = incomeByMonth(SUMS, '2027-02-01');
  expect(months.map(({ label, parts }) => [label, ...parts])).toEqual([
    ['Nov 2026', 200_00, 250_00],
    ['Dec 2026', 0, 0],
    ['Jan 2027', -140_50, 0],
    ['Feb 2027 so far', 0, 0],
  ]);
  expect(incomeFinding(months)).toBe('$309.50 of income in 4 months, the most in Nov 2026');
  expect(incomeByMonth(SUMS.slice(0, 2), '2027-02-01')).toEqual([]);
});

test('it shows the latest twelve months, or a year', () => {
  const monthsIn = (year) => incomeByMonth(SUMS, '2028-03-31', year).map(({ month }) => month);
  expect([monthsIn().length, monthsIn()[0], monthsIn('2026')]).toEqual([12, '2027-04', ['2026-11', '2026-12']]);
  expect(yearsOf(SUMS, '2028-03-31')).toEqual(['2028', '2027', '2026']);
});

test('the export has dollars for each month and line', () => {
  expect(incomeRows(SUMS).slice(1)).toEqual([
    ['2026-11', 'Application fee', 300, 100, 0, 200],
    ['2026-11', 'Promotion', 250, 0, 0, 250],
    ['2027-01', 'Application fee', 0, 40.5, 100, -140.5],
  ]);
});

import { termMonthsOf } from './term-months';

test.each([
  ['6 Month Min Lease Term', 6],
  ['1 Year Min Lease Term', 12],
  ['2.5 years', 30],
  ['3-5 yrs', 36],
  ['5+ years', 60],
  ['6 months to 2 years', 6],
  ['5 years 3 months', 63],
  ['Six-month sublet', 6],
  ['Month-to-month', 1],
  ['Monthly or 1 year', 1],
  ['3 months, then month to month', 3],
  ['Negotiable', null],
  ['Through 2029', null],
  [null, null],
])('the term %s is %s months', (term, months) => expect(termMonthsOf(term)).toBe(months));

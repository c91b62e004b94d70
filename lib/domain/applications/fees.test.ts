import { feeTerms, promisesOf } from './fees';

test.each([
  [100_00, 500_00, 'The application fee is $100, or $600 with an optional refundable deposit of $500.'],
  [75_00, 0, 'The application fee is $75.'],
  [0, 1500_00, 'There is no application fee, only an optional refundable deposit of $1,500.'],
  [0, 0, 'There is no application fee or deposit.'],
])('a stored text gives a fee of %i and a deposit of %i cents', (fee, deposit, sentence) => {
  expect(feeTerms({ fee, deposit })).toBe(sentence);
});

test('nothing is promised of what is not charged', () => {
  expect(promisesOf({ fee: 1, deposit: 0 }).join()).not.toContain('deposit');
  expect(promisesOf({ fee: 0, deposit: 1 }).join()).not.toContain('fee');
  expect(promisesOf({ fee: 0, deposit: 0 })).toEqual([]);
});

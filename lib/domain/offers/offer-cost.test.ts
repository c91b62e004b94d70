import { dice } from '#lib/domain/dice';
import { sum } from '#lib/domain/statistics';
import { cashFlow, offerCost } from './offer-cost';
import { askingTerms, changedTerms } from './terms';

const ASKED = { rent: 4500, squareFeet: 1000, leaseTerm: '3-5 years', availableDate: null };
const offerOf = (terms, squareFeet = 2000, taxZone = 'outside') => ({
  terms: { ...askingTerms(ASKED, 'A Tenant', '2027-01-05'), ...terms },
  space: { askingRent: 4500, squareFeet, taxZone },
});

/** By the formula for a geometric series, where the product adds up year by year. */
function closedForm({ rent, months, freeMonths, escalation, allowance }, squareFeet) {
  const growth = 1 + escalation / 100;
  const rentOfFirst = (count) => {
    const years = Math.floor(count / 12);
    const wholeYears = growth === 1 ? years : (growth ** years - 1) / (growth - 1);
    return rent * (12 * wholeYears + (count % 12) * growth ** years);
  };
  const paid = rentOfFirst(months) - rentOfFirst(freeMonths);
  return { paid, netEffective: (Math.max(0, paid - allowance * squareFeet) / squareFeet / months) * 12 };
}

test('2,000 sq ft at $50 for 5 years, rising 3%, with 3 months free and a $10 allowance', () => {
  const offer = offerOf({ rent: 100_000 / 12, months: 60, freeMonths: 3, allowance: 10 });
  expect(sum(cashFlow(offer).map(({ rent }) => rent))).toBeCloseTo(530_913.58 - 25_000);
  expect(offerCost(offer).netEffectiveRent).toBeCloseTo(48.59);
});

test('random offers agree with a closed formula, and every dollar is paid once', () => {
  const { whole, pick } = dice(1, 'offers');
  for (let round = 0; round < 300; round++) {
    const [months, squareFeet] = [whole(1, 180), whole(150, 20_000)];
    const terms = {
      months,
      rent: whole(500, 90_000),
      freeMonths: whole(0, Math.min(24, months - 1)),
      escalation: pick([0, 2.5, 3, 4.75]),
      depositMonths: whole(0, 6),
      allowance: pick([0, 12.5, 80]),
    };
    const offer = offerOf(terms, squareFeet, pick(['inside', 'outside']));
    const [expected, cost, flow] = [closedForm(terms, squareFeet), offerCost(offer), cashFlow(offer)];
    const deposit = terms.rent * terms.depositMonths;

    expect(flow).toHaveLength(months);
    expect(sum(flow.map(({ rent }) => rent))).toBeCloseTo(expected.paid);
    expect(cost.netEffectiveRent).toBeCloseTo(expected.netEffective, 6);
    expect(cost.cashToMoveIn).toBe(terms.rent + deposit);
    expect(cost.cashToMoveIn + sum(flow.map(({ due }) => due)) - deposit - cost.allowance).toBeCloseTo(cost.total);
  }
});

test('the first month that has rent was paid at signing, and a start on the 31st keeps to month ends', () => {
  const flow = cashFlow(offerOf({ rent: 1000, start: '2027-12-31', months: 4, freeMonths: 1 }, null));
  expect(flow.map(({ from, due }) => [from, due])).toEqual([
    ['2027-12-31', 0],
    ['2028-01-31', 0],
    ['2028-02-29', 1000],
    ['2028-03-31', 1000],
  ]);
});

test('an offer starts from what is asked, on a day when the space is free', () => {
  const asked = askingTerms(ASKED, 'A', '2027-01-05');
  expect(asked).toMatchObject({ rent: 4500, months: 36, start: '2027-02-01', escalation: 3 });
  const studio = askingTerms({ ...ASKED, leaseTerm: 'Month to month', availableDate: '2027-06-15' }, 'A', '2027-01-05');
  expect(changedTerms(asked, studio)).toEqual(['start', 'months', 'escalation', 'depositMonths']);
  expect(studio.start).toBe('2027-06-15');
  expect(askingTerms(ASKED, 'A', '2027-01-28').start).toBe('2027-03-01');
});

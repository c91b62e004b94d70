import fc from 'fast-check';
import { assumptionParams, DEFAULT_ASSUMPTIONS, readAssumptions } from './assumptions';
import { trueCost } from './true-cost';
import { taxNote } from './wording';

const assume = (query) => readAssumptions(new URLSearchParams(query)).assumptions;
const LOFT = { rent: (2000 * 50) / 12, squareFeet: 2000, termMonths: null, taxZone: 'outside' };
const FLOOR = { rent: 50_000, squareFeet: 8000, termMonths: null, taxZone: 'inside' };

test('2,000 sq ft at $50 for 5 years, rising 3%, with 3 months free and a $10 allowance, is $48.59 net effective', () => {
  const cost = trueCost(LOFT, assume('years=5&escalation=3&freeMonths=3&allowance=10'));
  expect(cost.escalatedRent).toBeCloseTo(530_913.58, 2);
  expect(cost.freeRent).toBeCloseTo(25_000, 2);
  expect(cost.allowance).toBe(20_000);
  expect(cost.netRent).toBeCloseTo(485_913.58, 2);
  expect(cost.netEffectiveRent).toBeCloseTo(48.59, 2);
});

test('adds electricity, and shares the total among months and people', () => {
  const cost = trueCost({ ...LOFT, rent: 9000 }, assume('years=1&electricity=3&depositMonths=2&people=4'));
  expect(cost).toMatchObject({
    electricity: 6000,
    total: 114_000,
    monthlyAverage: 9500,
    monthlyPerPerson: 2375,
    cashToMoveIn: 27_000,
  });
});

test('the term is the visitor’s, or else the listing’s, or else the usual one for its size', () => {
  const studio = { ...LOFT, rent: 900, squareFeet: 200, termMonths: 6 };
  expect(trueCost(studio, DEFAULT_ASSUMPTIONS)).toMatchObject({ total: 5750, netEffectiveRent: 54 });
  expect(trueCost(studio, assume('years=2.5')).escalatedRent).toBeCloseTo(10_800 + 11_124 + 5728.86);
  expect(trueCost({ ...studio, termMonths: null }, DEFAULT_ASSUMPTIONS).term).toMatchObject({
    months: 12,
    basis: 'assumed',
  });
  expect(trueCost(LOFT, DEFAULT_ASSUMPTIONS).term.months).toBe(60);
  expect(trueCost(studio, assume('freeMonths=6'))).toMatchObject({ freeRent: 0, term: { dropsFreeMonths: true } });
});

test('an allowance takes the rent down to nothing, and no further', () => {
  const cost = trueCost(LOFT, assume('years=1&allowance=300'));
  expect(cost).toMatchObject({ netEffectiveRent: 0, total: expect.closeTo(7000), isAllowanceCapped: true });
});

test('part of a year is taxed at the rate of the whole year’s rent', () => {
  expect(trueCost(FLOOR, assume('years=0.25')).tax).toBeCloseTo(23_400 / 4);
});

test('counts the people who fit when none are given', () => {
  expect(trueCost(LOFT, DEFAULT_ASSUMPTIONS).people).toBe(10);
});

test('values a free month in the second year at that year’s rent', () => {
  expect(trueCost({ ...LOFT, rent: 1000 }, assume('escalation=10&freeMonths=14')).freeRent).toBeCloseTo(14_200);
});

test('leaves unknown what needs a size', () => {
  const cost = trueCost({ ...LOFT, rent: 1000, squareFeet: null }, assume('years=1&allowance=10'));
  expect(cost).toMatchObject({
    total: 12_000,
    electricity: null,
    allowance: null,
    netEffectiveRent: null,
    monthlyPerPerson: null,
  });
});

test('taxes only the years in which the rent has risen past the threshold', () => {
  const { years } = trueCost({ ...FLOOR, rent: 20_000 }, assume('years=3'));
  expect(years.map(({ tax }) => Math.round(tax))).toEqual([0, 0, 917]);
});

test.each([
  ['inside', '', 23_400, /^Up to 3.9%/],
  ['outside', '', 0, /only in Manhattan south of 96th Street/],
  ['inside', 'exempt=1', 0, /exempt/],
  ['unknown', '', null, /cannot tell.*add about \$23,400/],
])('a space %s the zone, given "%s", owes %s', (taxZone, query, tax, note) => {
  const [space, assumptions] = [{ ...FLOOR, taxZone }, assume(`years=1&electricity=0&${query}`)];
  const cost = trueCost(space, assumptions);
  expect(cost.tax).toBe(tax);
  expect(cost.total).toBe(600_000 + (tax ?? 0));
  expect(taxNote(space, assumptions, cost)).toMatch(note);
});

test('a rent under the threshold owes nothing, wherever the space is', () => {
  expect(trueCost({ ...LOFT, taxZone: 'unknown' }, DEFAULT_ASSUMPTIONS).tax).toBe(0);
});

test.each(['years=0', 'years=1e1', 'escalation=-1', 'people=abc', 'electricity=3,5', 'years=1&freeMonths=12'])(
  'reports %s',
  (query) => expect(readAssumptions(new URLSearchParams(query)).problems).toHaveLength(1),
);

test('any input gives finite figures, and assumptions that survive a link', () => {
  const text = fc.oneof(
    fc.string(),
    fc.nat(30).map(String),
    fc.double({ min: 0, max: 30 }).map(String),
    fc.constant('0.0000001'),
  );
  const query = fc.dictionary(fc.constantFrom(...Object.keys(DEFAULT_ASSUMPTIONS), 'exempt'), text);
  fc.assert(
    fc.property(query, (params) => {
      const assumptions = assume(params);
      const { years, term, isAllowanceCapped, ...figures } = trueCost(FLOOR, assumptions);
      expect(Object.values(figures).every((figure) => Number.isFinite(figure) && figure >= 0)).toBe(true);
      expect(assume(assumptionParams(assumptions))).toEqual(assumptions);
    }),
    { seed: 1 },
  );
});

test('electricity that the rent includes is not added, and needs no size', () => {
  const [metered, included] = [LOFT, { ...LOFT, includesElectricity: true }].map((space) =>
    trueCost(space, DEFAULT_ASSUMPTIONS),
  );
  expect(included.electricity).toBe(0);
  expect(included.total).toBeCloseTo(metered.total - metered.electricity);
  expect(trueCost({ ...LOFT, squareFeet: null, includesElectricity: true }, DEFAULT_ASSUMPTIONS).electricity).toBe(0);
});

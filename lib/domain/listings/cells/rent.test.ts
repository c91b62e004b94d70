import fc from 'fast-check';
import { readRent, rentUnitIn, toMonthlyRent } from './rent';

const SEEDED = { seed: 1, numRuns: 300 };

function monthly(text, heading = 'Rent', size = 1000) {
  const { value } = readRent(text, rentUnitIn(heading));
  return value && toMonthlyRent(value, size).value;
}

test('a monthly rent reads the same however it is written', () => {
  const suffix = fc.constantFrom('', '/mo', ' per month', ' / Month', ' monthly', ' + electric');
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH');
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 5_000_000 }),
      fc.constantFrom('', '$', '$ ', 'USD '),
      locale,
      fc.constantFrom(0, 2),
      suffix,
      (rent, sign, locale, minimumFractionDigits, suffix) => {
        expect(monthly(sign + rent.toLocaleString(locale, { minimumFractionDigits }) + suffix)).toBe(rent);
      },
    ),
    SEEDED,
  );
});

test('a yearly rate is rate x size / 12, whether the cell or the heading gives the unit', () => {
  const unit = fc.constantFrom('/sf/yr', ' PSF', ' per sq. ft.', '/RSF/Year', '/sqft');
  fc.assert(
    fc.property(
      fc.integer({ min: 500, max: 50_000 }),
      fc.integer({ min: 100, max: 90_000 }),
      unit,
      (cents, size, unit) => {
        const [rate, rent] = [`$${(cents / 100).toFixed(2)}`, Math.round((cents * size) / 1200)];
        expect([monthly(rate + unit, 'Monthly Rent', size), monthly(rate, `Rent${unit}`, size)]).toEqual([rent, rent]);
      },
    ),
    SEEDED,
  );
});

test('a range gives its lower end and a warning', () => {
  const figure = fc.integer({ min: 100, max: 90_000 });
  fc.assert(
    fc.property(figure, figure, fc.constantFrom('-', ' – ', ' to '), (low, more, dash) => {
      const reading = readRent(
        [low, low + more].map((end) => `$${end.toLocaleString('en-US')}`).join(dash),
        rentUnitIn(''),
      );
      expect(reading).toMatchObject({ value: { amount: low }, warning: expect.stringContaining('range') });
    }),
    SEEDED,
  );
});

test.each([
  ['4-5k', 'Rent', 4000],
  ['$1.2M/yr', 'Rent', 100_000],
  ['54.125', 'Rent/SF', 4510],
  ['$4,500/mo', 'Rent/SF/Year', 4500],
  ['$450/mo', 'Rent/SF/Year', 450],
  ['$54/yr', 'Rent/SF', 4500],
  ['4.50 psf', 'Rent/SF/Month', 4500],
  ['$4,400/mo ($54/sf)', 'Rent', 4400],
])("'%s' under '%s' is %d a month", (text, heading, rent) => expect(monthly(text, heading)).toBe(rent));

test.each(['$40 per desk', '1000/week', '€4500', '-4500', '(4,500)', '4500 (or 5000)', '45,000,0', 'up to 5000', '0'])(
  "'%s' gives no rent, and a warning",
  (text) => expect(readRent(text, rentUnitIn(''))).toEqual({ value: null, warning: expect.any(String) }),
);

test('a price on request is unknown without a warning', () => {
  expect(readRent('Call for price', rentUnitIn(''))).toEqual({ value: null });
});

test('a bare rate with no size to check it against is flagged', () => {
  expect(toMonthlyRent({ amount: 54, unit: rentUnitIn('') }, null).warning).toContain('very low');
});

test('a warning writes cents in full', () => {
  expect(toMonthlyRent(readRent('$45', rentUnitIn('Rent')).value, 900).warning).toContain('$45 a month is $0.60 per');
});

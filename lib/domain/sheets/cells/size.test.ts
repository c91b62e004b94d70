import fc from 'fast-check';
import { readSize } from './size';

const SEEDED = { seed: 1, numRuns: 300 };
const size = fc.integer({ min: 20, max: 2_000_000 });

test('a size reads the same however it is written', () => {
  const before = fc.constantFrom('', '±', '~', 'approx. ', '+/- ');
  const after = fc.constantFrom('', 'sf', ' RSF', ' sq. ft.', ' ft²', ' square feet', ' +/-');
  fc.assert(
    fc.property(size, before, fc.constantFrom('en-US', 'de-DE', 'fr-FR'), after, (value, before, locale, after) => {
      expect(readSize(before + value.toLocaleString(locale) + after)).toEqual({ value });
    }),
    SEEDED,
  );
});

test('two figures are never run together', () => {
  fc.assert(
    fc.property(size, size, fc.constantFrom('-', ' to ', ' / ', ' & ', ' or '), (first, second, between) => {
      const { value, warning } = readSize(`${first}${between}${second} sf`);
      expect([first, null]).toContain(value);
      expect(warning).toBeDefined();
    }),
    SEEDED,
  );
});

test.each([
  ['100 m²', 'Size', 1076],
  ['100', 'Size (sq m)', 1076],
  ["20' x 30'", 'Size', 600],
  ['2.4k', 'Size', 2400],
  ['2,400 RSF (1,800 USF)', 'Size', 2400],
  ['3 acres', 'Size', null],
  ['$4,500', 'Size', null],
  ['0', 'Size', null],
])("'%s' under '%s' is %p", (text, heading, value) => expect(readSize(text, heading).value).toBe(value));

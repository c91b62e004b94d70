import fc from 'fast-check';
import { conflictsOf, readSearch } from './read-search';
import { SEARCH_PARAMS, searchQuery } from './search-url';

const read = (query) => readSearch(new URLSearchParams(query));

test.each([
  ['price=0-2500', { maxPrice: 2500 }],
  ['price=10000-15000', { minPrice: 10000, maxPrice: 15000 }],
  ['price=20000%2B', { minPrice: 20000 }],
  ['price=20000+', { minPrice: 20000 }],
  ['borough=Brooklyn&type=&q=+', { borough: ['brooklyn'] }],
  ['neighborhood=DUMBO,dumbo, park-slope', { neighborhood: ['dumbo', 'park-slope'] }],
  ['line=l,G&maxWalk=5', { line: ['L', 'G'], maxWalk: 5 }],
  ['maxRate=42.50&moveIn=2027-03-01', { maxRate: 42.5, moveIn: '2027-03-01' }],
  ['amenities=slop-sink,kitchen&amenities=kitchen', { amenities: ['slop-sink', 'kitchen'] }],
  ['q=a%00b', { q: 'a b' }],
])('reads %s', (query, search) => expect(read(query)).toEqual({ search, problems: [] }));

test.each([
  'minPrice=-1',
  'maxSize=1e9',
  'page=0',
  'pageSize=101',
  'neighborhood=atlantis',
  'line=X',
  'moveIn=2027-02-30',
  'moveIn=0000-01-01',
  'termMonths=0',
  'sort=random',
  'price=cheap',
  `q=${'x'.repeat(501)}`,
])('names the problem in %s, and keeps the rest', (query) =>
  expect(read(`${query}&type=office`)).toEqual({
    search: { type: 'office' },
    problems: [expect.objectContaining({ field: query.split('=')[0] })],
  }),
);

test('whatever it reads survives being written to a URL', () => {
  const value = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.nat(500).map(String),
    fc.constantFrom('dumbo', 'queens', 'loft', 'kitchen,showers', 'newest'),
  );
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...SEARCH_PARAMS), value), (params) => {
      const { search } = read(params);
      expect(read(searchQuery(search))).toEqual({ search, problems: [] });
    }),
    { seed: 1 },
  );
});

test('a minimum above its maximum is named', () => {
  expect(conflictsOf(read('minSize=2000&maxSize=1000&minRate=40&maxRate=40').search)).toEqual([
    { field: 'minSize', message: 'The minimum size (2,000) is above the maximum (1,000).' },
  ]);
});

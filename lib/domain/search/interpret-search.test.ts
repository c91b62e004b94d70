import { interpretSearch, submittedSearch, withoutKeywords } from './interpret-search';
import { carried } from './controls';
import { filtersOf, searchQuery, searchUrl } from './search-url';

const TODAY = '2026-12-30';
const submitted = (fields) => submittedSearch(new URLSearchParams(fields), TODAY);
/** Sends the form of a search's page, with these fields changed. */
function then(search, changes) {
  const from = searchQuery(carried(search));
  return submitted({ ...Object.fromEntries(new URLSearchParams(from)), from, ...changes });
}
const typing = (...sentences) => sentences.reduce((search, q) => then(search, { q }), {});

test('one neighborhood goes to its page with the other filters, and several to the home page', () => {
  expect(searchUrl(submitted('q=&borough=queens&neighborhood=dumbo&price=0-5000&sort=newest'))).toBe(
    '/neighborhoods/dumbo?maxPrice=5000&sort=newest',
  );
  expect(searchUrl(submitted('neighborhood=dumbo&neighborhood=soho'))).toBe('/?neighborhood=dumbo,soho');
  expect(searchUrl(typing('dumbo'))).toBe('/neighborhoods/dumbo');
});

test('submitted words replace the choices that they touch', () => {
  expect(filtersOf(submitted('q=in queens under $2,000&neighborhood=dumbo&price=10000-15000&type=office'))).toEqual({
    borough: ['queens'],
    maxPrice: 2000,
    type: 'office',
  });
});

test('in a link, a parameter holds against the words', () => {
  const meant = (search) => filtersOf(interpretSearch(search, TODAY));
  expect(meant({ q: 'pet friendly', borough: ['queens'] })).toEqual({ petFriendly: true, borough: ['queens'] });
  expect(meant({ q: 'bushwick under 3k', neighborhood: ['dumbo'] })).toEqual({
    neighborhood: ['dumbo'],
    maxPrice: 3000,
  });
  expect(meant({ q: 'with showers', amenities: ['kitchen'] })).toEqual({ amenities: ['showers', 'kitchen'] });
});

test("a new description drops the earlier ones' place and limits, but not those chosen by hand", () => {
  const earlier = then(typing('studio in Bushwick with a slop sink under $2,500', 'under 2k, dogs ok'), {
    minSize: '500',
  });
  expect(filtersOf(earlier)).toMatchObject({ neighborhood: ['bushwick'], maxPrice: 2000, petFriendly: true });
  expect(filtersOf(then(earlier, { q: 'office off the L' }))).toEqual({ minSize: 500, type: 'office', line: ['L'] });
  expect(filtersOf(typing('Park Slope', 'soho'))).toEqual({ neighborhood: ['soho'] });
});

test('a place is never both wanted and ruled out', () => {
  expect(filtersOf(typing('Bushwick or Ridgewood', 'not Bushwick'))).toEqual({
    neighborhood: ['ridgewood'],
    notNeighborhood: ['bushwick'],
  });
  expect(filtersOf(submitted('notNeighborhood=soho&q=soho'))).toEqual({ neighborhood: ['soho'] });
});

test('a place chosen in the form takes the place of the old one', () => {
  expect(filtersOf(then(typing('loft in Park Slope'), { borough: 'queens' }))).toEqual({
    borough: ['queens'],
    type: 'loft',
  });
  expect(filtersOf(then(typing('queens'), { neighborhood: 'soho' }))).toEqual({ neighborhood: ['soho'] });
  expect(filtersOf(then(typing('20 Jay St'), { neighborhood: 'soho' }))).toEqual({ neighborhood: ['soho'] });
  expect(filtersOf(then(typing('skylights'), { neighborhood: 'soho' }))).toEqual({
    q: 'skylights',
    neighborhood: ['soho'],
  });
});

test('only bare words can be given up', () => {
  expect(withoutKeywords({ q: '20 Jay St skylights', maxPrice: 900 }, TODAY)).toEqual({
    q: '20 Jay St',
    maxPrice: 900,
    typed: '20 Jay St skylights',
  });
  for (const q of ['20 Jay St', '"skylights"', 'Empire State Building', undefined])
    expect(withoutKeywords({ q }, TODAY)).toBeNull();
});

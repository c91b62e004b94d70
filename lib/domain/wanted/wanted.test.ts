import { aListing } from '#lib/domain/listings/fixtures/listing';
import { gapText } from './gap';
import { readPostedSearch, whyNotPostable } from './posted-search';
import { unmetFinding } from './unmet-demand';

const read = (query) => readPostedSearch(new URLSearchParams(query), '2027-01-05');

describe('the search of a post', () => {
  test('leaves typed words out, and keeps them through a change of limits', () => {
    const first = read('neighborhood=dumbo&maxPrice=3000&availability=leased&q="Zyzzyva Press"');
    expect(first.filters).toEqual({ neighborhood: ['dumbo'], maxPrice: 3000 });
    expect(first.words).toBe('Zyzzyva Press');
    const query = 'neighborhood=dumbo&maxPrice=3000';
    expect(
      read(`${query}&${new URLSearchParams({ from: query, words: first.words, q: 'under $4,000' })}`),
    ).toMatchObject({
      filters: { neighborhood: ['dumbo'], maxPrice: 4000 },
      words: first.words,
    });
  });

  test('needs a place, a size or a budget that some space could meet', () => {
    expect(whyNotPostable({ petFriendly: true })).toMatch(/^Add a place/);
    expect(whyNotPostable({ minSize: 900, maxSize: 500 })).toMatch(/minimum size/);
    expect(whyNotPostable({ borough: ['bronx'] })).toBeUndefined();
  });
});

test.each([
  ['size', { maxSize: 1000 }, { squareFeet: 1002 }, 'Size is 2 sq ft (under 1%) over the limit of 1,000 sq ft'],
  ['rate', { maxRate: 40 }, { rentPerSqFt: 44 }, 'Rent is $4.00 (10%) over the limit of $40.00 a sq ft'],
  [
    'timing',
    { availability: 'available' },
    { availableDate: null },
    'Coming soon, with no date, and is not available now',
  ],
  ['subway', { line: ['G'] }, { subway: null }, 'Walk to the G train is up to 5 minutes over the limit of 10'],
  ['pets', { petFriendly: true }, { petFriendly: null }, 'Does not say that pets are allowed'],
])('a miss by %s is put in words', (missed, wanted, space, text) => {
  expect(gapText(wanted, aListing(space), missed)).toBe(text);
});

test('a finding names no leader in a tie', () => {
  const row = (label, posts, visits) => ({ label, posts, visits });
  expect(unmetFinding([row('A', 0, 9), row('B', 1, 0)], 'size')).toBe('B leads, with 1 post');
  expect(unmetFinding([row('A', 1, 2), row('B', 1, 2)], 'size')).toBe('No one size leads');
  expect(unmetFinding([row('A', 0, 0)], 'size')).toBe('No post or empty search named a size');
});

import { readArticleForm } from './article-form';
import { summaryFrom } from './summary';
import { newYorkMinute } from './publish-time';
import { relatedFilters, relatedSearchText } from './related-search';

const read = (fields) =>
  readArticleForm({
    kind: 'article',
    title: 'Loss factor',
    body: 'Text',
    status: 'draft',
    drawingSeed: '1',
    ...fields,
  });

test('tidies what was typed', () => {
  const typed = {
    title: ' A\n\u0000loft ',
    slug: 'Café Rents: what’s next?',
    tags: 'REAP, reap,, Tax ',
    body: 'a\r\nb\u0000',
  };
  expect(read(typed)).toMatchObject({
    title: 'A loft',
    slug: 'cafe-rents-whats-next',
    tags: ['REAP', 'Tax'],
    body: 'a\nb',
  });
});

test('an empty summary is the opening of the text, cut at a word', () => {
  expect(summaryFrom('## Head\n\nA **big** [loft](/map).')).toBe('A big loft.');
  expect(summaryFrom('<h2>Head</h2><p>A <b>big</b> loft [1].</p>')).toBe('A big loft.');
  expect(summaryFrom('studio '.repeat(60))).toBe(`${'studio '.repeat(27)}studio…`);
});

test.each([
  ['王小明', 'wang-xiao-ming'],
  ['Søn', 'son'],
  ['Łódź Straße', 'lodz-strasse'],
  ['Иван Щука', 'ivan-shchuka'],
  ['Kiln™ 🎨 €5', 'kiln-5'],
])('the address of %s is %s', (slug, expected) => expect(read({ slug }).slug).toBe(expected));

test.each([
  [{ title: ' ' }, 'title'],
  [{ title: 'x'.repeat(141) }, 'title'],
  [{ slug: '???' }, 'slug'],
  [{ body: 'x'.repeat(100_001) }, 'body'],
  [{ tags: [...'abcdefghijklm'].join() }, 'tags'],
  [{ tags: 'x'.repeat(41) }, 'tags'],
  [{ publishAt: '2027-02-30T09:00' }, 'publishAt'],
  [{ publishAt: '0027-02-03T09:00' }, 'publishAt'],
  [{ listingQuery: 'borough=narnia' }, 'listingQuery'],
  [{ listingQuery: 'https://example.com/about-us' }, 'listingQuery'],
  [{ thumbnail: '../private' }, 'thumbnail'],
])('refusal %# names its field', (fields, field) => {
  expect(() => read(fields)).toThrow(expect.objectContaining({ name: 'Refusal', field }));
});

test.each([
  ['lofts in Bushwick under $3,000', { neighborhood: ['bushwick'], type: 'loft', maxPrice: 3000 }],
  [
    'https://example.com/neighborhoods/dumbo?type=office&page=3#properties',
    { neighborhood: ['dumbo'], type: 'office' },
  ],
  ['type=loft&borough=brooklyn', { borough: ['brooklyn'], type: 'loft' }],
  ['', {}],
])('related spaces are picked by %j, and survive another save', (listingQuery, filters) => {
  const stored = read({ listingQuery }).listing_query;
  expect(relatedFilters(stored, '2026-12-30')).toEqual(filters);
  expect(read({ listingQuery: relatedSearchText(stored) }).listing_query).toBe(stored);
});

test("the editor shows times on New York's clock, in winter and summer", () => {
  expect(newYorkMinute(new Date('2027-01-05T03:30Z'))).toBe('2027-01-04T22:30');
  expect(newYorkMinute(new Date('2027-07-05T04:00Z'))).toBe('2027-07-05T00:00');
});

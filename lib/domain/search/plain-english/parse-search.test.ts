import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { AMENITIES } from '#lib/domain/listings/amenities';
import { AREA_NAMES } from '#lib/domain/places/geography';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { searchAreaNamed } from '#lib/domain/places/search-areas';
import { interpretSearch } from '#lib/domain/search/interpret-search';
import { readSearch } from '#lib/domain/search/read-search';
import { searchQuery } from '#lib/domain/search/search-url';
import { TODAY } from './fixtures/sentences';
import { parseSearch } from './parse-search';
import { LANDMARKS } from './places';

const filtersIn = (text) => parseSearch(text, TODAY).filters;
const reads = (cases) => test.each(cases)('%j', (text, filters) => expect(filtersIn(text)).toStrictEqual(filters));

describe('reads whole searches', () =>
  reads([
    [
      '600 sf studio in Bushwick with a slop sink under $2,500',
      {
        minSize: 450,
        maxSize: 750,
        type: 'loft',
        neighborhood: ['bushwick'],
        amenities: ['slop-sink'],
        maxPrice: 2500,
      },
    ],
    [
      'office for 25 people near Union Square',
      { type: 'office', minSize: 1875, maxSize: 6250, neighborhood: ['union-square'] },
    ],
    ['pet friendly loft 3-5k', { petFriendly: true, type: 'loft', minPrice: 3000, maxPrice: 5000 }],
    ['at least 2,000 sq ft in Queens', { minSize: 2000, borough: ['queens'] }],
    ['coming soon lic', { availability: 'coming-soon', neighborhood: ['long-island-city'] }],
    [
      "I'm a painter looking for a bright studio in the bronx, budget 1500",
      { amenities: ['natural-light'], type: 'loft', borough: ['bronx'], maxPrice: 1500, use: 'art-studio' },
    ],
    ['loft with skylights near the subway', { type: 'loft' }],
    ['20 Jay St Suite 500, Dumbo', { q: '20 Jay St Suite 500', neighborhood: ['dumbo'] }],
    ['office at 249 Bushwick Ave under 3k', { type: 'office', q: '249 Bushwick Ave', maxPrice: 3000 }],
    ['"Bushwick loft" under 3k', { q: '"Bushwick loft"', maxPrice: 3000 }],
  ]));

describe('reads rents', () => {
  test.each([
    'under $3,000',
    '<3000',
    'up to 3k',
    '$3000/month or less',
    '3k max',
    'max $3,000',
    'no more than $3,000',
    "can't go over 3k",
    '$3000',
    '3 grand',
    'for 3000',
    '0-3000',
    '$36k a year',
  ])('%j is a cap', (text) => expect(filtersIn(text)).toStrictEqual({ maxPrice: 3000 }));
  reads([
    ['between 3k and 5k a month', { minPrice: 3000, maxPrice: 5000 }],
    ['$2,000-$3,000/mo', { minPrice: 2000, maxPrice: 3000 }],
    ['800-2.5k', { minPrice: 800, maxPrice: 2500 }],
    ['from $2000', { minPrice: 2000 }],
    ['$3,000+', { minPrice: 3000 }],
    ['around $2,000', { maxPrice: 2500 }],
  ]);
  test.each([
    ['$50/sf', { maxRate: 50 }],
    ['$45 sf', { maxRate: 45 }],
    ['under $55', { maxRate: 55 }],
    ['$200 per square foot a year', { maxRate: 200 }],
    ['$500 per desk', {}],
  ])('%j is not a monthly rent', (text, filters) => expect(filtersIn(text)).toStrictEqual(filters));
});

describe('reads sizes and head counts', () =>
  reads([
    ['500 to 800 sqft', { minSize: 500, maxSize: 800 }],
    ['min 500 sf max 1000 sf', { minSize: 500, maxSize: 1000 }],
    ['5000+ sf', { minSize: 5000 }],
    ['under 2k square feet', { maxSize: 2000 }],
    ['not less than 1000 sf', { minSize: 1000 }],
    ['1000 sf max $3000', { minSize: 750, maxSize: 1250, maxPrice: 3000 }],
    ['$2,500 - 600 sf', { minSize: 450, maxSize: 750, maxPrice: 2500 }],
    ['600 sf - $2,500', { minSize: 450, maxSize: 750, maxPrice: 2500 }],
    ['team of ten', { minSize: 750, maxSize: 2500 }],
    ['up to 10 desks', { minSize: 750, maxSize: 2500 }],
    ['10-15 people', { minSize: 750, maxSize: 3750 }],
    ['20+ employees', { minSize: 1500 }],
    ['for 8 in dumbo', { minSize: 600, maxSize: 2000, neighborhood: ['dumbo'] }],
    ['under 900 sf for 10 people', { maxSize: 900 }],
  ]));

describe('reads places', () => {
  reads([
    ['fidi', { neighborhood: ['financial-district'] }],
    ['Downtown Manhattan', { neighborhood: ['financial-district'] }],
    ['Bushwick, Brooklyn, NY', { neighborhood: ['bushwick'] }],
    ['willamsburg', { neighborhood: ['williamsburg'] }],
    ['downtown brookyln', { neighborhood: ['downtown-brooklyn'] }],
    ['garment center office', { neighborhood: ['garment-district'], type: 'office' }],
    ['park slope, brooklyn', { neighborhood: ['park-slope'] }],
    ["hell's kitchen", { neighborhood: ['hells-kitchen'] }],
    ['harlem', { borough: ['harlem'] }],
    ['office space in New York', { type: 'office' }],
    ['Bushwick or Greenpoint', { neighborhood: ['bushwick', 'greenpoint'] }],
    ['office near penn station', { type: 'office', neighborhood: ['midtown-manhattan'] }],
    ['near grand central', { neighborhood: ['midtown-manhattan'] }],
    ['times square', { neighborhood: ['midtown-manhattan'] }],
    ['walking distance to the Court Square station', { neighborhood: ['long-island-city'] }],
    ['close to the garment district', { neighborhood: ['midtown-manhattan'] }],
    ['near Park Slope', { neighborhood: ['park-slope'] }],
    ['Lower Manhattan', { neighborhood: ['financial-district'] }],
    ['brooklyn, downtown', { neighborhood: ['downtown-brooklyn'] }],
    ['downtown loft in soho', { type: 'loft', neighborhood: ['soho'] }],
    ['dumbo/soho', { neighborhood: ['dumbo', 'soho'] }],
  ]);

  test('every page by its name', () => {
    for (const { name, slug } of NEIGHBORHOODS) expect(filtersIn(`in ${name}`)).toEqual({ neighborhood: [slug] });
  });

  test('near any smaller area as the page that it rolls up to', () => {
    const areas = AREA_NAMES.map(({ area }) => area).filter(({ slug }) => slug);
    for (const { name, slug } of areas)
      expect([name, filtersIn(`near ${name}`)]).toEqual([name, { neighborhood: [slug] }]);
  });

  test('every smaller area but a landmark as itself', () => {
    const widened = ['Harlem', 'Lower Manhattan', ...LANDMARKS];
    for (const { text, area } of AREA_NAMES.filter(({ text, area }) => text === area.name && !widened.includes(text)))
      expect([text, filtersIn(`loft in ${text}`)]).toEqual([
        text,
        { type: 'loft', neighborhood: [searchAreaNamed(area).slug] },
      ]);
  });
});

describe('reads features', () => {
  reads([
    ['14 ft ceilings, 3-phase power', { minCeiling: 14, amenities: ['three-phase-power'] }],
    ['big loft w high ceilings', { type: 'loft', amenities: ['high-ceilings'] }],
    ['dogs ok', { petFriendly: true }],
    ['office or loft available now', { availability: 'available' }],
    ['loft available March 1st', { type: 'loft', moveIn: '2027-03-01' }],
  ]);

  test('every amenity by each of its names', () => {
    for (const { slug, label, aliases } of AMENITIES) {
      for (const name of [label, ...aliases]) expect([name, filtersIn(name)]).toEqual([name, { amenities: [slug] }]);
    }
  });
});

describe('requires only quotes, addresses and names', () =>
  reads([
    ['private office for 2', { type: 'office', minSize: 150, maxSize: 500, private: true }],
    ['law office downtown', { type: 'office', neighborhood: ['financial-district'] }],
    ['is 20 Jay St still available?', { q: '20 Jay St', availability: 'available' }],
    ['I was wondering about 20 Jay St', { q: '20 Jay St' }],
    ['quiet modern loft with skylights', { type: 'loft' }],
    ['office at 12 New St', { type: 'office', q: '12 New St' }],
    ['"private" office', { type: 'office', q: '"private"' }],
    ['loft on New Utrecht Ave', { type: 'loft', q: 'New Utrecht Ave' }],
    ['modern', {}],
  ]));

describe('never turns a refusal into a wish', () =>
  reads([
    ['no pets', {}],
    ['pets not allowed', {}],
    ['not in Midtown', { notNeighborhood: ['midtown-manhattan'] }],
    [
      'anywhere but Midtown, Chelsea and Park Slope',
      { notNeighborhood: ['midtown-manhattan', 'chelsea', 'park-slope'] },
    ],
    ["I don't need a kitchen or showers", {}],
    ['Brooklyn but not Bushwick or Greenpoint', { borough: ['brooklyn'], notNeighborhood: ['bushwick', 'greenpoint'] }],
    ['no pets, freight elevator', { amenities: ['freight-elevator'] }],
    ['loft, not an office', { type: 'loft' }],
    ['no fee office', { type: 'office' }],
  ]));

test.each([
  ...['20 Jay Street', '43-01 22nd St', '100 Broadway #3', '350 5th Ave', '249 Bushwick Ave', '200 Greenpoint Avenue'],
  ...['30 Union Square East', '2 World Trade Center', '1000 Dean', 'Suite 500', '11201', 'Chelsea Arts Tower'],
  ...['1251 Avenue of the Americas', '100 Avenue A', '100-150 Bridge St', '100 Ft Washington Ave', '55 Water St 3K'],
  ...['Manhattan Ave', 'Queens Blvd', 'St Marks Place', 'Flatiron Building', 'New York Times Building', 'Unit 3K'],
  ...[
    '249 Bushwick',
    '319 Grand',
    '10 grand st',
    '4 Great Jones St',
    'Commercial Street',
    'Studio 54',
    'jumbo',
    'dumb',
    '$99999999999',
  ],
  ...['%', 'a,b(c', "O'Neill", '100%', '_', '\\', '"office in soho"'],
])('leaves %j as text', (text) => expect(interpretSearch({ q: text }, TODAY)).toStrictEqual({ q: text }));

test.each(['', '  ', 'space for rent', 'NYC', 'looking for a commercial space in New York City'])(
  'finds no filter in %j',
  (text) => expect(filtersIn(text)).toStrictEqual({}),
);

describe('notes', () => {
  test.each([
    ['$500 per desk', 'A price for each person needs the number of people, so it was left out.'],
    ['$400 a day', 'Spaces are rented by the month, so "$400 a day" was left out.'],
    ['near penn station', 'The search around Penn Station was widened to Midtown Manhattan.'],
    ['bushwick or queens', 'A search covers neighborhoods or whole boroughs, so Bushwick was widened to Brooklyn.'],
  ])('say what became of %j', (text, note) => expect(parseSearch(text, TODAY).notes).toEqual([note]));

  test.each(['', '600 sf studio in Bushwick, Brooklyn', 'no more than 3k', "I don't need a kitchen", '20 Jay St'])(
    'are empty for %j',
    (text) => expect(parseSearch(text, TODAY).notes).toEqual([]),
  );
});

test.each([
  ['quiet law office with skylights', ['quiet law', 'skylights'], ['quiet', 'law', 'skylight']],
  ['band practice room', [], []],
  ['studio, no basements, no pets', ['no basements', 'no pets'], []],
  ['I live in Astoria, need a loft near Canal St', ['I live in Astoria', 'Canal St'], ['canal']],
  ['My last one, in Chelsea, was $4,500. Need a loft', ['My last one, in Chelsea, was $4,500'], []],
  ["I'm looking for an office, and don't need a kitchen", [], []],
])('says what it set aside of %j, and wishes for none of what was refused', (text, setAside, wishes) =>
  expect(parseSearch(text, TODAY)).toMatchObject({ setAside, wishes }),
);

const REAL_LISTINGS = '../shared/data/listings/42floors_nyc_office_2019-10.csv';
(existsSync(REAL_LISTINGS) ? test : test.skip)('leaves real street addresses whole', () => {
  const { data } = Papa.parse(readFileSync(REAL_LISTINGS, 'utf8'), { header: true, skipEmptyLines: true });
  const addresses = [...new Set(data.map(({ title }) => title))].filter((title) => /^\d/.test(title));
  expect(addresses.length).toBeGreaterThan(100);
  expect(addresses.filter((q) => JSON.stringify(interpretSearch({ q }, TODAY)) !== JSON.stringify({ q }))).toEqual([]);
});

describe('for any text', () => {
  const words =
    `600 3k 2,500 $50 0 - to and or not no under max between sf people for a the in of red hook park slope union
    square east st ave avenue new york brooklyn bed stuy wtc harlem chelsea tower building loft office suite unit # " / , ( %
    pet friendly slop sink kitchen coming soon skylights one my we're train month year lease march 2/1 min walk L each psf 12x20 live
    ft ceilings amps private potter heat included`.split(/\s+/);
  const texts = fc.oneof(
    {
      weight: 5,
      arbitrary: fc
        .array(fc.tuple(fc.constantFrom(...words), fc.constantFrom(' ', ' ', ' ', '')), { maxLength: 14 })
        .map((parts) => parts.flat().join('')),
    },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 200 }) },
    { weight: 1, arbitrary: fc.string({ maxLength: 200 }) },
  );
  const always = (check) =>
    fc.assert(
      fc.property(texts, (text) => check(filtersIn(text))),
      { seed: 1, numRuns: 500 },
    );

  test('what it gives can be carried by an address', () =>
    always((filters) => expect(readSearch(new URLSearchParams(searchQuery(filters))).problems).toEqual([])));

  test('bounds are whole, positive and in order', () =>
    always(({ minPrice = 1, maxPrice = 2 ** 31 - 1, minSize = 1, maxSize = 2 ** 31 - 1 }) => {
      for (const [min, max] of [
        [minPrice, maxPrice],
        [minSize, maxSize],
      ]) {
        expect(Number.isInteger(min) && Number.isInteger(max) && 0 < min && min <= max && max < 2 ** 31).toBe(true);
      }
    }));
});

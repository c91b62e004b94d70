import { existsSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { POSTAL_CODES_BY_AREA } from './areas/postal-codes';
import { AREA_NAMES, areaOfPostalCode, areasOf, boroughOfPostalCode, findArea, readBorough } from './geography';
import { HARLEM_AREAS } from './harlem';
import { NEIGHBORHOODS } from './neighborhoods';

test.each([
  ['lic', 'Long Island City', 'Queens', 'long-island-city'],
  ['L.I.C.', 'Long Island City', 'Queens', 'long-island-city'],
  [' BED STUY ', 'Bedford-Stuyvesant', 'Brooklyn', null],
  ['FiDi', 'Financial District', 'Manhattan', 'financial-district'],
  ['Hell’s Kitchen', "Hell's Kitchen", 'Manhattan', 'midtown-manhattan'],
  ['Garment District', 'Garment District', 'Manhattan', 'midtown-manhattan'],
  ['Vinegar Hill', 'Vinegar Hill', 'Brooklyn', 'dumbo'],
  ['E. Williamsburg', 'East Williamsburg', 'Brooklyn', 'east-williamsburg'],
  ['Bklyn Hts', 'Brooklyn Heights', 'Brooklyn', 'brooklyn-heights'],
  ['Saint George', 'St. George', 'Staten Island', null],
  ['Throggs Neck', 'Throgs Neck', 'Bronx', null],
  ['Greenwood Heights, Brooklyn, NY', 'Greenwood Heights', 'Brooklyn', 'sunset-park'],
  ['Chelsea & Meatpacking', 'Chelsea', 'Manhattan', 'chelsea'],
  ['Chelsea and Meatpacking', 'Chelsea', 'Manhattan', 'chelsea'],
])('%s is %s', (text, name, borough, slug) => {
  expect(findArea(text)).toEqual({ name, borough, slug });
});

test.each(['', ' - ', 'Atlantis', 'Brooklyn', 'constructor', 'Ridgewood, NJ', 'SoHo/Tribeca', '11 Wall Street'])(
  '%j is no area',
  (text) => expect(findArea(text)).toBeNull(),
);

test('a shared name takes the given borough, else the usual one, else none', () => {
  expect(findArea('Chelsea', 'Staten Island')).toEqual({ name: 'Chelsea', borough: 'Staten Island', slug: null });
  expect(findArea('Murray Hill, Queens')?.borough).toBe('Queens');
  expect(findArea('Downtown', 'Brooklyn')?.slug).toBe('downtown-brooklyn');
  expect(findArea('Murray Hill')?.borough).toBe('Manhattan');
  expect(findArea('Sunnyside', 'Bronx')?.borough).toBe('Queens');
  expect(findArea('Bay Terrace')).toBeNull();
  expect(findArea('Downtown')).toBeNull();
});

test('a name from another borough is still found', () => {
  expect(findArea('SoHo', 'Brooklyn')?.borough).toBe('Manhattan');
});

test('each page is found by its own name and slug', () => {
  for (const page of NEIGHBORHOODS) {
    expect(findArea(page.name)).toEqual(page);
    expect(findArea(page.slug)).toEqual(page);
  }
});

test('an area rolls up only to a page in its own borough', () => {
  for (const { area } of AREA_NAMES.filter((entry) => entry.area.slug)) {
    expect(NEIGHBORHOODS).toContainEqual(expect.objectContaining({ slug: area.slug, borough: area.borough }));
  }
  expect(areasOf('dumbo')).toEqual(['Vinegar Hill', 'Fulton Ferry']);
  expect(areasOf('gowanus')).toEqual([]);
});

test('the names for free text have one meaning each, and none is a street', () => {
  const texts = AREA_NAMES.map(({ text }) => text);
  expect(new Set(texts).size).toBe(texts.length);
  expect(texts).toEqual(expect.arrayContaining(['LIC', 'Chelsea', 'Navy Yard']));
  expect(texts).not.toContain('Wall Street');
  expect(findArea('Wall St')?.slug).toBe('financial-district');
});

test('the parts of Harlem are proper names in Manhattan', () => {
  for (const name of HARLEM_AREAS) expect(findArea(name)).toEqual({ name, borough: 'Manhattan', slug: null });
});

test.each([
  ['NYC', 'Manhattan'],
  ['New York, NY', 'Manhattan'],
  ['Bklyn.', 'Brooklyn'],
  ['kings', 'Brooklyn'],
  ['QNS', 'Queens'],
  ['The Bronx', 'Bronx'],
  ['S.I.', 'Staten Island'],
  ['Hoboken', null],
  ['', null],
])('the borough %j is %s', (text, borough) => expect(readBorough(text)).toBe(borough));

test.each([
  ['10012', 'Manhattan', null],
  ['11201', 'Brooklyn', null],
  ['11222-1234', 'Brooklyn', 'Greenpoint'],
  ['11104', 'Queens', 'Sunnyside'],
  ['10474', 'Bronx', 'Hunts Point'],
  ['10301', 'Staten Island', null],
  ['11501', null, null],
  ['112221', null, null],
  ['', null, null],
])('ZIP %j is in %s, area %s', (zip, borough, name) => {
  expect(boroughOfPostalCode(zip)).toBe(borough);
  expect(areaOfPostalCode(zip)?.name ?? null).toBe(name);
});

test('every ZIP with an area agrees with it on the borough', () => {
  for (const [name, codes] of Object.entries(POSTAL_CODES_BY_AREA)) {
    for (const zip of codes) expect(areaOfPostalCode(zip)).toMatchObject({ name, borough: boroughOfPostalCode(zip) });
  }
});

const LISTINGS = '../shared/data/listings/42floors_nyc_office_2019-10.csv';

(existsSync(LISTINGS) ? test : test.skip)('every neighborhood in a real listing file is known', () => {
  const { data } = Papa.parse<{ address: string }>(readFileSync(LISTINGS, 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  const names = new Set(data.map((row) => row.address).filter((address) => !/\d/.test(address)));
  expect(names.size).toBeGreaterThan(100);
  expect([...names].filter((name) => !findArea(name))).toEqual([]);
});

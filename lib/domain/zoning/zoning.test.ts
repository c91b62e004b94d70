import { existsSync, readdirSync } from 'node:fs';
import { readLots } from '#lib/domain/records/read-lots';
import { USE_SLUGS } from '#lib/domain/uses/uses';
import { fileOnDisk, readRows } from '#lib/gateways/records/record-file';
import { cityLinks, sectionUrl } from './city-links';
import { floodNote, landmarkText, staleYear } from './lot-notes';
import { parcelAnswers } from './parcel-answers';
import { warningFor } from './space';
import { USE_ROWS } from './use-tables';
import { whereAllowed } from './where-allowed';
import { zoningVerdict } from './zoning-verdict';

const lotIn = (districts, more = {}) => ({
  zoning: districts,
  zoning_districts: districts.split(', '),
  overlays: [],
  special_districts: [],
  is_split: districts.includes(','),
  version: '26v2',
  ...more,
});
const conditionsOf = (lot, use) => zoningVerdict(lot, use).parts[0].readings.flatMap(({ conditions }) => conditions);
const sectionsOf = (lot, use) => [...new Set(conditionsOf(lot, use).map(({ section }) => section))];

test.each(Object.entries(USE_ROWS))('%s has a cell for each district, and a condition for each S and P', (_, row) => {
  for (const [family, columns] of Object.entries({ C: 8, M: 3, R: 12 })) {
    if (!row[family]) continue;
    const cells = row[family][1].split(' ');
    expect(cells).toHaveLength(columns);
    for (const [index, cell] of cells.entries()) {
      expect(cell).toMatch(/^(–|●S?P?)$/);
      const held = row.conditions.filter(({ where }) => where.split(' ').includes(`${family}${index + 1}`));
      if (cell !== '–') expect([family, index + 1, held.length > 0]).toEqual([family, index + 1, cell !== '●']);
    }
  }
});

test.each([
  ['M1-2', 'office', 'allowed', []],
  ['C5-2.5', 'art-studio', 'allowed', []],
  ['M3-1', 'woodshop', 'conditions', ['42-202']],
  ['C6-4M', 'woodshop', 'conditions', ['32-202', '32-203']],
  ['C8-2', 'woodshop', 'conditions', ['32-203']],
  ['M1-4/R8A', 'woodshop', 'conditions', ['123-22']],
  ['M1-2/R7-2', 'fitness', 'conditions', ['123-33']],
  ['C3', 'woodshop', 'not-allowed', []],
  ['C1-9', 'office', 'conditions', ['32-421']],
  ['M1-6', 'retail', 'conditions', ['42-162']],
  ['M1-6D', 'retail', 'allowed', []],
  ['M1-6D', 'fitness', 'allowed', []],
  ['M1-4/R7A', 'storage', 'conditions', ['42-193', '123-22']],
  ['M2-1', 'classes', 'conditions', []],
  ['M2-3A', 'classes', 'allowed', []],
  ['R6B', 'office', 'not-allowed', []],
  ['R10', 'therapy', 'conditions', ['22-133']],
  ['R1-2A', 'therapy', 'not-allowed', []],
])('in %s, %s is %s', (district, use, verdict, sections) => {
  expect([zoningVerdict(lotIn(district), use).verdict, sectionsOf(lotIn(district), use)]).toEqual([verdict, sections]);
});

test('work that may be classed in several ways gives the answer for each', () => {
  const verdicts = (district, use) => zoningVerdict(lotIn(district), use).parts[0].readings.map((way) => way.verdict);
  expect(verdicts('M1-1', 'ceramics')).toEqual(['allowed', 'conditions']);
  expect(verdicts('C1-9', 'metalwork')).toEqual(['not-allowed', 'conditions']);
  // A mixed district takes C7's list, which has no plastics.
  expect(verdicts('M1-4/R7A', 'light-manufacturing')).toEqual(['conditions', 'conditions', 'not-allowed']);
});

test.each([
  ['C1-4', 3000],
  ['C1-5', 5000],
  ['C2-4', 5000],
])('a %s overlay lets a woodshop of %d sq ft into a residence district', (overlay, most) => {
  expect(conditionsOf(lotIn('R7A', { overlays: [overlay] }), 'woodshop')[0].most.ground).toBe(most);
});

test('special districts whose rules are in the tables change the conditions', () => {
  expect(sectionsOf(lotIn('M1-5/R9X', { special_districts: ['SNX'] }), 'retail')).toEqual(['143-11']);
  expect(sectionsOf(lotIn('M1-6', { special_districts: ['HSQ'] }), 'woodshop')).toEqual(['42-202', '88-14']);
  expect(zoningVerdict(lotIn('C5-5', { special_districts: ['LM'] }), 'office').verdict).toBe('allowed');
});

test.each([
  [null, /not been matched/],
  [lotIn('M1-1', { zoning_districts: null }), /lacks its zoning/],
  [lotIn('M1-1', { zoning_districts: [] }), /no zoning district/],
  [lotIn('M1-1', { special_districts: null }), /whether a special district/],
  [lotIn('C5-3', { special_districts: ['MiD'] }), /Special Midtown District/],
  [lotIn('C4-4', { special_districts: ['MX-1', 'ZZ'] }), /special district ZZ/],
  [lotIn('M1-2, R6B'), /split between M1-2 and R6B/],
  [lotIn('C6-2A, C6-3A'), /split between C6-2A and C6-3A/],
  [lotIn('C5-3, C6-4', { special_districts: ['MiD'] }), /split between C5-3 and C6-4.*Special Midtown/],
  [lotIn('R7A', { overlays: ['C1-4', 'C2-4'] }), /split between C1-4 and C2-4/],
  [lotIn('R7A', { overlays: ['C1-4'], is_split: true }), /split between zoning districts/],
  [lotIn('M1-2', { is_split: null }), /whether the lot is split/],
  [lotIn('PARK'), /park/],
  [lotIn('C9-1'), /no rules for the district C9-1/],
  [lotIn('M1-5A', { version: '17v1' }), /no rules for the district M1-5A/],
])('%j is unknown, with the reason', (lot, reason) => {
  expect(zoningVerdict(lot, 'office')).toMatchObject({
    verdict: 'unknown',
    reason: { text: expect.stringMatching(reason) },
  });
});

test('a split lot still says what the district of each part does', () => {
  const parts = (lot) => zoningVerdict(lot, 'office').parts.map(({ names, verdict }) => `${names}: ${verdict}`);
  expect(parts(lotIn('C6-2A, C6-3A'))).toEqual(['C6-2A,C6-3A: allowed']);
  expect(parts(lotIn('R6B, M1-1', { overlays: ['C2-4'] }))).toEqual([
    'R6B with a C2-4 overlay: conditions',
    'R6B: not-allowed',
    'M1-1: allowed',
  ]);
});

test('a page gives no answers where an admin states other zoning, and marks those of an unread special district', () => {
  expect(parcelAnswers({ lot: lotIn('M1-1'), statedZoning: 'R6' }).groups).toEqual([]);
  expect(parcelAnswers({ lot: lotIn('M1-1'), statedZoning: 'M1-1' }).doubt).toBeUndefined();
  expect(parcelAnswers({ lot: lotIn('C6-2A', { special_districts: ['TMU'] }) }).doubt.text).toMatch(/Tribeca/);
});

test.each([
  ['C6-4', 'Ground', 12_000, /over the size limit/],
  ['C6-4', '1-2', 12_000, /over the size limit/],
  ['C6-4', '12', 12_000, /^$/],
  ['C6-4', null, 12_000, /^$/],
  ['C2-8', null, 6000, /over the size limit/],
  ['C2-8', '2', 5000, /^$/],
  ['C2-8', '4', 900, /above the second floor/],
])('a woodshop in %s on floor %s, of %d sq ft', (district, floor, squareFeet, warning) => {
  const warnings = conditionsOf(lotIn(district), 'woodshop').map((held) => warningFor(held, { floor, squareFeet }));
  expect(warnings.join('')).toMatch(warning);
});

test('flood and landmark status say what the record does, and no more', () => {
  const flood = (in2007, in2015, floor) =>
    floodNote({ in_flood_zone_2007: in2007, in_flood_zone_2015: in2015 }, { floor }).text;
  expect(flood(false, true, 'Basement')).toMatch(/below street level.*FEMA’s 2015 preliminary map\./);
  expect(flood(true, true, '1')).toMatch(/ground floor.*2007 map and 2015/);
  expect(flood(false, null)).toMatch(/^Outside .* 2007 map\./);
  expect(flood(null, null)).toMatch(/^Unknown/);
  expect(landmarkText({ is_landmark: null, historic_district: null })).toMatch(/^Unknown/);
  expect(landmarkText({ is_landmark: false, historic_district: 'Stone Street' })).toMatch(/Stone Street/);
  expect(['17v1.1', '25v4', 'sample'].map((version) => staleYear({ version }, '2026-12-31'))).toEqual([
    2017,
    null,
    null,
  ]);
});

test('links lead to the section, the lot and the building', () => {
  expect(sectionUrl('123-21')).toBe('https://zr.planning.nyc.gov/article-xii/chapter-3/123-21');
  expect(cityLinks('3000190001', '3000010').map(({ href }) => href.split('/').slice(3).join('/'))).toEqual([
    'l/lot/3/19/1',
    'bisweb/PropertyBrowseByBBLServlet?allborough=3&allblock=19&alllot=1',
    'bisweb/COsByLocationServlet?requestid=1&allbin=3000010',
  ]);
  expect(cityLinks(null, null)).toHaveLength(1);
});

test('the districts are listed by what they say of a kind of work', () => {
  expect(whereAllowed('woodshop').at(-1)).toMatchObject({
    verdict: 'not-allowed',
    districts: ['C3', 'R1 and R2', 'R3 to R12'],
  });
});

test('conditions are spelled out, with the districts and the ways of working that they hold for', () => {
  const limits = (use) => whereAllowed(use).flatMap((row) => row.limits.map(({ text, where }) => `${where}: ${text}`));
  expect(limits('woodshop')).toEqual(
    expect.arrayContaining(['C1-1 to C1-4: Up to 3,000 sq ft.', 'other C1, C2: Up to 5,000 sq ft.']),
  );
  expect(limits('ceramics')).toContain('C1-1 to C1-4: Pottery made as a product: up to 3,000 sq ft.');
  expect(limits('gallery')).toContain(
    'C3, R1 and R2, R3 to R12: A gallery: not allowed. A non-commercial gallery: allowed.',
  );
});

const DATA = '../shared/data/pluto';

(existsSync(DATA) ? describe : describe.skip)("the publisher's own files", () => {
  const lotsOf = async (file) => readLots((await readRows(await fileOnDisk(`${DATA}/${file}`), null)).rows).records;

  test.each([
    ['pluto_26v2_api.json', { zoning_districts: ['R2A'], special_districts: [], in_flood_zone_2015: false }],
    ['pluto_26v1_portal_export.csv', { zoning_districts: ['R3A'], is_split: false, is_landmark: false }],
    ['pluto_17v1_dcp_bk.csv', { zoning_districts: ['M3-1', 'M1-4/R8A'], is_split: true, in_flood_zone_2007: true }],
    ['mappluto_15v1_lower_manhattan.geojson', { special_districts: ['TMU'], in_flood_zone_2007: null }],
  ])('%s', async (file, first) => {
    expect((await lotsOf(file))[0]).toMatchObject(first);
  });

  test('have no district that the rules do not know', async () => {
    const lots = (await Promise.all(readdirSync(DATA).map(lotsOf))).flat();
    const reasons = lots.flatMap((lot) => USE_SLUGS.flatMap((use) => zoningVerdict(lot, use).reason?.text ?? []));
    expect(lots.length).toBeGreaterThan(1200);
    expect(reasons.filter((text) => /no rules|lacks|does not say whether/.test(text))).toEqual([]);
  });
});

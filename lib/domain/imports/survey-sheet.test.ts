import { inBrowserWords } from './browser-wording';
import { readChoices } from './choices';
import { readListings } from './read-listings';
import { surveySheet } from './survey-sheet';

const NONE = { map: {}, set: {} };
const tabOf = (lines, name = null) => ({
  name,
  rows: lines.map((line, index) => ({ number: index + 1, cells: line.split('|') })),
});
const table = (...lines) => ({ tabs: [tabOf(lines)] });
const survey = (sheet, saved = NONE) => surveySheet(sheet, saved, '2026-12-25')[0];
const fields = (...args) => survey(...args).columns.map(({ field }) => field);
const read = (sheet, options) => readListings(sheet, { ...NONE, ...options }, new Date());

test('suggests a field by what the cells hold when the heading says nothing', () => {
  const sheet = table(
    'Q3 availabilities',
    'A|B|C|D|E|F|G',
    '20 Jay St|DUMBO|1,200 sf|$4,500|al@example.com|718-555-0101|1911',
  );
  expect(survey(sheet).headingRow).toBe(2);
  expect(fields(sheet)).toEqual(['address', 'neighborhood', 'size', 'rent', 'contactEmail', 'contactPhone', null]);
});

test('believes the cells over a heading that they contradict', () => {
  const sheet = table(
    'name|address|level',
    '20 Jay St|DUMBO, New York, NY|Suite 2, Floor 3',
    '1 Main St|SoHo, New York, NY|Floor 4',
  );
  expect(fields(sheet)).toEqual(['address', 'neighborhood', 'unit']);
});

test('gives distinct examples, and marks a misspelt heading as a guess', () => {
  const sheet = table('Address|Descripton', '1 A St|Bright', '2 A St|n/a', '3 A St|Bright', '4 A St|Quiet');
  expect(survey(sheet).columns[1]).toMatchObject({
    heading: 'Descripton',
    examples: ['Bright', 'Quiet'],
    field: 'description',
    reason: 'similar',
  });
});

test('keeps a source’s earlier choices, from the browser or the command line', () => {
  const sheet = table('Address|Cost|Rent', '1 A St|10|20');
  expect(fields(sheet, { ...NONE, columns: { Cost: 'rent', Rent: null } })).toEqual(['address', 'rent', null]);
  expect(fields(sheet, { ...NONE, map: { price: 'Cost' } })).toEqual(['address', 'rent', null]);
});

test('puts the tab with addresses first', () => {
  const tabs = [tabOf(['Topic|Note', 'Keys|Ask Al'], 'Notes'), tabOf(['Address|Area', '1 A St|SoHo'], 'Spaces')];
  expect(survey({ tabs }).name).toBe('Spaces');
});

test('reads chosen columns alone, and a yes under an amenity’s name as that amenity', () => {
  const sheet = table('Site|Area|Rent|high_ceilings|showers|key_card', '1 A St|SoHo|900|1|0|yes');
  expect(fields(sheet).slice(3)).toEqual(['amenities', 'amenities', 'amenities']);
  const columns = {
    Site: 'address',
    Rent: null,
    high_ceilings: 'amenities',
    showers: 'amenities',
    key_card: 'amenities',
  };
  expect(read(sheet, { columns })).toMatchObject({
    listings: [{ neighborhood: 'SoHo', monthlyRent: null, amenities: ['High ceilings', 'Key card'] }],
    warnings: [],
  });
});

test('warns of one odd cell among yes and no, and still reads the rest', () => {
  const sheet = table('Address|Area|Showers', '1 A St|SoHo|1', '2 A St|SoHo|approx 1', '3 A St|SoHo|0');
  expect(fields(sheet)[2]).toBe('amenities');
  const { listings, warnings } = read(sheet, { columns: { Showers: 'amenities' } });
  expect(listings.map(({ amenities }) => amenities)).toEqual([['Showers'], [], []]);
  expect(warnings).toEqual([{ row: 3, column: 'Showers', message: "'approx 1' is not yes or no" }]);
});

test('refuses choices with no address, or with one field twice', () => {
  const tab = survey(table('Address|Cost|Rent', '1 A St|10|20'));
  expect(() => readChoices({ name: 'n' }, tab)).toThrow('street address');
  expect(() => readChoices({ name: 'n', 'column-1': 'rent', 'column-2': 'rent' }, tab)).toThrow(
    "'Cost' and 'Rent' are both read as ‘Rent’",
  );
});

test('words the reader’s advice without the command line’s flags', () => {
  const { skipped, warnings } = read(table('Address|Area|Cost basis', '1 A St||9'));
  expect(inBrowserWords(skipped[0].reason)).toBe(
    'No neighborhood or borough. Fill in its area, or set a default neighborhood or borough',
  );
  expect(inBrowserWords(warnings[0].message)).toBe('This column is not read. If it holds ‘Rent’, choose that for it');
});

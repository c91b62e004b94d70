import { describeProblems } from './describe-problems';
import { surveyWorkbook } from './plan-tabs';
import { readWorkbook } from './read-workbook';
import { groupTabs, readTabChoices, suggestedForm } from './tab-choices';
import { addressNamedBy, earlierMonths, isSetAside, standingNamedBy } from './tab-names';

const TODAY = '2026-03-20';
const NONE = { map: {}, set: {} };
const book = (tabs, hidden = []) => ({
  tabs: Object.entries(tabs).map(([name, lines]) => ({
    name,
    hidden: hidden.includes(name),
    rows: lines.map((line, index) => ({ number: index + 1, cells: line.split('|') })),
  })),
});
const read = (table, options) => readWorkbook(table, { ...NONE, ...options }, new Date(TODAY));
const spaces = ({ listings }) => listings.map((space) => [space.address, space.unit, space.status, space.monthlyRent]);
function chosen(table, more, saved = NONE) {
  const survey = surveyWorkbook(table, saved, TODAY);
  return readTabChoices({ ...suggestedForm(survey), ...more }, survey).options;
}

const HEAD = 'Address|Neighborhood|Suite|Rent';
const JAY = [HEAD, '20 Jay St|DUMBO|210|3000'];
const WEST = [HEAD, '67 West St|Greenpoint|401|4000'];

test('every tab is read or reported, and each row says which tab it is on', () => {
  const tabs = {
    Notes: ['Call before showing'],
    Jay: [...JAY, 'Total|||3000'],
    West: ['Lofts', 'Monthly Rent|Unit|Property|Area', '4000|401|67 West St|Greenpoint', '3000|210|20 Jay St|DUMBO'],
    Leased: [`${HEAD}|Contact`, '45 Main St|DUMBO|5|9000|A Tenant'],
    Secret: [HEAD, '1 Main St|DUMBO|1|1000'],
    Buildings: ['Address|Year built', '20 Jay St|1911'],
    Empty: [],
  };
  const report = read(book(tabs, ['Secret']));
  expect(report.listings).toMatchObject([
    { tab: 'Jay', row: 2, unit: '210', status: 'available' },
    { tab: 'West', row: 3, unit: '401', monthlyRent: 4000 },
    { tab: 'Leased', row: 2, status: 'leased', monthlyRent: null, contact: null },
  ]);
  expect(report.skipped).toMatchObject([
    { tab: 'Jay', row: 3 },
    { tab: 'West', row: 4, reason: 'Same space as row 2 of ‘Jay’' },
  ]);
  expect(describeProblems(report)).toEqual(
    expect.arrayContaining([
      "Tab 'Notes': not read, since it has no table of spaces",
      "Tab 'West': 2 rows read",
      "Tab 'Leased': 1 row read as leased",
      "Tab 'Secret': not read, since it is hidden",
      "Tab 'Buildings': not read, since it has no suites, floors, sizes or rents",
      expect.stringMatching(/^Skipped: A row of totals.*\[Jay: row 3\]/),
    ]),
  );
});

test('a tab’s name gives the building or the area that its columns lack', () => {
  const suites = ['Suite|SF|Rent', '210|1000|3000', 'Total|1000|3000'];
  const table = book({
    '20 Jay St, DUMBO': suites,
    'The Foundry': suites,
    Greenpoint: ['Address|Suite', '67 West St|4'],
  });
  expect(read(table).listings).toMatchObject([
    { address: '20 Jay St', unit: '210', neighborhood: 'DUMBO' },
    { address: '67 West St', neighborhood: 'Greenpoint' },
  ]);
  const options = chosen(table, { 'tab-2-use': 'read', 'tab-2-address': '42-38 9th St', 'tab-2-place': 'LIC' });
  expect(read(table, options).listings[1]).toMatchObject({ address: '42-38 9th St', borough: 'Queens' });
  expect(read(table, chosen(table, {}, options))).toEqual(read(table, options));
  expect(() => chosen(table, { 'tab-2-use': 'read' })).toThrow('The Foundry');
});

test('tabs with other headings have their own columns, which next month’s new and renamed tabs borrow', () => {
  const odd = (row) => ['Where|Hood|No.|Ask|Notes', row];
  const march = book({ Jay: JAY, A: odd('67 West St|Greenpoint|401|4000|Owes us'), B: odd('1 Main St|DUMBO|1|1000|') });
  expect(groupTabs(surveyWorkbook(march, NONE, TODAY)).map(({ tabs }) => tabs.length)).toEqual([1, 2]);
  const options = chosen(march, { 'group-1-column-2': 'unit', 'group-1-column-3': 'rent', 'group-1-column-4': '' });

  const april = read(
    book({ Jay: JAY, West: odd('67 West St|Greenpoint|401|4100|Owes us'), C: WEST.with(1, '2 Main St|DUMBO|2|2000') }),
    options,
  );
  expect(spaces(april).map((space) => space[3])).toEqual([3000, 4100, 2000]);
  expect(april.listings[1]).toMatchObject({ unit: '401', description: null });
  expect(() => read(book({ Jay: JAY, A: ['Hood|No.|Ask', 'Greenpoint|401|4000'] }), options)).toThrow(
    /^Tab 'A': .*Where/,
  );
});

test('--map applies to the tabs that have its column, and is refused when none has', () => {
  const table = book({ Jay: JAY, West: ['Address|Neighborhood|Suite|Figure', WEST[1]] });
  expect(spaces(read(table, { map: { rent: 'Figure' } })).map((space) => space[3])).toEqual([3000, 4000]);
  expect(() => read(table, { map: { rent: 'Ask' } })).toThrow("no column 'Ask'");
});

test('of a tab for each month only the latest is read, next month too', () => {
  const options = chosen(book({ Dec: WEST, February: JAY }));
  expect(read(book({ Dec: WEST, February: JAY, March: WEST }), options).listings).toMatchObject([{ tab: 'March' }]);
  expect(earlierMonths(['2025-12', '2026-01', 'Jay Jan', 'West Feb', '20 May St', '5 June St'], TODAY)).toEqual([
    '2025-12',
  ]);
});

test('a source that was saved with one tab keeps to it, and names the others', () => {
  const { listings, warnings } = read(book({ Jay: JAY, West: WEST }), { tab: 'West' });
  expect(listings).toMatchObject([{ tab: 'West' }]);
  expect(warnings).toMatchObject([{ tab: 'Jay', message: expect.stringContaining('chosen to be left out') }]);
});

test('ids that start again on each tab lose no space', () => {
  const numbered = ([head, row]) => [`ID|${head}`, `1|${row}`];
  expect(read(book({ Jay: numbered(JAY), West: numbered(WEST) })).listings).toMatchObject([
    { externalId: null },
    { externalId: null },
  ]);
});

test('a tab with headings and no rows, as of a full building, stops nothing', () => {
  const options = chosen(book({ Jay: JAY, West: WEST }));
  expect(read(book({ Jay: JAY, West: [HEAD] }), options).listings).toHaveLength(1);
  expect(read(book({ Jay: JAY, West: ['67 West St', HEAD] }), options).listings).toHaveLength(1);
});

test('the only list is read, whatever it is called', () =>
  expect(read(book({ Summary: JAY, Notes: ['Call first'] })).listings).toHaveLength(1));

test.each([
  ['Leased 2025', 'leased'],
  ['20 Jay - Occupied', 'leased'],
  ['Not available', 'leased'],
  ['Unavailable', 'leased'],
  ['Available & Leased', 'read'],
  ['Unleased', 'read'],
  ['Not leased', 'read'],
  ['Leases out', 'pending'],
  ['Future availabilities', 'coming-soon'],
])('a tab named %s is %s', (name, use) => expect(standingNamedBy(name)).toBe(use));

test('names that are addresses, and names of what is no list', () => {
  expect(['20 Jay St', '20 Jay - Leased', '2026 Spaces', '3 Floor', '1 March 2026'].map(addressNamedBy)).toEqual([
    '20 Jay St',
    '20 Jay',
    '',
    '',
    '',
  ]);
  expect(isSetAside('Copy of Sheet1')).toBe(true);
  expect(['OLD list', 'Archive', 'Showing notes', 'Old Fulton St', '1 Old Slip', 'Lofts'].filter(isSetAside)).toEqual([
    'OLD list',
    'Archive',
    'Showing notes',
  ]);
});

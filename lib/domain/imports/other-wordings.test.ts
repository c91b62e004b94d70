import { textRow, workbookOf } from '#lib/gateways/sheets/fixtures/workbooks';
import { parseTable } from '#lib/gateways/sheets/parse-table';
import { outline, TODAY } from './fixtures/outline';
import { surveySheet } from './survey-sheet';

/** What becomes of suites of 1,000 sq ft at $4,000 that have these further cells. */
function suitesWith(headings, ...rows) {
  const lines = rows.map((cells, at) => `68 Jay St,${201 + at},DUMBO,1000,4000,${cells}`);
  return outline([`Address,Suite,Area,SF,Rent,${headings}`, ...lines].join('\n')).map((line) => line.split('sf, ')[1]);
}
const FREE = '$4000, available';

test.each([
  ['Tenant First Name,Tenant Last Name,Email', 'Jane,Roe,jane@example.com', ',,'],
  ['Name of Tenant', 'Acme', ''],
  ['Name,Move-in,Balance', 'Jane Roe,1/1/2024,0', ',,'],
  ['Who', 'Acme Inc', 'AVAILABLE'],
  ['Lease Start', '1/1/2024', ''],
  ['Date Leased', '3/4/2026', ''],
  ['Lease Term', '1/1/24 - 12/31/38', ''],
  ['End of Lease', '12/31/38', ''],
  ['Start Date,End Date', '1/1/2024,12/31/2038', ','],
  ['Occ', 'Y', 'N'],
  ['Occupancy', 'Yes', 'No'],
  ['Notes', 'Tenant in place until 2030', 'Photos taken'],
])('a tenant is seen under %s', (headings, taken, free) => {
  expect(suitesWith(headings, taken, free)).toEqual(['leased', FREE]);
});

test('firms that differ by suite are tenants, and a broker’s firm is not', () => {
  expect(suitesWith('Business Name', 'Acme', '', 'Zed')).toEqual(['leased', FREE, 'leased']);
  expect(suitesWith('Company,Phone', 'Acme,718-555-0101', 'Zed,718-555-0102', ',').join()).not.toContain('leased');
  expect(suitesWith('Status,Lease Start', 'Available,1/1/2026')).toEqual([FREE]);
  expect(suitesWith('Parking', 'Available', 'Street', 'Garage')).toEqual([FREE, FREE, FREE]);
});

test.each([
  ['Deal Status', 'Under Contract', '$4000, pending'],
  ['On Market', 'FALSE', '$4000, leased'],
  ['Avail. From', '6/1/2037', '$4000, coming-soon, from 2037-06-01'],
  ['Delivery', '6/1/2037', '$4000, coming-soon, from 2037-06-01'],
  ['Delivery', 'White box', FREE],
  ['Notes', 'Available 6/1/2037', '$4000, coming-soon, from 2037-06-01'],
  ['Notes', 'Leased Nov 2026', '$4000, leased'],
  ['Status,Stage', 'Active,Lease Executed', '$4000, leased'],
  ['Vacate Date', '6/1/2037', '$4000, coming-soon, from 2037-06-01'],
  ['New Asking Rent', '4800', '$4800, available'],
  ['Min Term (months)', '24', `${FREE}, 24 months`],
  ['Lease Term (Years)', '3-5', `${FREE}, 3-5 years`],
])('%s: %s', (heading, cell, read) => {
  expect(suitesWith(heading, cell)).toEqual([read]);
});

test('a suite with no area available is leased', () => {
  expect(outline('Address,Area,Total SF,Available SF,Rent\n68 Jay St,DUMBO,900,0,3000')).toEqual([
    '2: 68 Jay St, DUMBO, leased',
  ]);
});

test.each([
  '$4,500 - 2 months free',
  '$4,500 - 3 yr lease',
  '$4,500 (was $4,900)',
  '$54,000 per annum, 3% annual increases',
  '$4,500/mo (heat included)',
  '$4,500 / $54 psf',
])('%s is $4,500 a month', (rent) => {
  expect(outline(`Address,Area,SF,Rent\n68 Jay St,DUMBO,1000,"${rent}"`)).toEqual([
    '2: 68 Jay St, DUMBO, 1000 sf, $4500, available',
  ]);
});

test('a building’s line may count its suites, or say that all are leased', () => {
  const sheet = `
    Space,Area,Size
    68 Jay St (2 available),DUMBO,
    #201,,1200
    45 Main St - FULLY LEASED,DUMBO,
    #201,,1500
    "20 Jay St, DUMBO (leased)",,
    #301,,900`;
  expect(outline(sheet)).toEqual([
    '3: 68 Jay St, #201, DUMBO, 1200 sf, available',
    '5: 45 Main St, #201, DUMBO, 1500 sf, leased',
    '7: 20 Jay St, #301, DUMBO, 900 sf, leased',
  ]);
});

test('a lone title of spaces that are gone takes its rows off the market', () => {
  const sheet = `
    Address,Suite,Area
    68 Jay St,201,DUMBO
    Off Market,,
    68 Jay St,202,DUMBO
    -- Leased in 2026 --,,
    68 Jay St,203,DUMBO`;
  expect(outline(sheet)).toEqual([
    '2: 68 Jay St, #201, DUMBO, available',
    '4: 68 Jay St, #202, DUMBO, held back (warned)',
    '6: 68 Jay St, #203, DUMBO, leased',
  ]);
});

test.each([
  ['SF,Rent,Frequency', '2000,72000,Annual'],
  ['SF,Annual Rent,Frequency', '2000,72000,Monthly'],
  ['SF,Rate,Rate Type', '2000,3,SF/Month'],
  ['Total SF,Space Available,Rent PSF', '72000,2000 SF,36'],
])('%s gives the space’s size and its monthly rent', (headings, cells) => {
  expect(outline(`Address,Area,${headings}\n68 Jay St,DUMBO,${cells}`)).toEqual([
    '2: 68 Jay St, DUMBO, 2000 sf, $6000, available',
  ]);
});

test('parts of an address are known by their place and their cells', () => {
  const sheet = `
    Bldg #,Dir,Street,Suffix,Area,ST
    30,W,24th,St,Flatiron,NY
    10,,Main,St,Flushing,MI`;
  expect(outline(sheet)).toEqual(['2: 30 W 24th St, Flatiron, available', '3: skipped']);
  expect(outline('Asset,Suite,Area,SF\n"100 Everett Ave, Chelsea MA",2,Chelsea,900')).toEqual(['2: skipped']);
});

describe('hidden columns', () => {
  const rows = [
    textRow(1, 'Address', '', 'Area', 'Rent', 'Asking Rent', 'Description', 'Tenant'),
    textRow(2, '68 Jay St', '', 'DUMBO', '4800', '3000', 'Will take less', ''),
    textRow(3, '20 Jay St', '', 'DUMBO', '4100', '', '', 'Acme'),
  ].join('');
  const xml = `<worksheet><cols><col min="5" max="7" hidden="1"/></cols><sheetData>${rows}</sheetData></worksheet>`;
  const table = () => parseTable(workbookOf([rows], { 'xl/worksheets/sheet1.xml': xml }));

  test('publish nothing, and still show a suite to be taken', async () => {
    expect(outline(await table())).toEqual([
      '1: warned of Description',
      '2: 68 Jay St, DUMBO, $4800, available',
      '3: 20 Jay St, DUMBO, leased',
    ]);
    const [{ columns }] = surveySheet(await table(), { map: {}, set: {} }, TODAY);
    expect(columns.map(({ field }) => field)).toEqual(['address', 'neighborhood', 'rent', null, null, 'tenant']);
  });

  test('are read when chosen', async () => {
    const [first] = outline(await table(), { map: { description: 'Description' } });
    expect(first).toContain('Will take less');
  });
});

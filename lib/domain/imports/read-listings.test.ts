import fc from 'fast-check';
import { NOTHING_STATED } from '#lib/domain/listings/field-lists';
import { LISTING_SHEET } from '#lib/domain/listings/rows/listing-columns';
import { parseDelimited } from '#lib/gateways/sheets/parse-delimited';
import { readListings } from './read-listings';

const NOW = new Date('2026-12-01T17:00:00Z');
const read = (text, options = {}) =>
  readListings({ tabs: [parseDelimited(text)] }, { map: {}, set: {}, ...options }, NOW);

function readRow(cells) {
  const all = { Address: '20 Jay St', Area: 'DUMBO', ...cells };
  const rows = [Object.keys(all), Object.values(all)].map((row, at) => ({ number: at + 1, cells: row }));
  const report = readListings({ tabs: [{ name: null, rows }] }, { map: {}, set: {} }, NOW);
  return {
    ...report.listings[0],
    skipped: report.skipped[0]?.reason,
    warned: report.warnings.map(({ column }) => column),
  };
}

describe('a row', () => {
  test.each([
    ['5 years', '5 years'],
    ['1 years', '1 year'],
    ['3-5 years, NNN', '3-5 years, NNN'],
    ...['NNN ', 'Gross Lease', 'Modified Gross', 'Full Service', 'Other', 'None', '0 years'].map((text) => [
      text,
      null,
    ]),
  ])('reads the term length %j as %j', (text, leaseTerm) => {
    for (const heading of ['term_length', 'Term Length'])
      expect(readRow({ [heading]: text })).toMatchObject({ leaseTerm, warned: [] });
  });

  test('is doubted when it has no house number, rent or size', () => {
    expect(readRow({ Address: 'Call Bob for more details', Rent: '', Size: '' }).warned).toEqual(['Address']);
    expect(readRow({ Address: 'Empire Stores', Size: '900' }).warned).toEqual([]);
  });

  test('gives every field of a space', () => {
    const row = readRow({
      'Listing ID': 'A-7',
      'Suite #': 'Ste. 210',
      Floor: '2nd',
      ZIP: '11201-1234',
      Lat: '40.7041',
      Lng: '-73.9867',
      'Asking Rent ($/SF/Yr)': '54',
      'Improved Price': '48',
      RSF: '1,000',
      Floors: '2',
      Type: 'Office Space',
      Status: '60–90 Days',
      listing_status: 'pending',
      'Date Listed': '14-Mar-26',
      Possession: '2/1/2027',
      Term: '3 years',
      Featured: '1st',
      'Pet Friendly (Y/N)': 'Y',
      Features: 'A/C; 24/7, 2,000 lb hoist, ac',
      Description: 'Corner loft.\r\nNorth light.',
      'Photo 1': 'https://example.com/a.jpg, https://example.com/b.jpg',
      'Photo 2': 'example.com/c.jpg',
      'Floor Plan': 'https://example.com/plan.png',
      'Video URL': 'https://example.com/v',
      Broker: 'Leasing Desk',
      Phone: '(718) 555-0100 x12',
      'E-mail': 'Desk <desk@example.com>',
      Role: 'Agent',
      Company: 'Example Realty',
      Subway: 'York St',
      Lines: 'f',
      'Walking Minutes': '4 min',
      'Subway Distance': '0.2 miles',
      'Other Stations': 'High St (A/C), 7 min; Clark St',
      Ferry: 'DUMBO, 9 min',
      'Ferry Route': 'East River',
      Source: 'Owner',
    });
    const stop = { lines: [], walkingMinutes: null, distance: null };
    expect(row).toEqual({
      ...NOTHING_STATED,
      row: 2,
      externalId: 'A-7',
      address: '20 Jay St',
      unit: '210',
      floor: '2',
      neighborhood: 'DUMBO',
      neighborhoodSlug: 'dumbo',
      borough: 'Brooklyn',
      postalCode: '11201',
      latitude: 40.7041,
      longitude: -73.9867,
      monthlyRent: 4500,
      reducedRent: 4000,
      squareFeet: 1000,
      floors: 2,
      type: 'office',
      status: 'coming-soon',
      statusNote: '60-90 days',
      listingStatus: 'pending',
      dateListed: '2026-03-14',
      availableDate: '2027-02-01',
      leaseTerm: '3 years',
      featured: '1st',
      petFriendly: true,
      includeInComps: null,
      amenities: ['Air conditioning', '24/7 access', '2,000 lb hoist'],
      description: 'Corner loft.\nNorth light.',
      imageUrls: ['https://example.com/a.jpg', 'https://example.com/b.jpg', 'https://example.com/c.jpg'],
      floorPlanUrl: 'https://example.com/plan.png',
      videoUrl: 'https://example.com/v',
      contact: {
        name: 'Leasing Desk',
        phone: '(718) 555-0100 x12',
        email: 'desk@example.com',
        role: 'Agent',
        company: 'Example Realty',
      },
      subway: {
        station: 'York St',
        lines: ['F'],
        walkingMinutes: 4,
        distance: '0.2 miles',
        alternativeStations: [
          { ...stop, station: 'High St', lines: ['A', 'C'], walkingMinutes: 7 },
          { ...stop, station: 'Clark St' },
        ],
      },
      ferry: { route: 'East River', dock: 'DUMBO', walkingMinutes: 9, distance: null },
      origin: 'Owner',
      warned: [],
    });
  });

  test.each([
    [{ Status: 'x' }, { status: null }],
    [{ Status: 'Maybe' }, { status: null }],
    [{ Status: '#N/A' }, { status: null }],
    [{ listing_status: 'draft' }, { status: null }],
    [{ Type: 'Retail' }, { type: 'loft' }],
    [{ Email: 'a@example.com, b@example.com' }, { contact: null }],
    [{ Phone: '555-0100' }, { contact: null }],
    [{ Video: 'javascript:alert(1)' }, { videoUrl: null }],
    [{ 'Date Listed': 'Oct 04' }, { dateListed: null }],
    [{ Rent: '$54/sf' }, { monthlyRent: null }],
    [{ 'Rent Unit': 'per week', Rent: '900' }, { monthlyRent: null }],
    [{ 'Improved Price': '900' }, { reducedRent: null }],
    [{ Latitude: '40.7' }, { latitude: null }],
    [
      { Longitude: '73.98', Latitude: '40.7' },
      { latitude: null, longitude: null },
    ],
    [{ Lines: 'A, C' }, { subway: null }],
    [{ Description: 'x'.repeat(6000) }, { description: 'x'.repeat(5000) }],
    [{ Borough: 'Queens' }, { neighborhood: 'DUMBO', borough: 'Queens' }],
    [{ Area: 'Atlantis, New York City, NY' }, { neighborhood: 'Atlantis', borough: null }],
    [{ Area: '11 Broadway, New York, NY, US' }, { neighborhood: null, borough: 'Manhattan' }],
  ])('warns of a doubtful cell (%#)', (cells, wanted) => {
    expect(readRow(cells)).toMatchObject({ ...wanted, warned: [Object.keys(cells)[0]] });
  });

  test.each([
    [{ Area: 'Tribeca, New York City, NY' }, { neighborhood: 'Tribeca', borough: 'Manhattan' }],
    [{ Area: 'Williamsburg, New York, NY' }, { borough: 'Brooklyn' }],
    [{ Borough: 'NYC' }, { borough: 'Brooklyn' }],
    [
      { Area: '', Address: '30-30 47th Ave, Long Island City, NY 11101' },
      { address: '30-30 47th Ave', borough: 'Queens' },
    ],
    [{ 'Listing Status': 'Leased' }, { status: 'leased', listingStatus: 'active' }],
    [{ 'Rent/SF': '54', 'Monthly Rent': '4,400', Size: '1000' }, { monthlyRent: 4400 }],
    [{ 'Rent/SF': '54', 'Monthly Rent': '', Size: '1000' }, { monthlyRent: 4500 }],
    [{ 'Annual Rent': '54,000' }, { monthlyRent: 4500 }],
    [{ showers: '1', natural_light: '1' }, { amenities: ['Showers', 'Natural light'] }],
    [{ listing_status: 'Deleted' }, { skipped: 'Marked as deleted' }],
    [{ Area: '' }, { skipped: expect.stringContaining('No neighborhood') }],
    [{ Address: '#REF!' }, { skipped: expect.stringContaining('formula') }],
  ])('reads %j without a warning', (cells, wanted) => {
    expect(readRow(cells)).toMatchObject({ ...wanted, warned: [] });
  });

  test('holds only what Postgres can store, whatever a cell says', () => {
    const pieces = fc.constantFrom(
      '\0',
      '\ud83d',
      '9999999999',
      '1e99',
      '$',
      '/sf',
      'https://',
      '-',
      ' ',
      '#',
      '\n',
      '.',
      '5',
    );
    const text = fc
      .array(fc.oneof(pieces, fc.string({ unit: 'binary', maxLength: 3 })), { maxLength: 6 })
      .map((all) => all.join(''));
    const check = (key, value) => {
      if (typeof value === 'string') expect(value).not.toMatch(/[\0\p{Cs}]/u);
      if (typeof value === 'number' && !/itude$/.test(key)) expect(value | 0).toBe(value);
      return value;
    };
    const field = fc.constantFrom(...Object.keys(LISTING_SHEET.fields));
    fc.assert(
      fc.property(fc.dictionary(field, text, { minKeys: 5 }), (cells) => void JSON.stringify(readRow(cells), check)),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('a sheet', () => {
  const CLEAN = 'Address,Area,Rent,Size\n20 Jay St #1,DUMBO,"$4,500",1000\n67 West St #2,Greenpoint,3300,800\n';
  const spaces = ({ listings }) => listings.map((listing) => ({ ...listing, row: 0 }));

  test.each([
    ['a title', `Lofts, studios and offices\nUpdated:,3/1/2026\n\n${CLEAN}`],
    ['group names above the headings', `Property,,Price,\n${CLEAN}`],
    ['repeated headings', CLEAN.replace('\n67', '\nADDRESS,AREA,RENT,SIZE\n67')],
    [
      'a second block in another order',
      CLEAN.replace(/67.*/, '\nSize,Rent,Area,Address\n800,3300,Greenpoint,67 West St #2'),
    ],
    [
      'units under the headings',
      CLEAN.replace('Size\n', 'Size\n,,$/yr,sq ft\n').replace('3300', '39600').replace('4,500', '54,000'),
    ],
    ['spaces after commas', CLEAN.replace(/,(?!500)/g, ', ')],
    ['mixed line ends', CLEAN.replace('\n', '\r\n').replace('1000\n', '1000\r')],
    ['a separator line', `sep=|\n${CLEAN.replace(/,(?!500)/g, '|')}`],
  ])('with %s reads like a clean one', (_, text) => {
    const report = read(text);
    expect(spaces(report)).toEqual(spaces(read(CLEAN)));
    expect([...report.skipped, ...report.warnings]).toEqual([]);
  });

  test.each([
    ['Total,,7800,1800', 'totals'],
    ['Brooklyn total,,7800,1800', 'totals'],
    ['Total Brooklyn,,7800,1800', 'totals'],
    ['QUEENS,,,', 'section title'],
    ['1 Main St,DUMBO,$4,500,900', 'Put quotes'],
  ])("skips '%s' even when there is a default area", (line, reason) => {
    expect(read(CLEAN + line, { set: { area: 'DUMBO' } }).skipped).toEqual([
      { row: 4, reason: expect.stringContaining(reason) },
    ]);
  });

  test('does not take values that are also headings for a row of headings', () => {
    expect(read('Address,Area,Kind,Status\nThe Factory,LIC,Building,Available').listings).toHaveLength(1);
  });

  test('points out a column that looks like a field it lacks', () => {
    const { warnings } = read('Address,Area,Rent (weekly),Amenitees\n20 Jay St,DUMBO,900,Kitchen');
    expect(warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('--map "rent=Rent (weekly)"'),
      expect.stringContaining('--map "amenities=Amenitees"'),
    ]);
  });

  test('lets an id, in any case, decide which rows are one space', () => {
    const report = read('ID,Address,Area\nA1,20 Jay St,DUMBO\nA2,20 Jay St,DUMBO\na1,68 Jay St,DUMBO');
    expect(report.listings.map(({ row }) => row)).toEqual([2, 3]);
    expect(report.skipped).toEqual([{ row: 4, reason: 'Same space as row 2' }]);
    expect(report.warnings).toMatchObject([{ row: 2, column: 'ID' }]);
  });

  test('names the final winner for every duplicate', () => {
    const { skipped } = read('Address,Area,Status\n1 Jay St,DUMBO,Leased\n1 Jay St,DUMBO,Pending\n1 Jay St,DUMBO,');
    expect(skipped.map(({ reason }) => reason)).toEqual(['Same space as row 4', 'Same space as row 4']);
  });

  test('gives a mapped column to its field alone, and a default to empty cells alone', () => {
    const options = { map: { address: 'title', neighborhood: 'address' }, set: { type: 'office' } };
    expect(read('title,address,type\n1 Jay St,DUMBO,\n2 Jay St,DUMBO,loft', options).listings).toMatchObject([
      { address: '1 Jay St', neighborhood: 'DUMBO', type: 'office' },
      { type: 'loft' },
    ]);
  });

  test.each([
    [{ map: { colour: 'Area' } }, "no field 'colour'"],
    [{ set: { colour: 'red' } }, "no field 'colour'"],
    [{ map: { rent: 'Cost' } }, "no column 'Cost'"],
    [{ map: { address: 'Where' } }, "no column 'Where'"],
    [{ set: { type: 'castle' } }, "--set type: 'castle' is not a type"],
  ])('refuses the options %j by name', (options, cause) => {
    expect(() => read(CLEAN, options)).toThrow(cause);
  });

  test.each(['Photo 1', 'Photo 2', 'Showers', 'Features'])('is refused when it loses the chosen column %s', (lost) => {
    const columns = { 'Photo 1': 'images', 'Photo 2': 'images', Showers: 'amenities', Features: 'amenities' };
    const sheet = `Address,Area,${Object.keys(columns)}\n1 Jay St,DUMBO,,,yes,Kitchen`;
    expect(read(sheet, { columns }).listings).toMatchObject([{ amenities: ['Showers', 'Kitchen'] }]);
    expect(() => read(sheet.replace(lost, 'Notes'), { columns })).toThrow(`no column '${lost}'`);
  });

  test('reads a chosen column that was given another known heading', () => {
    expect(read(CLEAN, { columns: { Price: 'rent' } }).listings[0].monthlyRent).toBe(4500);
  });

  test('is refused with no rows, or with one row too many', () => {
    expect(() => read('Address,Area\n')).toThrow('no rows');
    expect(() => read(`Address,Area\n${'1 Jay St,DUMBO\n'.repeat(50_001)}`)).toThrow('over 50,000 rows');
  });
});

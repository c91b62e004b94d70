import { outline } from './fixtures/outline';

test('a building that is named once holds for its floors', () => {
  const sheet = `
    Building,Neighborhood,Floor,RSF,Rent PSF
    30 W 24th St,Flatiron,Entire 5th,6000,58
    ,,Entire 6th,6000,60
    ,,,12000,
    505 Eighth Ave,Garment District,Partial 12th,3000,44
    """",Garment District,Partial 14th,3000,46`;
  expect(outline(sheet)).toEqual([
    '2: 30 W 24th St, floor 5, Flatiron, 6000 sf, $29000, available',
    '3: 30 W 24th St, floor 6, Flatiron, 6000 sf, $30000, available',
    '4: skipped',
    '5: 505 Eighth Ave, floor 12, Garment District, 3000 sf, $11000, available',
    '6: 505 Eighth Ave, floor 14, Garment District, 3000 sf, $11500, available',
  ]);
});

test('titles nest: borough, building, status', () => {
  const sheet = `
    Space,Size,Rent
    BROOKLYN,,
    68 Jay St,,
    Available,,
    Suite 201,1200,4800
    Recently leased,,
    Suite 202,900,3600
    Empire Stores,,
    Suite 500,1500,7000
    MANHATTAN,,
    30 W 24th St,,
    5th Floor,6000,29000`;
  expect(outline(sheet)).toEqual([
    '5: 68 Jay St, #201, Brooklyn, 1200 sf, $4800, available',
    '7: 68 Jay St, #202, Brooklyn, 900 sf, $3600, leased',
    '9: Empire Stores, #500, Brooklyn, 1500 sf, $7000, available',
    '12: 30 W 24th St, floor 5, Manhattan, 6000 sf, $29000, available',
  ]);
});

test("a building's own row is no space, with or without its totals", () => {
  const sheet = `
    Property,Area,SF,Rent
    68 Jay St,DUMBO,2100,8400
    #201,,1200,4800
    202,,900,3600
    68 Jay St Total,,2100,8400
    56 Bogart St,Bushwick,,
    Studio 3,,300,1100
    Ground Floor,,2000,7000`;
  expect(outline(sheet)).toEqual([
    '2: skipped',
    '3: 68 Jay St, #201, DUMBO, 1200 sf, $4800, available',
    '4: 68 Jay St, #202, DUMBO, 900 sf, $3600, available',
    '5: skipped',
    '7: 56 Bogart St, #3, Bushwick, 300 sf, $1100, available',
    '8: 56 Bogart St, floor Ground, Bushwick, 2000 sf, $7000, available',
  ]);
});

test('an unknown status title holds its rows back', () => {
  const sheet = `
    Available spaces,,,,
    Address,Suite,Area,Size,Rent
    68 Jay St,201,DUMBO,1200,4800
    ,,*** Leases Out ***,,
    68 Jay St,202,DUMBO,900,3600
    In talks,,,,
    68 Jay St,203,DUMBO,900,3600
    Leased (2),,,,
    Address,Suite,Area,Size,Rent
    68 Jay St,204,DUMBO,900,3600`;
  expect(outline(sheet)).toEqual([
    '3: 68 Jay St, #201, DUMBO, 1200 sf, $4800, available',
    '5: 68 Jay St, #202, DUMBO, 900 sf, $3600, pending',
    '7: 68 Jay St, #203, DUMBO, 900 sf, $3600, held back (warned)',
    '10: 68 Jay St, #204, DUMBO, 900 sf, $3600, leased',
  ]);
});

test('a status title may have a number and subtotals beside it', () => {
  const sheet = `
    Line,Address,Suite,Area,Size,Rent
    1,AVAILABLE,,,1200,4800
    2,68 Jay St,201,DUMBO,1200,4800
    3,LEASED,,,900,3600
    4,68 Jay St,202,DUMBO,900,3600
    5,On ice,,,,
    6,68 Jay St,203,DUMBO,900,3600`;
  expect(outline(sheet)).toEqual([
    '3: 68 Jay St, #201, DUMBO, 1200 sf, $4800, available',
    '5: 68 Jay St, #202, DUMBO, 900 sf, $3600, leased',
    '7: 68 Jay St, #203, DUMBO, 900 sf, $3600, held back (warned)',
  ]);
});

test('a title that may be another building ends the one above', () => {
  const sheet = `
    Space,Area,Size,Rent
    68 Jay St,,,
    Suite North,DUMBO,1200,4800
    Corner loft,DUMBO,900,3600
    Pencil Lofts,,,
    Suite 4,Greenpoint,900,3600`;
  expect(outline(sheet)).toEqual([
    '3: 68 Jay St, #North, DUMBO, 1200 sf, $4800, available',
    '4: 68 Jay St, #Corner loft, DUMBO, 900 sf, $3600, available',
    '5: skipped',
    '6: skipped',
  ]);
});

test('a heading over several columns counts for each', () => {
  const sheet = `
    Location,,Size,,Current,,Asking,
    Address,Area,USF,RSF,Rent,PSF,Rent,PSF
    20 Jay St #1,DUMBO,750,1000,3900,46.80,4500,54
    20 Jay St #2,DUMBO,900,1200,,,,50`;
  expect(outline(sheet)).toEqual([
    '3: 20 Jay St, #1, DUMBO, 1000 sf, $4500, available',
    '4: 20 Jay St, #2, DUMBO, 1200 sf, $5000, available',
  ]);
});

test('headings run on in a second row', () => {
  const sheet = `
    Street,Suite,Neighborhood,Square,Rent per,Parking,Date
    Address,No.,,Feet,Year,Rate,Available
    20 Jay St,1,DUMBO,1000,54000,300,3/1/2037`;
  expect(outline(sheet)).toEqual(['3: 20 Jay St, #1, DUMBO, 1000 sf, $4500, coming-soon, from 2037-03-01']);
});

test('two rows of headings may be repeated', () => {
  const sheet = `
    Address,Area,Rentable,Asking
    ,,SF,$/SF/Yr
    20 Jay St #1,DUMBO,1000,54
    Address,Area,Rentable,Asking
    ,,SF,$/SF/Yr
    20 Jay St #2,DUMBO,1200,54`;
  expect(outline(sheet)).toEqual([
    '3: 20 Jay St, #1, DUMBO, 1000 sf, $4500, available',
    '6: 20 Jay St, #2, DUMBO, 1200 sf, $5400, available',
  ]);
});

test("the city's own columns give an address and a borough", () => {
  const sheet = `
    BORO,HOUSE #,STREET NAME,Floor,Area (sq ft),Annual Rent
    1,350,5 AVENUE,12,"2,000","140,000"
    4,43-01,22 STREET,3,"1,000","36,000"
    3,,JAY STREET,2,900,"43,200"`;
  expect(outline(sheet)).toEqual([
    '2: 350 5 AVENUE, floor 12, Manhattan, 2000 sf, $11667, available',
    '3: 43-01 22 STREET, floor 3, Queens, 1000 sf, $3000, available',
    '4: skipped',
  ]);
});

test('an address may be in four parts', () => {
  const sheet = `
    No.,Street Dir,Street,Street Type,Suite,Zip,SF,Rate
    30,W,24th,St,500,10010,6000,58
    505,,Eighth,Ave,1200,10018,3000,44.50`;
  expect(outline(sheet)).toEqual([
    '2: 30 W 24th St, #500, Manhattan, 6000 sf, $29000, available (warned)',
    '3: 505 Eighth Ave, #1200, Midtown Manhattan, 3000 sf, $11125, available (warned)',
  ]);
});

test("'Address' may hold the number alone", () => {
  const sheet = `
    Address,Street,Area,Size,Rent
    68,Jay St,DUMBO,1000,4500
    20,Jay St,DUMBO,1000,4500`;
  expect(outline(sheet)).toEqual([
    '2: 68 Jay St, DUMBO, 1000 sf, $4500, available',
    '3: 20 Jay St, DUMBO, 1000 sf, $4500, available',
  ]);
});

test("a row's number is no house number", () => {
  const sheet = `
    #,Address,Area,Size,Rent
    1,Jay St,DUMBO,1000,4500
    2,Water St,DUMBO,1000,4500`;
  expect(outline(sheet)).toEqual([
    '2: Jay St, DUMBO, 1000 sf, $4500, available',
    '3: Water St, DUMBO, 1000 sf, $4500, available',
  ]);
});

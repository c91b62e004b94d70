import { outline } from './fixtures/outline';

test("Yardi's tenancy schedule gives nothing of a tenant, a line of charges or a summary", () => {
  const sheet = `
    Tenancy Schedule I,,,,,,,,,,
    As of Date: 12/01/2026,,,,,,,,,,
    Property,Unit(s),Lease,Lease Type,Area,Lease From,Lease To,Term,Monthly,Annual,Security
    ,,,,,,,,Rent,Rent,Deposit
    ,,,,,,,,,Per Area,
    "45 Main Street, Brooklyn, NY 11201 (main045)",300,Example Print LLC (t0000412),Gross,"2,000.00",1/1/2024,12/31/2038,180,"7,000.00",42.00,"14,000.00"
    ,,,,,,,,300.00,1.80,
    "45 Main Street, Brooklyn, NY 11201 (main045)",310,VACANT,,"1,200.00",,,,"5,000.00",50.00,
    Total Current,,,,"3,200.00",,,,"12,300.00",,
    Occupancy Summary,Area,Percentage,,,,,,,,
    Occupied Area,"2,000.00",62.5,,,,,,,,
    Vacant Area,"1,200.00",37.5,,,,,,,,`;
  expect(outline(sheet)).toEqual([
    '6: 45 Main Street, #300, Brooklyn, 2000 sf, leased',
    '7: skipped',
    '8: 45 Main Street, #310, Brooklyn, 1200 sf, $5000, available',
    '9: skipped',
    '10: skipped',
    '11: skipped',
    '12: skipped',
  ]);
});

test("Yardi's roll of one building takes it from the title, and a future tenant wins over VACANT", () => {
  const sheet = `
    Rent Roll,,,,,,,,
    "56 Bogart St, Bushwick (bog056)",,,,,,,,
    As Of = 12/01/2026,,,,,,,,
    Unit,Unit,Resident,Name,Market,Actual,Move In,Lease,Move Out
    ,Sq Ft,,,Rent,Rent,,Expiration,
    Current/Notice/Vacant Residents,,,,,,,,
    101,300,t0001,Ada Sample,"1,200.00","1,000.00",2/1/2020,1/31/2038,
    102,400,VACANT,VACANT,"1,500.00",0.00,,,
    103,350,VACANT,VACANT,"1,400.00",0.00,,,
    Future Residents/Applicants,,,,,,,,
    103,350,t0009,Bo Example,"1,400.00",0.00,2/1/2037,1/31/2039,
    ,,,Total,"4,100.00","1,000.00",,,
    Summary Groups,Square Footage,,,Market Rent,Actual Rent,,,
    Occupied Units,300,,,"1,200.00",,,,`;
  expect(outline(sheet)).toEqual([
    '6: skipped',
    '7: 56 Bogart St, #101, Bushwick, 300 sf, leased',
    '8: 56 Bogart St, #102, Bushwick, 400 sf, $1500, available',
    '9: skipped',
    '11: 56 Bogart St, #103, Bushwick, 350 sf, leased',
    '12: skipped',
    '13: skipped',
    '14: skipped',
  ]);
});

test("MRI's roll is grouped by building and by occupancy", () => {
  const sheet = `
    Bldg Id,Suit Id,Occupant Name,Rent Start,Expiration,GLA Sqft,Monthly Base Rent,Annual Rate PSF
    "Building: 505 Eighth Ave, New York, NY 10018",,,,,,,
    Vacant Suites,,,,,,,
    505EIG,1200,Vacant,,,"3,000",,
    Occupied Suites,,,,,,,
    505EIG,1400,Sample Design Co,6/1/2025,5/31/2040,"3,000","11,000.00",44.00
    Totals:,,,,,"6,000","11,000.00",`;
  expect(outline(sheet)).toEqual([
    '4: 505 Eighth Ave, #1200, Midtown Manhattan, 3000 sf, available',
    '6: 505 Eighth Ave, #1400, Midtown Manhattan, 3000 sf, leased',
    '7: skipped',
  ]);
});

test("AppFolio's roll shows the market rent of a suite on notice", () => {
  const sheet = `
    Unit,Tags,Tenant,Status,Sqft,Market Rent,Rent,Deposit,Lease From,Lease To,Move-in,Move-out
    "-> 68 Jay Street - 68 Jay Street Brooklyn, NY 11201",,,,,,,,,,,
    201,,Example Print LLC,Current,1200,"4,800.00","4,100.00",8200,01/01/2024,12/31/2038,01/01/2024,
    202,,,Vacant-Unrented,900,"3,600.00",,,,,,
    203,,Sample Design Co,Notice-Unrented,700,"2,900.00","2,500.00",5000,01/01/2024,12/31/2026,01/01/2024,01/31/2027
    204,,Demo Works,Notice-Rented,700,"2,900.00","2,400.00",5000,01/01/2024,12/31/2026,01/01/2024,01/31/2027
    4 Units,,,75.0% Occupied,3500,"14,200.00","9,000.00",,,,,
    "-> Bogart Studios - 56 Bogart St Brooklyn, NY 11206",,,,,,,,,,,
    1A,,,Vacant-Unrented,300,"1,100.00",,,,,,
    1 Unit,,,0.0% Occupied,300,"1,100.00",,,,,,
    Total 5 Units,,,,3800,,,,,,,`;
  expect(outline(sheet)).toEqual([
    '3: 68 Jay Street, #201, Brooklyn, 1200 sf, leased',
    '4: 68 Jay Street, #202, Brooklyn, 900 sf, $3600, available',
    '5: 68 Jay Street, #203, Brooklyn, 700 sf, $2900, coming-soon',
    '6: 68 Jay Street, #204, Brooklyn, 700 sf, leased',
    '7: skipped',
    '9: 56 Bogart St, #1A, Brooklyn, 300 sf, $1100, available',
    '10: skipped',
    '11: skipped',
  ]);
});

test("RealPage's status words are read, and an unknown one is held back", () => {
  const sheet = `
    Property,Bldg/Unit,SQFT,Unit/Lease Status,Name,Phone,Lease End,Market + Addl.,Lease Rent,Zip
    20 Jay St,201,1000,Occupied,"Sample, Ada",718-555-0101,12/31/2038,4500,4000,11201
    20 Jay St,202,1000,Occupied-NTV,"Example, Bo",718-555-0102,2/28/2037,4500,3900,11201
    20 Jay St,203,1000,Vacant,VACANT,,,4500,0,11201
    20 Jay St,204,1000,Vacant-Leased,VACANT,,,4500,0,11201
    20 Jay St,205,1000,Admin/Down,VACANT,,,4500,0,11201
    20 Jay St,206,1000,Occupied-NTVL,"Demo, Cy",,2/28/2037,4500,3800,11201`;
  expect(outline(sheet)).toEqual([
    '2: 20 Jay St, #201, Brooklyn, 1000 sf, leased',
    '3: 20 Jay St, #202, Brooklyn, 1000 sf, $4500, coming-soon',
    '4: 20 Jay St, #203, Brooklyn, 1000 sf, $4500, available',
    '5: 20 Jay St, #204, Brooklyn, 1000 sf, $4500, leased',
    '6: 20 Jay St, #205, Brooklyn, 1000 sf, $4500, held back (warned)',
    '7: 20 Jay St, #206, Brooklyn, 1000 sf, leased',
  ]);
});

test('a column of companies with a vacancy in it names tenants, who appear nowhere', () => {
  const sheet = `
    Address,Suite,Area,Company,Contact,Size,Rent,Description,Amenities
    20 Jay St,1,DUMBO,Example Print LLC,Ada Sample,1000,3900,Example Print pays late,"Kitchen, Ada's darkroom"
    20 Jay St,2,DUMBO,-- Vacant --,,1000,4500,Next door to Example Print,Kitchen
    20 Jay St,3,DUMBO,,,1000,4600,Bright corner,
    20 Jay St,4,DUMBO,Available Light Studio,Bo Example,1000,3800,,`;
  expect(outline(sheet)).toEqual([
    '2: 20 Jay St, #1, DUMBO, 1000 sf, leased, Kitchen',
    '3: 20 Jay St, #2, DUMBO, 1000 sf, $4500, available, Kitchen (warned)',
    '4: 20 Jay St, #3, DUMBO, 1000 sf, $4600, available, Bright corner',
    '5: 20 Jay St, #4, DUMBO, 1000 sf, leased',
  ]);
});

test("a lease's end alone says that a suite is taken", () => {
  const sheet = `
    Address,Suite,Area,Size,Rent,Lease Expires
    20 Jay St,1,DUMBO,1000,3900,6/30/2038
    20 Jay St,2,DUMBO,1000,4500,
    20 Jay St,3,DUMBO,1000,3700,MTM
    20 Jay St,4,DUMBO,1000,3600,6/30/2020`;
  expect(outline(sheet)).toEqual([
    '2: 20 Jay St, #1, DUMBO, 1000 sf, leased',
    '3: 20 Jay St, #2, DUMBO, 1000 sf, $4500, available',
    '4: 20 Jay St, #3, DUMBO, 1000 sf, leased',
    '5: 20 Jay St, #4, DUMBO, 1000 sf, held back (warned)',
  ]);
});

test("CoStar's export gives the space's size, and not the building's", () => {
  const sheet = `
    Property Name,Property Address,Submarket Name,City,State,Zip,RBA,Floor,SF Avail,Rent/SF/Yr,Occupancy,Term,Building Status
    Empire Stores,55 Water St,DUMBO,Brooklyn,NY,11201-1234,"443,000",P 5th,"6,000",$72.00,Vacant,Negotiable,Existing
    ,30 W 24th St,Chelsea,New York,NY,10010,"72,000",E 5th,"6,000",Withheld,30 Days,3-5 Years,Existing
    Harborside,3 Second St,Hudson Waterfront,Jersey City,NJ,07311,"600,000",P 9th,"4,000",$48.00,Vacant,,Existing`;
  expect(outline(sheet)).toEqual([
    '2: 55 Water St, floor 5, DUMBO, 6000 sf, $36000, available, Negotiable',
    '3: 30 W 24th St, floor 5, Chelsea, 6000 sf, coming-soon, 3-5 Years',
    '4: skipped',
  ]);
});

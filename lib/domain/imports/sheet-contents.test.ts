import { outline } from './fixtures/outline';

test("'leased' counts wherever it stands apart", () => {
  const sheet = `
    Address,Suite,Area,Size,Rent,Notes,Agent's view
    68 Jay St (LEASED),201,DUMBO,1200,4800,,
    68 Jay St,202 - RENTED,DUMBO,900,3600,,
    68 Jay St,203,DUMBO,900,LEASED,,
    68 Jay St,204,DUMBO,900,3600,Leased to Example Print at 3400,
    68 Jay St,205,DUMBO,900,3600,Can be leased with 206,
    68 Jay St,206,DUMBO,900,3600,,Lease out
    68 Jay St,207,DUMBO,900,3600,Application pending,`;
  expect(outline(sheet)).toEqual([
    '2: 68 Jay St, #201, DUMBO, 1200 sf, $4800, leased',
    '3: 68 Jay St, #202, DUMBO, 900 sf, $3600, leased',
    '4: 68 Jay St, #203, DUMBO, 900 sf, leased',
    '5: 68 Jay St, #204, DUMBO, 900 sf, leased',
    '6: 68 Jay St, #205, DUMBO, 900 sf, $3600, available',
    '7: 68 Jay St, #206, DUMBO, 900 sf, $3600, pending',
    '8: 68 Jay St, #207, DUMBO, 900 sf, $3600, pending',
  ]);
});

test("yes under 'Occupied' is a tenant", () => {
  const sheet = `
    Address,Suite,Area,Size,Rent,Occupied?
    68 Jay St,201,DUMBO,1200,4800,Y
    68 Jay St,202,DUMBO,900,3600,N
    68 Jay St,203,DUMBO,900,3600,`;
  expect(outline(sheet)).toEqual([
    '2: 68 Jay St, #201, DUMBO, 1200 sf, leased',
    '3: 68 Jay St, #202, DUMBO, 900 sf, $3600, available',
    '4: 68 Jay St, #203, DUMBO, 900 sf, $3600, available',
  ]);
});

test("no tick under 'Vacant' is a tenant", () => {
  const sheet = `
    Address,Suite,Area,Size,Rent,Vacant
    68 Jay St,201,DUMBO,1200,4800,x
    68 Jay St,202,DUMBO,900,3600,`;
  expect(outline(sheet)).toEqual([
    '2: 68 Jay St, #201, DUMBO, 1200 sf, $4800, available',
    '3: 68 Jay St, #202, DUMBO, 900 sf, leased',
  ]);
});

test('a status column is found by its words, and a future date overrules it', () => {
  const sheet = `
    Address,Suite,Area,Size,Rent,Stage,Date Available
    68 Jay St,201,DUMBO,1200,4800,Available,Spring 2037
    68 Jay St,202,DUMBO,900,3600,Leased,1/1/2020
    68 Jay St,203,DUMBO,900,3600,Coming soon,1/1/2020
    68 Jay St,204,DUMBO,900,3600,,2Q37
    68 Jay St,205,DUMBO,900,3600,,Arranged
    68 Jay St,206,DUMBO,900,3600,,60 days
    68 Jay St,207,DUMBO,900,3600,,after the holidays`;
  expect(outline(sheet)).toEqual([
    '2: 68 Jay St, #201, DUMBO, 1200 sf, $4800, coming-soon, from 2037-03-01',
    '3: 68 Jay St, #202, DUMBO, 900 sf, $3600, leased, from 2020-01-01',
    '4: 68 Jay St, #203, DUMBO, 900 sf, $3600, available, from 2020-01-01',
    '5: 68 Jay St, #204, DUMBO, 900 sf, $3600, coming-soon, from 2037-04-01',
    '6: 68 Jay St, #205, DUMBO, 900 sf, $3600, available',
    '7: 68 Jay St, #206, DUMBO, 900 sf, $3600, coming-soon',
    '8: 68 Jay St, #207, DUMBO, 900 sf, $3600, held back (warned)',
  ]);
});

test("'Area' may be the building's size, and 'Available' the space's", () => {
  const sheet = `
    Address,Location,Area,Available,Price
    68 Jay St,DUMBO,"72,000 sf","1,200",$54
    20 Jay St,DUMBO,"400,000 sf",900,$52.50 - $55`;
  expect(outline(sheet)).toEqual([
    '2: 68 Jay St, DUMBO, 1200 sf, $5400, available (warned)',
    '3: 20 Jay St, DUMBO, 900 sf, $3938, available (warned)',
  ]);
});

test("a tenant's rent and a building's size are not read, even alone", () => {
  const sheet = `
    Address,Area,Building SF,Current Rent
    68 Jay St,DUMBO,72000,3900`;
  expect(outline(sheet)).toEqual([
    '1: warned of Current Rent',
    '1: warned of Building SF',
    '2: 68 Jay St, DUMBO, available',
  ]);
});

test('small monthly rents are not taken for rates', () => {
  const sheet = `
    Address,Room,Area,Size,Rent
    56 Bogart St,1,Bushwick,120,450
    56 Bogart St,2,Bushwick,100,395`;
  expect(outline(sheet)).toEqual([
    '2: 56 Bogart St, #1, Bushwick, 120 sf, $450, available',
    '3: 56 Bogart St, #2, Bushwick, 100 sf, $395, available',
  ]);
});

test("'Annual Rent' may be a rate", () => {
  const sheet = `
    Address,Area,Size,Annual Rent
    56 Bogart St,Bushwick,1200,36`;
  expect(outline(sheet)).toEqual(['2: 56 Bogart St, Bushwick, 1200 sf, $3600, available (warned)']);
});

test('a remark on charges or the term leaves the rent alone', () => {
  const sheet = `
    Address,Area,Size,Rent
    1 Jay St,DUMBO,1000,"$4,500/mo plus $250 electric"
    2 Jay St,DUMBO,1000,$54 psf + $3.25 electric
    3 Jay St,DUMBO,1000,"$4,500 (2 months free)"
    4 Jay St,DUMBO,1000,"$54,000/yr ($4,500/mo)"
    5 Jay St,DUMBO,1000,"$4,500, 3 year minimum"
    6 Jay St,DUMBO,1000,"$4,500 (utilities included)"
    7 Jay St,DUMBO,1000,"$450 per desk (1 yr lease)"
    8 Jay St,DUMBO,1000,"$4,500 + 3% annual increases"`;
  expect(outline(sheet)).toEqual([
    '2: 1 Jay St, DUMBO, 1000 sf, $4500, available',
    '3: 2 Jay St, DUMBO, 1000 sf, $4500, available',
    '4: 3 Jay St, DUMBO, 1000 sf, $4500, available',
    '5: 4 Jay St, DUMBO, 1000 sf, $4500, available',
    '6: 5 Jay St, DUMBO, 1000 sf, $4500, available',
    '7: 6 Jay St, DUMBO, 1000 sf, $4500, available',
    '8: 7 Jay St, DUMBO, 1000 sf, available (warned)',
    '9: 8 Jay St, DUMBO, 1000 sf, $4500, available',
  ]);
});

test('a space outside the city is skipped, whatever its area is called', () => {
  const sheet = `
    Address,City,Area,Size,Rent
    1 Newark St,Hoboken,Downtown,1000,4000
    2 Main St,Huntington Station,,1000,4000
    3 Main St,Flushing,,1000,4000
    "4 Broad St, Chelsea MA 02150",,Chelsea,1000,4000
    "5 New Jersey Ave, Brooklyn",,East New York,1000,4000
    6 Kings Ct,Brookyln,DUMBO,1000,4000
    "7 Main St, Yonkers, NY",,,1000,4000
    "8 Jay St, 2nd Fl",,DUMBO,1000,4000
    "9 Sunset Blvd, Astoria, Oregon",,,1000,4000`;
  expect(outline(sheet)).toEqual([
    '2: skipped',
    '3: skipped',
    '4: 3 Main St, Flushing, 1000 sf, $4000, available',
    '5: skipped',
    '6: 5 New Jersey Ave, East New York, 1000 sf, $4000, available',
    '7: 6 Kings Ct, DUMBO, 1000 sf, $4000, available',
    '8: skipped',
    '9: 8 Jay St, floor 2, DUMBO, 1000 sf, $4000, available',
    '10: skipped',
  ]);
});

test('tags, entities and color codes are no part of an address', () => {
  const sheet = `
    Address,Area,Size,Rent
    <b>68 Jay St</b> #201,DUMBO,1000,4500
    "<span style=""color:#ff0000"">20&nbsp;Jay St</span><br>Suite 4",DUMBO,1000,4500
    45 Main St #FF0000,DUMBO,1000,4500
    [color=red]55 Water St[/color],DUMBO,1000,4500
    &lt;p&gt;10 Jay St&lt;/p&gt;,DUMBO,1000,4500
    1 Front St Unit 702 Floor 7,DUMBO,1000,4500`;
  expect(outline(sheet)).toEqual([
    '2: 68 Jay St, #201, DUMBO, 1000 sf, $4500, available',
    '3: 20 Jay St, #4, DUMBO, 1000 sf, $4500, available',
    '4: 45 Main St, DUMBO, 1000 sf, $4500, available',
    '5: 55 Water St, DUMBO, 1000 sf, $4500, available',
    '6: 10 Jay St, DUMBO, 1000 sf, $4500, available',
    '7: 1 Front St, #702, floor 7, DUMBO, 1000 sf, $4500, available',
  ]);
});

test("'Floor' over suites gives both", () => {
  const sheet = `
    Address,Floor,Area,Size,Rent
    1 Front St,Unit 702 Floor 7,DUMBO,1000,4500
    1 Front St,Floor 3,DUMBO,1000,4500`;
  expect(outline(sheet)).toEqual([
    '2: 1 Front St, #702, floor 7, DUMBO, 1000 sf, $4500, available',
    '3: 1 Front St, floor 3, DUMBO, 1000 sf, $4500, available',
  ]);
});

test('yes and no give an amenity only under the name of one', () => {
  const sheet = `
    Address,Area,Size,Rent,Has Freight Elevator?,WiFi (Y/N),A/C,Paid,Kitchen
    1 Jay St,DUMBO,1000,4500,TRUE,Y,✓,Y,
    2 Jay St,DUMBO,1000,4500,FALSE,N,,N,x`;
  expect(outline(sheet)).toEqual([
    '2: 1 Jay St, DUMBO, 1000 sf, $4500, available, Freight elevator, WiFi, Air conditioning',
    '3: 2 Jay St, DUMBO, 1000 sf, $4500, available, Kitchen',
  ]);
});

test('a column that proves day first is read so', () => {
  const sheet = `
    Address,Area,Date Listed,Available From
    1 Jay St,DUMBO,14/03/2026,02/04/2037
    2 Jay St,DUMBO,02/04/2026,25/04/2037`;
  expect(outline(sheet)).toEqual([
    '2: 1 Jay St, DUMBO, coming-soon, from 2037-04-02, listed 2026-03-14',
    '3: 2 Jay St, DUMBO, coming-soon, from 2037-04-25, listed 2026-04-02',
  ]);
});

test('a column that proves both orders gives no date that could be either', () => {
  const sheet = `
    Address,Area,Date Listed
    1 Jay St,DUMBO,14/03/2026
    2 Jay St,DUMBO,02/04/2026
    3 Jay St,DUMBO,03/14/2026`;
  expect(outline(sheet)).toEqual([
    '2: 1 Jay St, DUMBO, available, listed 2026-03-14',
    '3: 2 Jay St, DUMBO, available (warned)',
    '4: 3 Jay St, DUMBO, available, listed 2026-03-14',
  ]);
});

test('an unread column that tells spaces apart is pointed out', () => {
  const sheet = `
    Address,Pod,Area,Size,Rent
    56 Bogart St,A1,Bushwick,300,1100
    56 Bogart St,A2,Bushwick,300,1150`;
  expect(outline(sheet)).toEqual([
    '1: warned of Pod',
    '2: 56 Bogart St, Bushwick, 300 sf, $1100, available',
    '3: skipped',
  ]);
});

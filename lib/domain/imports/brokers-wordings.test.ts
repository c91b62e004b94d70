import { textRow, workbookOf } from '#lib/gateways/sheets/fixtures/workbooks';
import { parseTable } from '#lib/gateways/sheets/parse-table';
import { outline } from './fixtures/outline';

const FREE = '$4000, available';
const ends = (...lines) => outline(lines.join('\n')).map((line) => line.split('sf, ')[1]);
const suite = (number, more = '') => `68 Jay St,${number},DUMBO,1000,4000,${more}`;
const under = (title) => ends('Address,Suite,Area,SF,Rent', suite(201), `${title},,,,`, suite(202));

test.each([
  ['IN NEGOTIATION', '$4000, pending'],
  ['On Hold', '$4000, pending'],
  ['No longer available', '$4000, leased'],
  ['Future Availability', '$4000, coming-soon'],
  ['Can be leased together', FREE],
])('the rows under the title %s', (title, read) => {
  expect(under(title)).toEqual(expect.arrayContaining([FREE, read]));
});

test.each(['Signed deals 2026', 'Under LOI', 'NOT CURRENTLY AVAILABLE', 'Spaces that have been leased this year'])(
  'nothing under the title %s is on offer',
  (title) => {
    expect(under(title).filter((line) => line?.includes('available'))).toEqual([FREE]);
  },
);

test.each([
  ['Lease Exp.', '12/31/2038', ''],
  ['Leased Until', 'Dec 2038', ''],
  ['Expires', '12/31/2038', ''],
  ['Tenant/Status', 'Jane Roe', 'Vacant'],
  ['Leaseholder', 'Jane Roe', 'To Let'],
  ['Occupied SF', '1000', '0'],
  ['Lease Status', 'Active', 'Vacant'],
])('a tenant is seen under %s', (heading, taken, free) => {
  expect(ends(`Address,Suite,Area,SF,Rent,${heading}`, suite(201, taken), suite(202, free))).toEqual(['leased', FREE]);
});

test.each([
  ['Lease Exp.', '$300', FREE],
  ['Expires', '12/31/2038', FREE],
  ['Occupied SF', '400', FREE],
  ['Lease Status', 'Active', FREE],
  ['Available?', '✓', FREE],
  ['Notes', 'lease signed 11/2', '$4000, leased'],
  ['Start Date', '6/1/2037', '$4000, coming-soon, from 2037-06-01'],
  ['Listing Rent', '4800', '$4800, available'],
])('%s: %s', (heading, cell, read) => {
  expect(ends(`Address,Suite,Area,SF,Rent,${heading}`, suite(201, cell))).toEqual([read]);
});

test('‘Now’ beside a day to come is possession, under any heading', () => {
  expect(ends('Address,Suite,Area,SF,Rent,Keys', suite(201, '6/1/2037'), suite(202, 'Now'))).toEqual([
    '$4000, coming-soon, from 2037-06-01',
    FREE,
  ]);
});

test.each([
  '$48,000 annually (paid monthly)',
  '$4,000 gross; $8,000 deposit',
  '$4,000 & $150 wifi',
  '$4,000 first year',
  '$4,000 on annual lease',
  '1 yr lease: $4,000',
])('the rent %s', (rent) => {
  expect(ends('Address,Area,SF,Rent', `68 Jay St,DUMBO,1000,"${rent}"`)).toEqual([FREE]);
});

test.each(['Offered SF', 'SF For Lease', 'Demised SF'])('%s is the size beside a total', (heading) => {
  expect(ends(`Address,Area,Total SF,${heading},Rent PSF`, '68 Jay St,DUMBO,90000,1000,48')).toEqual([FREE]);
});

test('London’s Soho is not Manhattan’s', () => {
  expect(ends('Address,SF,Rent', '"10 Wardour St, Soho, London W1D 6QF",1000,4000')).not.toContain(FREE);
});

test('a borough’s code may have its name beside it', () => {
  expect(ends('Address,Borough,SF,Rent', '60 Bay St,5 - Staten Island,1000,4000')).toEqual([FREE]);
});

test('a row of no height is hidden', async () => {
  const rows = [
    textRow(1, 'Address', 'Area'),
    textRow(2, '68 Jay St', 'DUMBO').replace('<row ', '<row ht="0" '),
    textRow(3, '20 Jay St', 'DUMBO'),
  ];
  expect(outline(await parseTable(workbookOf([rows.join('')]))).join()).not.toContain('68 Jay St');
});

import { readAddressQuery } from './address-query';

test.each([
  ['20 Jay St, Suite 210, Brooklyn, NY 11201', { q: '20 Jay St', addressBorough: 'Brooklyn' }],
  ['20 jay street brooklyn ny 11201-1234, USA', { q: '20 jay street', addressBorough: 'Brooklyn' }],
  ['20 Jay St, New York, NY', { q: '20 Jay St' }],
  ['350 5th Ave, New York, NY 10118', { q: '350 5th Ave', addressBorough: 'Manhattan' }],
  ['43-01 22nd St, Long Island City, NY 11101', { q: '43-01 22nd St', addressBorough: 'Queens' }],
  ['11201', { postalCode: '11201' }],
  ['NY 11201', { postalCode: '11201' }],
  ['New York, NY 10001', { postalCode: '10001' }],
  ['Brooklyn, NY 11201', { q: 'Brooklyn', postalCode: '11201' }],
  ['Jay St, Brooklyn, NY', { q: 'Jay St Brooklyn' }],
  ['Empire State Building, New York, NY', { q: 'Empire State Building' }],
  ['B00012345-I1', { q: 'B00012345-I1' }],
  ['25712', { q: '25712' }],
])('%s', (text, expected) => {
  const { buildingKeys, ...read } = readAddressQuery(text);
  expect(read).toEqual(expected);
});

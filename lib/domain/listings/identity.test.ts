import { preferenceRank, spaceIdentity } from './identity';

const BASE = { address: '20 Jay St', borough: 'Brooklyn', unit: null, floor: null, squareFeet: 700 };
const key = (space) => spaceIdentity({ ...BASE, ...space }).spaceKey;

test('keys keep the form in which they are stored', () => {
  expect(
    spaceIdentity({ ...BASE, address: '36 West 36th Street', borough: 'Manhattan', unit: '2-A', floor: '3' }),
  ).toEqual({
    buildingKey: '36 w 36 st|manhattan',
    floorKey: '3',
    spaceKey: '36 w 36 st|manhattan|floor:3|suite:2a',
  });
  expect(spaceIdentity(BASE)).toEqual({
    buildingKey: '20 jay st|brooklyn',
    floorKey: '',
    spaceKey: '20 jay st|brooklyn|floor:|size:700',
  });
});

test.each([
  [{ unit: '2-A' }, { unit: 'Suite 02a', squareFeet: 900 }],
  [{ unit: '301' }, { unit: '301', floor: '3' }],
  [{ unit: '1204' }, { unit: '#1204', floor: '12th' }],
  [{ floor: '5' }, { unit: 'Floor 5' }],
  [{}, { unit: 'Entire Building' }],
])('%j and %j are one space', (a, b) => expect(key(a)).toBe(key(b)));

test.each([
  [
    { unit: '1', floor: '1' },
    { unit: '1', floor: '2' },
  ],
  [{ unit: '1-2' }, { unit: '12' }],
  [{ unit: '100' }, { unit: '10' }],
  [{ floor: '2' }, { floor: '3' }],
  [{ squareFeet: 701 }, {}],
  [{ address: '120 Jay St' }, {}],
  [{ borough: 'Manhattan' }, {}],
])('%j and %j are two spaces', (a, b) => expect(key(a)).not.toBe(key(b)));

test('keys stay under 400 characters', () => {
  const long = '㎡x'.repeat(400);
  expect(key({ address: long, unit: long, floor: long, borough: 'Staten Island' }).length).toBeLessThan(400);
});

test('availability outranks pictures, which outrank a reduced rent', () => {
  const ranks = [
    ['leased', ['a'], 1],
    ['pending', [], null],
    ['coming-soon', ['a'], 1],
    ['available', [], null],
    ['available', [], 1],
    ['available', ['a'], null],
  ].map(([status, imageUrls, reducedRent]) => preferenceRank({ status, imageUrls, reducedRent }));
  expect(ranks).toEqual([...new Set(ranks)].sort((a, b) => a - b));
});

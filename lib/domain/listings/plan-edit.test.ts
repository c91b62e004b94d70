import { sampleCatalogue } from '#cli/sample/catalogue/index';
import { LISTING_INPUTS } from './field-lists';
import { listingData } from './listing-data';
import { listingText } from './listing-text';
import { planEdit } from './plan-edit';
import { readListingForm } from './read-listing-form';
import { readTypedSpace } from './typed-space';

const NOW = new Date('2026-06-01T16:00:00Z');
const { space } = readTypedSpace(
  {
    address: '20 Jay St #210',
    neighborhood: 'DUMBO',
    postalCode: '11201',
    rent: '4000',
    reducedRent: '3800',
    size: '1000',
    latitude: '40.704',
    longitude: '-73.986',
    subwayStation: 'York St (F)',
  },
  NOW,
);
const LISTING = { stated: listingData(space), overrides: {}, pinnedUntil: null, sheet: 'sheet', isSample: false };
const withEdits = (changes) => ({
  ...LISTING,
  overrides: Object.fromEntries(Object.entries(changes).map(([column, value]) => [column, { value }])),
});
const changesOf = (typed, listing = LISTING) => planEdit(listing, { typed }, NOW).changes;

test('every sample space reads back from its form as it was', () => {
  for (const sample of sampleCatalogue('2026-06-01')) {
    const text = listingText(listingData(sample));
    expect(listingText(readListingForm(text, NOW, LISTING_INPUTS))).toEqual(text);
  }
});

test.each([
  [{ rent: '$54/sf/yr' }, { monthly_rent: 4500 }],
  [{ reducedRent: '' }, { reduced_rent: null }],
  [{ rent: 'call for price' }, { monthly_rent: null }],
  [{ amenities: 'a/c, freight' }, { amenities: ['Air conditioning', 'Freight elevator'] }],
  [
    { status: 'coming-soon', statusNote: '60 days' },
    { status: 'coming-soon', status_note: '60 days' },
  ],
  [{ pinnedUntil: '2026-06-01' }, { pinned_until: '2026-06-01' }],
  [{ rent: '$4,000' }, {}],
])('%j overrides only %j', (typed, changes) => expect(changesOf(typed)).toEqual(changes));

test.each([
  ['rent', 'cheap'],
  ['reducedRent', '4000'],
  ['size', 'big'],
  ['address', ''],
  ['latitude', '51.5'],
  ['contactEmail', 'a@example.com, b@example.com'],
  ['video', 'javascript:alert(1)'],
  ['pinnedUntil', '2026-05-31'],
  ['description', 'x'.repeat(5001)],
])('an unreadable %s is refused at its field', (field, text) => {
  expect(() => changesOf({ [field]: text })).toThrow(expect.objectContaining({ name: 'Refusal', field }));
});

test.each([
  [{ longitude: '' }, 'latitude'],
  [{ subwayStation: '' }, 'subwayLines'],
  [{ rent: '$54/sf', size: '' }, 'rent'],
])('%j is refused, since it would lose the %s', (typed, field) => {
  expect(() => changesOf(typed)).toThrow(expect.objectContaining({ field }));
});

test('typing the sheet’s own value releases the edit', () => {
  const plan = planEdit(withEdits({ monthly_rent: 5000 }), { typed: { rent: '4k' } }, NOW);
  expect(plan).toMatchObject({ changes: {}, released: expect.arrayContaining(['monthly_rent']) });
});

test('a new spelling of the address keeps the position, and a new building drops it', () => {
  expect(changesOf({ address: '20 Jay Street' })).not.toHaveProperty('latitude');
  expect(changesOf({ address: '45 Main St' })).toMatchObject({
    building_key: '45 main st|brooklyn',
    latitude: null,
    subway: null,
    postal_code: null,
  });
});

test('a whole address gives the suite, borough, neighborhood and ZIP code', () => {
  expect(changesOf({ address: '110 Greene St, Suite 5, SoHo, NY 10012' })).toMatchObject({
    address: '110 Greene St',
    unit: '5',
    neighborhood: 'SoHo',
    borough: 'Manhattan',
    postal_code: '10012',
  });
});

test('an address in another borough leaves the old neighborhood, and one in the same borough keeps it', () => {
  expect(changesOf({ address: '350 5th Ave, Manhattan' })).toMatchObject({ borough: 'Manhattan', neighborhood: null });
  expect(changesOf({ address: '45 Main St, Brooklyn' })).not.toHaveProperty('neighborhood');
});

test('a neighborhood in another borough brings its borough', () => {
  expect(changesOf({ neighborhood: 'soho' })).toMatchObject({ neighborhood_slug: 'soho', borough: 'Manhattan' });
});

test('releasing the address gives back what the move dropped', () => {
  const moved = withEdits(changesOf({ address: '45 Main St' }));
  const { changes, released } = planEdit(moved, { typed: {}, release: 'address' }, NOW);
  expect(changes).toEqual({});
  expect(released).toEqual(expect.arrayContaining(Object.keys(moved.overrides)));
});

test('a sample space never moves into a real building', () => {
  expect(changesOf({ address: '45 Main St' }, { ...LISTING, isSample: true }).building_key).toMatch(/^sample:/);
});

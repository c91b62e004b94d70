import { spacesToForward } from './forward';

const space = (id, address, unit = null) => ({ id, slug: `slug-${id}`, address, unit, floor: null });
const ASKED = [space('a', '20 Jay St', '210'), space('b', '20 Jay St', '310'), space('c', '45 West 21st St')];
const CONTACTS = [
  { listingId: 'a', email: 'Owner@example.com' },
  { listingId: 'c', email: 'rival@example.com' },
];
const forward = (recipient, listingIds = [], body = '') =>
  spacesToForward({ recipient, listingIds, body }, ASKED, CONTACTS).map(({ id }) => id);

test('a contact is told of their own spaces, and cannot be told of others', () => {
  expect(forward('owner@example.com')).toEqual(['a']);
  expect(() => forward('owner@example.com', ['a', 'c'])).toThrow('Untick 45 West 21st St');
});

test('any other address, such as a contact’s colleague, is told only of what is ticked', () => {
  expect(() => forward('colleague@example.com')).toThrow('Tick the spaces');
  expect(forward('colleague@example.com', ['c', 'not-asked'])).toEqual(['c']);
});

test.each(['They also like 45 W. 21 Street.', 'See https://lofts.example/listings/slug-b'])(
  'a message cannot name a space that is left out: %s',
  (body) => expect(() => forward('owner@example.com', [], body)).toThrow('Your message names'),
);

test('a message may name the recipient’s own building', () => {
  expect(forward('owner@example.com', [], 'They want 20 Jay Street for 45 weeks.')).toEqual(['a']);
});

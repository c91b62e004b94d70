import { withDefaults } from '#lib/domain/site/site-settings';
import { contactsStep } from './contacts';

const REAL = {
  contact_phone: '212-555-LOFT',
  leasing_email: 'desk@lofts.test',
  postal_address: '20 Jay St, Brooklyn, NY 11201',
  instagram_url: 'https://instagram.test/lofts',
  youtube_url: '',
  tiktok_url: '',
};
const ADMINS = ['admin@example.com', 'owner@lofts.test'];

test('real contacts are done', () => {
  expect(contactsStep(withDefaults(REAL), ADMINS).state).toBe('done');
});

test.each([
  [{ contact_phone: '718.555.0142 x3' }, ADMINS, 'phone number'],
  [{ leasing_email: 'desk@example.org' }, ADMINS, 'leasing address'],
  [{ postal_address: '' }, ADMINS, 'postal address'],
  [{ tiktok_url: undefined }, ADMINS, 'social link'],
  [{}, ['admin@example.com'], 'No admin'],
])('%j with the admins %j is open', (change, admins, words) => {
  expect(contactsStep(withDefaults({ ...REAL, ...change }), admins)).toEqual({
    state: 'open',
    says: expect.stringContaining(words),
  });
});

import { aboutClaims, heroClaims, servicesOf, standingOf } from './claims';
import { withDefaults } from './site-settings';

test('the claims start as the owner’s specification has them', () => {
  const settings = withDefaults({});
  expect(heroClaims(settings)).toBe('Free for tenants. Helping landlords and tenants since 2018.');
  expect(servicesOf(settings)).toHaveLength(6);
  expect(standingOf('$& Lofts', settings)).toMatch(/^\$& Lofts is a marketing and market-intelligence platform/);
});

test('a claim that is emptied is no longer made', () => {
  const settings = withDefaults({ since_year: '', tenant_claim: '', services: '' });
  expect(heroClaims(settings)).toBe('');
  expect(aboutClaims(settings)).toBe('We help New York landlords and tenants find each other.');
  expect(servicesOf(settings)).toEqual([]);
});

test('a claim is not given a second full stop', () => {
  expect(heroClaims(withDefaults({ since_year: '', tenant_claim: 'No fees, ever!' }))).toBe('No fees, ever!');
});

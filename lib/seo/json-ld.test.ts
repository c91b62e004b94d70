import { withDefaults } from '#lib/domain/site/site-settings';
import { aListing } from '#lib/domain/listings/fixtures/listing';
import { localBusiness, realEstateListing, serializeJsonLd } from './json-ld';

const dataOf = (fields) => serializeJsonLd(realEstateListing({ url: 'https://example.com' }, aListing(fields)));

test("a listing's text cannot close the script", () => {
  const description = '</script><script>alert(1)</script>';
  expect(dataOf({ description })).not.toContain('<');
  expect(JSON.parse(dataOf({ description })).description).toBe(description);
});

test('an offer is a lease by the month, and has no price where the rent is unknown', () => {
  expect(JSON.parse(dataOf({})).offers).toMatchObject({
    businessFunction: 'http://purl.org/goodrelations/v1#LeaseOut',
    priceSpecification: { price: 4500, unitCode: 'MON' },
  });
  expect(dataOf({ rent: null })).not.toContain('"price');
});

test('the business has an address only once the operator has given one', () => {
  const addressOf = (postal_address) => localBusiness({ look: {}, settings: withDefaults({ postal_address }) }).address;
  expect([addressOf(''), addressOf('20 Jay St, Brooklyn')]).toEqual([undefined, '20 Jay St, Brooklyn']);
});

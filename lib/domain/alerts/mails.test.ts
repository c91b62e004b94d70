import { summaryOf } from '#lib/domain/listings/wording';
import { withDefaults } from '#lib/domain/site/site-settings';
import { transitNear } from '#lib/domain/transit/nearby';
import { bulletinMail } from './mails';

const DUMBO = { latitude: 40.7015, longitude: -73.9868 };
const SPACE = { slug: 's', address: '20 Jay St', neighborhood: 'DUMBO', type: 'office', rent: 4500, squareFeet: 900 };
const head = { reader: { email: 'a@example.com', brand: 'lofts' }, settings: withDefaults({}), siteUrl: '', links: {} };
const typed = { station: 'High St', lines: ['A'], walkingMinutes: 6, distance: null, alternativeStations: [] };

test.each([
  ['placed', { isApproximate: false }, 'York St'],
  ['placed only by its area', { isApproximate: true }, undefined],
  ['given a walk by its lister', { isApproximate: true, subway: typed }, 'High St'],
])('the station that a mail and a summary name for a space that is %s', (_, facts, station) => {
  const listing = { ...SPACE, ...facts, ...transitNear(DUMBO, facts) };
  const sections = [{ filters: {}, newCount: 1, dropCount: 0, items: [{ listing, previousRent: null }] }];
  for (const text of [bulletinMail(head, { isDigest: false, sections }).text, summaryOf(listing)])
    expect(/Near (\w+ St)/.exec(text)?.[1]).toBe(station);
});

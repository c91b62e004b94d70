import type { SampleSpace } from '#cli/sample/catalogue/index';
import type { PastSpace } from '#cli/sample/catalogue/past-spaces';
import { dice } from '#lib/domain/dice';
import { spaceIdentity } from '#lib/domain/listings/identity';
import { leaseKey, type LeaseRow } from '#lib/domain/market/leases';

/** As in life, not every lease is reported. */
const REPORTED_SHARE = 0.6;

/** A lease for many of the lettings in the sample's history, signed a little under the last asking rent. */
export function sampleLeases(spaces: (SampleSpace | PastSpace)[]): LeaseRow[] {
  const roll = dice(1, 'leases');
  return spaces.flatMap((space) => {
    const { address, unit, floor, neighborhood, borough, latitude, longitude, type, squareFeet, history } = space;
    const { buildingKey, spaceKey } = spaceIdentity(space);
    return history.flatMap(({ date, status, monthlyRent }, index) => {
      if (index === 0 || status !== 'leased' || !monthlyRent || !squareFeet || !roll.chance(REPORTED_SHARE)) return [];
      const isLetAgain = index < history.length - 1;
      const years = type === 'creative-space' || isLetAgain ? 1 : roll.pick(squareFeet > 4000 ? [5, 7, 10] : [2, 3, 5]);
      return {
        ...{ address, unit, floor, neighborhood, borough, latitude, longitude, type },
        lease_key: leaseKey(`sample:${spaceKey}`, date),
        building_key: `sample:${buildingKey}`,
        neighborhood_slug: space.neighborhoodSlug,
        square_feet: squareFeet,
        signed_on: date,
        rent_per_sq_ft: Math.round(((monthlyRent * 12) / squareFeet) * roll.between(0.9, 1) * 4) / 4,
        term_months: type === 'creative-space' && isLetAgain ? 6 : years * 12,
        free_months: years === 1 ? 0 : roll.whole(1, years),
        allowance_per_sq_ft: years < 5 ? 0 : roll.whole(2, years * 2) * 5,
        escalation_percent: years === 1 ? null : roll.pick([2.5, 3, 3, 3]),
        source: 'Sample Lease Register',
      };
    });
  });
}

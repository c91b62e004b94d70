import { spaceIdentity } from '#lib/domain/listings/identity';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { publishMarketRows } from '#lib/server/market/import-market-sheet';
import { samplePast, type SampleSpace } from './catalogue/index';
import { sampleLeases } from './market/leases';
import { sampleSnapshots } from './market/snapshots';

/** Follows the sample catalogue, whose buildings it uses. */
export async function loadSampleMarket(spaces: SampleSpace[], today: string) {
  const past = samplePast(today);
  const rows = past.map((space, index) => ({
    number: index + 1,
    building_key: `sample:${spaceIdentity(space).buildingKey}`,
    unit: space.unit,
    floor: space.floor,
    type: space.type,
    square_feet: space.squareFeet,
    monthly_rent: space.history.at(-1)?.monthlyRent ?? null,
    date_listed: space.dateListed,
    history: space.history,
  }));
  await resultOf(serviceClient().rpc('add_sample_past', { spaces: rows }));

  const sample = { name: 'Sample data', maxRemovedShare: 1, isSample: true };
  await publishMarketRows('snapshots', sampleSnapshots(today), sample);
  await publishMarketRows('leases', sampleLeases([...spaces, ...past]), sample);
}

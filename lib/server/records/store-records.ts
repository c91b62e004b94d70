import { z } from 'zod';
import type { CityRow } from '#lib/domain/records/city-rows';
import type { PermitDataset } from '#lib/domain/records/datasets';
import { addTallies, EMPTY_TALLY } from '#lib/domain/records/tally';
import { NEIGHBORHOOD_POSTAL_CODES } from '#lib/domain/records/permit-places';
import { outOfScope } from '#lib/domain/records/permit-scope';
import { readCensus } from '#lib/domain/records/read-census';
import { readLots } from '#lib/domain/records/read-lots';
import { readPermits } from '#lib/domain/records/read-permits';
import type { Tally } from '#lib/domain/records/shapes';
import type { Table } from '#lib/domain/sheets/table';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { judgeLots } from '#lib/server/zoning/judge-lots';

// Each of these checks a whole batch before it writes, and none deletes, so a bad reply costs nothing that was good.

/** The ZIP codes of the 30 neighborhoods and of the site's buildings. */
export async function sitePostalCodes() {
  const ofBuildings = await resultOf(serviceClient().rpc('building_postal_codes'));
  return [...new Set([...NEIGHBORHOOD_POSTAL_CODES, ...ofBuildings])].sort();
}

type PermitScope = { postalCodes: string[]; since: string; today: string };

export async function storePermits(dataset: PermitDataset, rows: CityRow[], scope: PermitScope): Promise<Tally> {
  const { records, skipped } = readPermits(dataset, rows);
  const postalCodes = new Set(scope.postalCodes);
  const wanted = records.filter((permit) => {
    const reason = outOfScope(permit, postalCodes, scope.since, scope.today);
    if (reason) skipped[reason] = (skipped[reason] ?? 0) + 1;
    return !reason;
  });
  const batch = [...new Map(wanted.map((permit) => [permit.id, permit])).values()];
  if (batch.length > 0) await resultOf(serviceClient().rpc('store_permits', { batch }));
  return { read: rows.length, kept: batch.length, skipped: { ...skipped, repeated: wanted.length - batch.length } };
}

const storeLotsResult = z.object({ matched: z.number(), stored: z.number() });

export async function storeLots(rows: CityRow[], hasEveryColumn?: true): Promise<Tally> {
  const { records, skipped } = readLots(rows, hasEveryColumn);
  const { matched, stored } = await resultOf(serviceClient().rpc('store_lots', { batch: records }), storeLotsResult);
  if (stored > 0) await judgeLots();
  const unused = {
    'not a building on the site': records.length - matched,
    'older than what is stored': matched - stored,
  };
  return { read: rows.length, kept: stored, skipped: { ...skipped, ...unused } };
}

export async function storeCensus(tables: Table[]): Promise<Tally> {
  const workbooks = tables.map(readCensus);
  let tally = EMPTY_TALLY;
  for (const { records, areaCount } of workbooks) {
    const kept = await resultOf(serviceClient().rpc('store_census_figures', { batch: records }));
    const skipped = {
      'for other areas': areaCount - records.length,
      'older than what is stored': records.length - kept,
    };
    tally = addTallies(tally, { read: areaCount, kept, skipped });
  }
  return tally;
}

import { z } from 'zod';
import { newYorkDate } from '#lib/domain/calendar';
import { changedLayout } from '#lib/domain/records/city-rows';
import type { Dataset, PermitDataset } from '#lib/domain/records/datasets';
import { EMPTY_TALLY } from '#lib/domain/records/tally';
import { lotCondition } from '#lib/domain/records/lot-query';
import { planPermitSync, SYNCED_YEARS, yearsBefore } from '#lib/domain/records/permit-scope';
import { CENSUS_TOPICS } from '#lib/domain/records/read-census';
import { LOT_LAYOUT } from '#lib/domain/records/read-lots';
import { PERMIT_LAYOUTS } from '#lib/domain/records/read-permits';
import { permitMarkSchema, type Tally } from '#lib/domain/records/shapes';
import { Refusal } from '#lib/domain/refusal';
import { censusMarkSchema, downloadCensusTables } from '#lib/gateways/records/census-workbooks';
import { PAGE_SIZE, readOpenData } from '#lib/gateways/records/open-data';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Json } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { sitePostalCodes, storeCensus, storeLots, storePermits } from './store-records';
import { lastMark } from './sync-log';

/** As many as fit in one address. */
const BUILDINGS_PER_QUERY = 40;
/** Far more than any query matches. A server that ignored `$offset` would otherwise be read for ever. */
const MAX_ROWS_PER_QUERY = 1_000_000;

/** The queries still to read, the place in the first of them, and what the dataset needs besides. */
export const cursorSchema = z.object({
  conditions: z.array(z.string()),
  offset: z.number(),
  mark: permitMarkSchema.optional(),
  lastBuilding: z.string().optional(),
});
export type Cursor = z.infer<typeof cursorSchema>;

/** One request's work. It ends with where to go on, or else with the mark for the next sync. */
type Step = { tally: Tally; cursor?: Cursor; mark?: Json };

function afterPage(cursor: Cursor, rowCount: number): Cursor {
  if (rowCount < PAGE_SIZE) return { ...cursor, conditions: cursor.conditions.slice(1), offset: 0 };
  if (cursor.offset >= MAX_ROWS_PER_QUERY) throw new Refusal('The pages of one query do not come to an end.');
  return { ...cursor, offset: cursor.offset + rowCount };
}

async function permitStep(dataset: PermitDataset, given: Cursor | null, now: Date): Promise<Step> {
  const today = newYorkDate(now);
  const cursor = given ?? {
    ...planPermitSync(dataset, await sitePostalCodes(), await lastMark(dataset, permitMarkSchema), today),
    offset: 0,
  };
  const rows = await readOpenData(dataset, PERMIT_LAYOUTS[dataset], cursor.conditions[0] ?? '', cursor.offset);
  const scope = { postalCodes: cursor.mark?.postalCodes ?? [], since: yearsBefore(today, SYNCED_YEARS), today };
  const tally = await storePermits(dataset, rows, scope);
  const next = afterPage(cursor, rows.length);
  return next.conditions.length > 0 ? { tally, cursor: next } : { tally, mark: cursor.mark };
}

const buildingsNeedingLotsResult = z.array(z.object({ key: z.string(), bbl: z.string().nullable() }));

/** Asks only for buildings whose lot is unknown, lacks its zoning, or was read over a month ago. */
async function lotStep(given: Cursor | null): Promise<Step> {
  let cursor = given;
  if (!cursor?.conditions.length) {
    const page = { after: cursor?.lastBuilding, take: BUILDINGS_PER_QUERY };
    const buildings = await resultOf(serviceClient().rpc('buildings_needing_lots', page), buildingsNeedingLotsResult);
    if (buildings.length === 0) return { tally: EMPTY_TALLY };
    const where = lotCondition(buildings);
    cursor = { conditions: where ? [where] : [], offset: 0, lastBuilding: buildings.at(-1)?.key };
  }
  const [where] = cursor.conditions;
  const rows = where ? await readOpenData('pluto', LOT_LAYOUT, where, cursor.offset) : [];
  return { tally: await storeLots(rows, true), cursor: afterPage(cursor, rows.length) };
}

async function censusStep(): Promise<Step> {
  const last = await lastMark('acs', censusMarkSchema);
  const download = await downloadCensusTables(last);
  if (!download) return { tally: EMPTY_TALLY, mark: last };
  if (download.tables.length < Object.keys(CENSUS_TOPICS).length)
    throw changedLayout('the archive lacks the demographic, economic or housing workbook');
  return { tally: await storeCensus(download.tables), mark: download.mark };
}

export function syncStep(dataset: Dataset, cursor: Cursor | null, now: Date) {
  if (dataset === 'acs') return censusStep();
  return dataset === 'pluto' ? lotStep(cursor) : permitStep(dataset, cursor, now);
}

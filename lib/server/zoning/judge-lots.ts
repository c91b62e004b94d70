import { createHash } from 'node:crypto';
import { USE_SLUGS } from '#lib/domain/uses/uses';
import { SPECIAL_DISTRICTS } from '#lib/domain/zoning/special-districts';
import { WORK_USES } from '#lib/domain/zoning/work-uses';
import { zoningVerdict } from '#lib/domain/zoning/zoning-verdict';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

/** Raise this when the code that reads the tables changes an answer. A change to the tables is noticed without it. */
const METHOD = 2;
const RULES = createHash('sha256')
  .update(JSON.stringify([METHOD, WORK_USES, SPECIAL_DISTRICTS]))
  .digest('hex')
  .slice(0, 12);

/** As many as one batch of an import stores. The schedule takes up any more. */
const LOTS_AT_ONCE = 1000;

/** Stores the verdicts that search ranks by, for lots that are new or were judged by other rules. */
export async function judgeLots() {
  const lots = await resultOf(
    serviceClient()
      .from('tax_lots')
      .select('bbl, zoning_districts, overlays, special_districts, is_split, version')
      .neq('judged_by', RULES)
      .order('judged_by')
      .limit(LOTS_AT_ONCE),
  );
  if (lots.length === 0) return;
  const batch = lots.map((lot) => ({
    ...lot,
    judged_by: RULES,
    verdicts: Object.fromEntries(USE_SLUGS.map((use) => [use, zoningVerdict(lot, use).verdict])),
  }));
  await resultOf(serviceClient().rpc('store_verdicts', { batch }));
}

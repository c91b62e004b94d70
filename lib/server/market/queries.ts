import type { SpaceType } from '#lib/domain/listings/space';
import { HISTORY_MONTHS } from '#lib/domain/market/history';
import { RENT_BUCKET_EDGES } from '#lib/domain/market/report';
import { marketHistorySchema, marketReportSchema, marketSummarySchema } from '#lib/domain/market/shapes';
import { currentFigures } from '#lib/domain/market/snapshots';
import { isHighVacancy } from '#lib/domain/market/vacancy';
import { logProblem } from '#lib/gateways/log';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { PLAUSIBLE } from '#lib/server/listings/plausible-rates';
import { cached } from '#lib/server/site/cache';

export const getMarketSummary = cached('market-summary', 'listings', async () =>
  resultOf(anonClient().rpc('market_summary', PLAUSIBLE), marketSummarySchema),
);

export const getMarketReport = cached('market-report', 'listings', async () => {
  const report = await resultOf(
    anonClient().rpc('market_report', { ...PLAUSIBLE, bucket_edges: RENT_BUCKET_EDGES }),
    marketReportSchema,
  );
  const snapshots = currentFigures(report.snapshots);
  for (const { neighborhood_slug: neighborhood, period, vacancy_rate: rate } of snapshots) {
    if (isHighVacancy(rate)) logProblem('high-vacancy', `${rate}%`, { neighborhood, period });
  }
  return { ...report, snapshots };
});

/** `place` is a borough's name or a neighborhood's slug. */
export const getMarketHistory = cached(
  'market-history',
  'listings',
  async (place: string | null, type: SpaceType | null) => {
    const selection = { place: place ?? undefined, space_type: type ?? undefined };
    return resultOf(
      anonClient().rpc('market_history', { ...PLAUSIBLE, month_count: HISTORY_MONTHS, ...selection }),
      marketHistorySchema,
    );
  },
);

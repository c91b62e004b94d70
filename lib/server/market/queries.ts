import type { SpaceType } from '#lib/domain/listings/space';
import type { MarketSummary } from '#lib/domain/market/figures';
import { HISTORY_MONTHS, type MarketHistory } from '#lib/domain/market/history';
import { RENT_BUCKET_EDGES, type MarketReport } from '#lib/domain/market/report';
import { isHighVacancy } from '#lib/domain/market/vacancy';
import { logProblem } from '#lib/gateways/log';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { PLAUSIBLE } from '#lib/server/listings/plausible-rates';
import { cached } from '#lib/server/site/cache';

export const getMarketSummary = cached(
  'market-summary',
  'listings',
  async () => (await resultOf(anonClient().rpc('market_summary', PLAUSIBLE))) as MarketSummary,
);

export const getMarketReport = cached('market-report', 'listings', async () => {
  const report = (await resultOf(
    anonClient().rpc('market_report', { ...PLAUSIBLE, bucket_edges: RENT_BUCKET_EDGES }),
  )) as MarketReport;
  for (const { neighborhood_slug: neighborhood, period, vacancy_rate: rate } of report.snapshots) {
    if (isHighVacancy(rate)) logProblem('high-vacancy', `${rate}%`, { neighborhood, period });
  }
  return report;
});

/** `place` is a borough's name or a neighborhood's slug. */
export const getMarketHistory = cached(
  'market-history',
  'listings',
  async (place: string | null, type: SpaceType | null) => {
    const selection = { place: place ?? undefined, space_type: type ?? undefined };
    return (await resultOf(
      anonClient().rpc('market_history', { ...PLAUSIBLE, month_count: HISTORY_MONTHS, ...selection }),
    )) as MarketHistory;
  },
);

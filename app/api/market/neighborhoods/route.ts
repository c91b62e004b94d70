import type { Reply } from '#lib/domain/api/replies';
import { shownFigures } from '#lib/domain/market/figures';
import { inCents } from '#lib/domain/market/formats';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { handler } from '#lib/server/http/handler';
import { getMarketSummary } from '#lib/server/market/queries';

export const GET = handler(async () => {
  const market = await getMarketSummary();
  const neighborhoods = NEIGHBORHOODS.map(({ slug, name }) => {
    const { sampleSize, medianRate } = shownFigures(market.neighborhoods[slug]);
    return { slug, name, sampleSize, medianRentPerSqFt: inCents(medianRate) };
  });
  return Response.json({ neighborhoods } satisfies Reply<'NeighborhoodRents'>);
});

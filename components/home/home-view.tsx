import type { ReactNode } from 'react';
import { FiguresNote } from '#components/places/figures-note';
import { ResultsSection } from '#components/search/results-section';
import { SearchSection } from '#components/search/search-section';
import { JsonLd } from '#components/site/json-ld';
import { Divider } from '#components/ui/divider';
import { Stats } from '#components/ui/stats';
import { count, dollars, plural } from '#lib/domain/format';
import { latestActivity } from '#lib/domain/listings/activity';
import { shownFigures } from '#lib/domain/market/figures';
import { neighborhoodSummaries } from '#lib/domain/market/neighborhood-summaries';
import type { MarketSummary } from '#lib/domain/market/shapes';
import type { Overview } from '#lib/domain/search/results';
import type { Site } from '#lib/domain/site/site';
import { organization, webSite } from '#lib/seo/json-ld';
import { ActivityCarousel } from './activity-carousel';
import { Arrival } from './arrival';
import { PromoBanner, SponsoredBanner } from './banners';
import { Coverage } from './coverage';
import { Hero } from './hero';

function StatsStrip({ site, market }: { site: Site; market: MarketSummary }) {
  const { averageRate, sampleSize } = shownFigures(market.city);
  const { updates_claim } = site.settings;
  return (
    <section aria-label="The site in figures">
      <Stats
        stats={[
          { label: 'Total Listings', value: count(site.catalogue.listingCount) },
          { label: 'Neighborhoods', value: count(site.catalogue.areas.length), note: 'With a listing' },
          {
            label: 'Avg Price/SqFt',
            value: averageRate === null ? null : dollars(averageRate),
            note: `A year, from ${plural(sampleSize, 'listing')}`,
          },
          ...(updates_claim ? [{ label: 'Live Updates', value: updates_claim }] : []),
        ]}
      />
      <FiguresNote site={site} />
    </section>
  );
}

type Props = { site: Site; market: MarketSummary; overview: Overview; analytics: ReactNode };

export function HomeView({ site, market, overview, analytics }: Props) {
  const { promo_banner, second_banner, sponsor, leasing_email } = site.settings;
  return (
    <div className="page">
      <JsonLd data={organization(site)} />
      <JsonLd data={webSite(site)} />
      <Arrival />
      <Hero site={site} />
      <SearchSection site={site} search={{}} total={overview.total} />
      <ResultsSection
        {...{ site, overview }}
        search={{}}
        lead={
          <>
            <PromoBanner banner={promo_banner} email={leasing_email} />
            <ActivityCarousel activity={latestActivity(overview.activity, site.today)} />
          </>
        }
        secondBanner={<PromoBanner banner={second_banner} email={leasing_email} isDark />}
      />
      <div className="mt-12 grid grid-cols-1 gap-12">
        <SponsoredBanner sponsor={sponsor} />
        <Divider variant="stats" text={`${plural(market.city.availableCount, 'space')} available or coming soon`} />
        <Coverage places={neighborhoodSummaries(market)} catalogue={site.catalogue} />
        <Divider variant="geometric" />
        <StatsStrip site={site} market={market} />
        {analytics}
      </div>
    </div>
  );
}

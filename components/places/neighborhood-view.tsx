import type { ReactNode } from 'react';
import { SubwayBullets } from '#components/listings/subway';
import { Residents } from '#components/records/residents';
import { ResultsSection } from '#components/search/results-section';
import { SearchSection } from '#components/search/search-section';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { shownFigures } from '#lib/domain/market/figures';
import { neighborhoodSummaries } from '#lib/domain/market/neighborhood-summaries';
import type { MarketSummary } from '#lib/domain/market/shapes';
import { areasOf } from '#lib/domain/places/geography';
import { NEIGHBORHOOD_GUIDES } from '#lib/domain/places/guides/index';
import type { Neighborhood } from '#lib/domain/places/neighborhoods';
import { NEIGHBORHOOD_PROFILES } from '#lib/domain/places/profiles';
import type { Census } from '#lib/domain/records/demographics';
import type { Overview } from '#lib/domain/search/results';
import type { Search } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';
import { placeCrumbs } from '#lib/seo/crumbs';
import { place as placeData } from '#lib/seo/json-ld';
import { NeighborhoodCards } from './neighborhood-cards';
import { PlaceFigures } from './place-figures';
import { PlaceHeader } from './place-header';

function Guide({ place: { slug, name } }: { place: Neighborhood }) {
  const guide = NEIGHBORHOOD_GUIDES[slug];
  const areas = areasOf(slug);
  const parts = {
    Character: guide.character,
    'The buildings': guide.buildings,
    'Who works here': guide.tenants,
    'Getting there': guide.gettingThere,
  };
  return (
    <section id="guide" aria-labelledby="guide-title" className="grid gap-x-16 gap-y-5 lg:grid-cols-[2fr_3fr]">
      <div>
        <h2 id="guide-title" className="title-section">
          A tenant’s guide to {name}
        </h2>
        {areas.length > 0 && (
          <p className="mt-2 max-w-sm text-sm text-muted">
            This page also covers {new Intl.ListFormat('en-US').format(areas)}.
          </p>
        )}
      </div>
      <div className="prose">
        {Object.entries(parts).flatMap(([title, text]) => [<h3 key={title}>{title}</h3>, <p key={text}>{text}</p>])}
      </div>
    </section>
  );
}

type Props = {
  site: Site;
  place: Neighborhood;
  market: MarketSummary;
  census: Census;
  search: Search;
  overview: Overview;
  analytics: ReactNode;
};

export function NeighborhoodView({ site, place, market, census, search, overview, analytics }: Props) {
  const { slug, name, borough } = place;
  const profile = NEIGHBORHOOD_PROFILES[slug];
  const { summary } = NEIGHBORHOOD_GUIDES[slug];
  return (
    <div className="page">
      <style>{'.dock-navigation{display:none}'}</style>
      <JsonLd
        data={placeData(site, {
          name,
          path: `/neighborhoods/${slug}`,
          description: summary,
          within: `${borough}, New York`,
          centre: profile,
        })}
      />
      <Breadcrumbs site={site} crumbs={placeCrumbs(borough, slug)} />
      <PlaceHeader title={`Office space in ${name}`} lede={summary}>
        <SubwayBullets lines={profile.lines} />
        <a href="#figures" className="link py-0.5">
          Rents and sizes
        </a>
        <a href="#guide" className="link py-0.5">
          Read the guide
        </a>
      </PlaceHeader>
      <SearchSection site={site} search={search} total={overview.total} />
      <ResultsSection site={site} search={search} overview={overview} />
      <div className="mt-16 grid grid-cols-1 gap-16">
        <PlaceFigures site={site} name={name} figures={shownFigures(market.neighborhoods[slug])} />
        {analytics}
        <Guide place={place} />
        <Residents place={place} census={census} />
        <section aria-labelledby="neighbors-title">
          <h2 id="neighbors-title" className="title-section mb-5">
            Near {name}
          </h2>
          <NeighborhoodCards
            places={neighborhoodSummaries(market).filter((other) => profile.neighbors.includes(other.slug))}
          />
        </section>
      </div>
    </div>
  );
}

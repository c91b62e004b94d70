import { notFound } from 'next/navigation';
import { NeighborhoodCards } from '#components/places/neighborhood-cards';
import { PlaceFigures } from '#components/places/place-figures';
import { PlaceHeader } from '#components/places/place-header';
import { ResultsSection } from '#components/search/results-section';
import { SearchSection } from '#components/search/search-section';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { shownFigures } from '#lib/domain/market/figures';
import { neighborhoodSummaries } from '#lib/domain/market/neighborhood-summaries';
import { boroughBySlug, boroughInSentence } from '#lib/domain/places/boroughs';
import { BOROUGH_GUIDES } from '#lib/domain/places/guides/boroughs';
import { placeCrumbs } from '#lib/seo/crumbs';
import { place } from '#lib/seo/json-ld';
import { pageMetadata } from '#lib/seo/metadata';
import { getMarketSummary } from '#lib/server/market/queries';
import { getOverview } from '#lib/server/search/queries';
import { getSite } from '#lib/server/site/queries';
import type { SlugProps } from '../../../page-props';

export const generateStaticParams = () => [];

async function readBorough({ params }: SlugProps) {
  const { brand, slug } = await params;
  const borough = boroughBySlug(slug) ?? notFound();
  const guide = BOROUGH_GUIDES[borough.slug];
  return {
    site: await getSite(brand),
    borough,
    guide,
    name: boroughInSentence(borough.name),
    path: `/boroughs/${slug}`,
  };
}

export async function generateMetadata(props: SlugProps) {
  const { site, guide, name, path } = await readBorough(props);
  return pageMetadata(site, { title: `Office Space and Lofts in ${name}`, description: guide.summary, path });
}

export default async function BoroughPage(props: SlugProps) {
  const { site, borough, guide, name, path } = await readBorough(props);
  const search = { borough: [borough.slug] };
  const [market, overview] = await Promise.all([getMarketSummary(), getOverview(search)]);
  return (
    <div className="page">
      <JsonLd data={place(site, { name: borough.name, path, description: guide.summary, within: 'New York City' })} />
      <Breadcrumbs site={site} crumbs={placeCrumbs(borough.name)} />
      <PlaceHeader title={`Office space in ${name}`} lede={guide.summary} />
      <SearchSection site={site} search={search} total={overview.total} />
      <ResultsSection site={site} search={search} overview={overview} />
      <div className="mt-16 grid grid-cols-1 gap-16">
        <PlaceFigures site={site} name={name} figures={shownFigures(market.boroughs[borough.name])} />
        <section className="grid grid-cols-1 gap-x-16 gap-y-5 lg:grid-cols-[2fr_3fr]">
          <h2 className="title-section">Where to look in {name}</h2>
          <div className="prose">
            {guide.paragraphs.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </div>
          <div className="mt-5 lg:col-span-2">
            <NeighborhoodCards
              places={neighborhoodSummaries(market).filter((other) => other.borough === borough.name)}
            />
          </div>
        </section>
      </div>
    </div>
  );
}

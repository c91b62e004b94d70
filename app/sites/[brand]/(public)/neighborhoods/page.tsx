import { FiguresNote } from '#components/places/figures-note';
import { NeighborhoodCards } from '#components/places/neighborhood-cards';
import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Divider } from '#components/ui/divider';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { plural } from '#lib/domain/format';
import { shownFigures } from '#lib/domain/market/figures';
import { neighborhoodSummaries } from '#lib/domain/market/neighborhood-summaries';
import { BOROUGHS, boroughInSentence } from '#lib/domain/places/boroughs';
import { BOROUGH_GUIDES } from '#lib/domain/places/guides/boroughs';
import { placeCrumbs } from '#lib/seo/crumbs';
import { itemList } from '#lib/seo/json-ld';
import { pageMetadata } from '#lib/seo/metadata';
import { getMarketSummary } from '#lib/server/market/queries';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

const PAGE = {
  title: 'New York Office Space by Neighborhood',
  description:
    'Guides to 30 New York neighborhoods for office and studio tenants, with the trains that serve each, its available spaces and its asking rents.',
  path: '/neighborhoods',
};

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), PAGE);

export default async function NeighborhoodsPage({ params }: BrandProps) {
  const [site, market] = await Promise.all([getSite((await params).brand), getMarketSummary()]);
  const places = neighborhoodSummaries(market);
  return (
    <div className="page">
      <JsonLd
        data={itemList(
          site,
          PAGE.title,
          places.map(({ name, slug }) => ({ name, path: `/neighborhoods/${slug}` })),
        )}
      />
      <Breadcrumbs site={site} crumbs={placeCrumbs()} />
      <PlaceHeader title="Office space by neighborhood" lede={PAGE.description} />
      {BOROUGHS.map(({ slug, name }) => (
        <section key={slug} className="mb-12">
          <Divider variant="gradient" />
          <div className="mt-4 flex flex-wrap items-baseline justify-between gap-x-6">
            <h2 className="title-section">{name}</h2>
            <Link
              href={`/boroughs/${slug}`}
              className="flex items-center gap-1.5 py-1 text-sm font-semibold hover:text-accent"
            >
              {plural(shownFigures(market.boroughs[name]).availableCount, 'space')} in {boroughInSentence(name)}{' '}
              <Icon name="arrow-right" />
            </Link>
          </div>
          <p className="mt-1 mb-5 max-w-3xl text-muted">{BOROUGH_GUIDES[slug].summary}</p>
          <NeighborhoodCards places={places.filter(({ borough }) => borough === name)} />
        </section>
      ))}
      <FiguresNote site={site} />
    </div>
  );
}

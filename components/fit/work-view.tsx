import { SaveAlertLink } from '#components/alerts/save-alert-link';
import { ListingGrid } from '#components/listings/listing-card';
import { FiguresNote } from '#components/places/figures-note';
import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Stats } from '#components/ui/stats';
import { newAlertUrl } from '#lib/domain/alerts/saved-search';
import { WORK_GUIDES } from '#lib/domain/fit/guides';
import type { WorkFigures } from '#lib/domain/fit/shapes';
import { WORK } from '#lib/domain/fit/work';
import { matchingRule, type WorkPage } from '#lib/domain/fit/work-pages';
import { dollars, plural } from '#lib/domain/format';
import type { Listing } from '#lib/domain/listings/listing';
import { sizeText } from '#lib/domain/listings/wording';
import { searchUrl } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';
import { listingList } from '#lib/seo/json-ld';
import { workCrumbs } from '#lib/seo/work';
import { WorkLinks, WorkPlaces } from './work-links';
import { WorkZoning } from './work-zoning';

type Props = { site: Site; page: WorkPage; figures: WorkFigures; listings: Listing[] };

function Spaces({ site, page: { use, borough, place, title, figures }, listings }: Omit<Props, 'figures'>) {
  const search = { use, borough: borough && [borough.slug] };
  const { noun } = WORK[use];
  return (
    <section id="properties" aria-labelledby="spaces-title">
      <h2 id="spaces-title" className="title-section">
        {figures.count > 0 ? `${plural(figures.count, 'space')} known to suit it` : 'No space is known to suit it yet'}
      </h2>
      <p className="mt-1 mb-4 max-w-3xl text-sm text-muted">
        {figures.count > 0
          ? matchingRule(use)
          : `No listing in ${place} says enough about ${noun}. Others may still suit you, so search them and ask.`}
      </p>
      {listings.length > 0 && (
        <>
          <ListingGrid listings={listings} site={site} isRow />
          <JsonLd data={listingList(site, title, listings)} />
        </>
      )}
      <div className="mt-4 flex flex-wrap gap-3">
        <Link href={searchUrl(search)} rel="nofollow" className="button button-ink whitespace-normal">
          Search all spaces for {noun} <Icon name="arrow-right" />
        </Link>
        <SaveAlertLink href={newAlertUrl(search)} />
      </div>
    </section>
  );
}

function Rents({ site, page: { place, figures } }: Pick<Props, 'site' | 'page'>) {
  const { medianRent, medianRate, medianSize, sampleSize } = figures;
  const note = `From ${plural(sampleSize, 'priced listing')}`;
  return (
    <section aria-labelledby="rents-title">
      <h2 id="rents-title" className="title-section mb-5">
        What these spaces ask in {place}
      </h2>
      <Stats
        unknown="Too few to say"
        stats={[
          { label: 'Median rent a month', value: medianRent === null ? null : dollars(medianRent), note },
          { label: 'Median per sq ft a year', value: medianRate === null ? null : dollars(medianRate), note },
          { label: 'Median size', value: medianSize === null ? null : sizeText(Math.round(medianSize)), note },
        ]}
      />
      <FiguresNote site={site} />
    </section>
  );
}

export function WorkView({ site, page, figures, listings }: Props) {
  const { summary, checks } = WORK_GUIDES[page.use];
  return (
    <div className="page">
      <Breadcrumbs site={site} crumbs={workCrumbs(page)} />
      <PlaceHeader title={page.title} lede={summary}>
        <WorkPlaces page={page} figures={figures} />
      </PlaceHeader>
      <div className="grid grid-cols-1 gap-12 lg:gap-16">
        <Spaces {...{ site, page, listings }} />
        {page.figures.count > 0 && <Rents {...{ site, page }} />}
        <section aria-labelledby="checks-title">
          <h2 id="checks-title" className="title-section mb-5">
            What to check before you sign
          </h2>
          <dl className="grid gap-x-10 gap-y-5 sm:grid-cols-2">
            {checks.map(([heading, text]) => (
              <div key={heading} className="border-t pt-2">
                <dt className="font-bold">{heading}</dt>
                <dd className="mt-1 max-w-xl text-muted">{text}</dd>
              </div>
            ))}
          </dl>
        </section>
        <WorkZoning use={page.use} />
        <WorkLinks except={page.use} />
      </div>
    </div>
  );
}

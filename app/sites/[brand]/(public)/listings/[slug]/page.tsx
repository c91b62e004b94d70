import { notFound } from 'next/navigation';
import { RentStanding } from '#components/comparables/rent-standing';
import { LastConfirmed } from '#components/confirmations/last-confirmed';
import { TrueCostPanel } from '#components/costs/true-cost-panel';
import { BuildingLink } from '#components/buildings/building-link';
import { LandlordLink } from '#components/landlord-pages/landlord-link';
import { Gallery } from '#components/listings/gallery';
import { ListingBar } from '#components/listings/listing-bar';
import { ListingGrid } from '#components/listings/listing-card';
import { ListingDetails } from '#components/listings/listing-details';
import { ListingSummary } from '#components/listings/listing-summary';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Divider } from '#components/ui/divider';
import { Link } from '#components/ui/link';
import { ZoningSection } from '#components/zoning/zoning-section';
import { listingPath, type Listing } from '#lib/domain/listings/listing';
import { titleOf, watermarkOf } from '#lib/domain/listings/wording';
import { boroughInSentence } from '#lib/domain/places/boroughs';
import { withCommute } from '#lib/domain/transit/commute';
import { summarizeTeam } from '#lib/domain/transit/describe-team';
import { placeCrumbs } from '#lib/seo/crumbs';
import { realEstateListing } from '#lib/seo/json-ld';
import { listingMetadata } from '#lib/seo/metadata';
import { getStanding } from '#lib/server/comparables/queries';
import { getFreshness } from '#lib/server/confirmations/freshness';
import { getListingPage } from '#lib/server/listings/queries';
import { getSite } from '#lib/server/site/queries';
import { includedTeam } from '#lib/server/transit/team';
import { getListingParcel } from '#lib/server/zoning/queries';
import type { SlugProps } from '../../../page-props';

export const generateStaticParams = () => [];

async function readListing({ params }: SlugProps) {
  const { brand, slug } = await params;
  const [site, page] = await Promise.all([getSite(brand), getListingPage(slug)]);
  if (!page) notFound();
  const timed = (listing: Listing) => withCommute(includedTeam(), listing);
  return { site, ...page, listing: timed(page.listing), similar: page.similar.map(timed) };
}

export async function generateMetadata(props: SlugProps) {
  const { site, listing } = await readListing(props);
  return listingMetadata(site, listing);
}

export default async function ListingPage(props: SlugProps) {
  const { site, listing, history, similar, buildingSlug, landlordPage } = await readListing(props);
  const places = placeCrumbs(listing.borough, listing.neighborhoodSlug).slice(1);
  const nearestPage = places.at(-1) ?? { name: 'New York', path: '/' };
  const watermark = watermarkOf(listing, site.name);

  return (
    <div className="page">
      <JsonLd data={realEstateListing(site, listing)} />
      <Breadcrumbs site={site} crumbs={[...places, { name: titleOf(listing), path: listingPath(listing) }]} />
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-3 lg:grid-cols-[minmax(0,1fr)_23rem] lg:grid-rows-[auto_1fr]">
        <Gallery listing={listing} watermark={watermark} />
        <div className="lg:sticky lg:top-26 lg:row-span-2">
          <ListingSummary listing={listing} site={site} />
          <LastConfirmed listing={listing} freshness={await getFreshness(listing)} />
        </div>
        <div className="mt-5 grid grid-cols-1 gap-10 lg:mt-3">
          <ListingDetails {...{ listing, history, site, watermark }} teamNotes={summarizeTeam(includedTeam()).notes} />
          <ZoningSection
            parcel={await getListingParcel(listing.id)}
            space={listing}
            isSample={listing.isSample}
            today={site.today}
          />
          <RentStanding standing={await getStanding(listing)} slug={listing.slug} site={site} />
          <TrueCostPanel listing={listing} />
          {landlordPage && <LandlordLink {...landlordPage} />}
          <BuildingLink slug={buildingSlug} address={listing.address} />
        </div>
      </div>

      {!listing.isWithdrawn && listing.status !== 'leased' && <ListingBar listing={listing} />}

      <section id="similar" className="mt-16">
        <Divider variant="minimal" />
        <div className="mt-5 mb-4 flex flex-wrap items-baseline justify-between gap-x-6">
          <h2 className="title-section">Similar spaces</h2>
          <Link href={nearestPage.path} className="link py-1 text-sm font-semibold">
            All spaces in {boroughInSentence(nearestPage.name)}
          </Link>
        </div>
        {similar.length > 0 ? (
          <ListingGrid listings={similar} site={site} isRow />
        ) : (
          <p className="text-muted">No other space is on the market today.</p>
        )}
      </section>
    </div>
  );
}

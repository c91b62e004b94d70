import { ListingGrid } from '#components/listings/listing-card';
import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { count, plural } from '#lib/domain/format';
import { landlordPath, SPACES_PER_PAGE } from '#lib/domain/landlord-pages/page';
import { REPLY_RULE, replyTimeText } from '#lib/domain/landlord-pages/reply-time';
import type { LandlordProfile } from '#lib/domain/landlord-pages/shapes';
import type { Listing } from '#lib/domain/listings/listing';
import { filteredUrl } from '#lib/domain/site/filtered-pages';
import type { Site } from '#lib/domain/site/site';
import { listingList } from '#lib/seo/json-ld';
import { landlordData, landlordSummary } from '#lib/seo/landlords';

type Props = { site: Site; landlord: LandlordProfile & { total: number; listings: Listing[] }; page: number };

export function LandlordView({ site, landlord, page }: Props) {
  const { name, about, replyTime, total, listings } = landlord;
  const path = landlordPath(landlord.slug);
  const usualReply = replyTimeText(replyTime);
  return (
    <div className="page">
      <JsonLd data={landlordData(site, landlord)} />
      {total > 0 && <JsonLd data={listingList(site, `Spaces of ${name}`, listings)} />}
      <Breadcrumbs site={site} crumbs={[{ name, path }]} />
      <div className="wrap-anywhere">
        <PlaceHeader title={name} lede={landlordSummary(landlord, site)} />
      </div>
      <div className="mb-8 grid grid-cols-1 items-start gap-x-12 gap-y-5 empty:hidden lg:grid-cols-[minmax(0,1fr)_23rem]">
        {about && <p className="prose whitespace-pre-line wrap-anywhere">{about}</p>}
        {usualReply && (
          <div className="max-w-md border-t border-ink pt-2">
            <p className="text-xl font-bold tracking-tight">Usually replies {usualReply}</p>
            <p className="mt-1 text-xs leading-relaxed text-muted">
              {REPLY_RULE} They answered {count(replyTime.replies)} of {plural(replyTime.tenants, 'tenant')}.
            </p>
          </div>
        )}
      </div>
      <h2 className="title-group mb-3">Spaces</h2>
      {total > 0 ? (
        <ListingGrid listings={listings} site={site} />
      ) : (
        <Notice
          icon="building"
          title="Nothing is available now"
          actions={
            <Link href="/" className="button button-ink">
              Search all spaces
            </Link>
          }
        />
      )}
      <Pagination
        label="Pages of spaces"
        {...{ page, pageSize: SPACES_PER_PAGE, total }}
        hrefOf={(number) => filteredUrl(path, {}, number)}
      />
    </div>
  );
}

import { ListingGrid } from '#components/listings/listing-card';
import { Link } from '#components/ui/link';
import { newestUrl } from '#lib/domain/alerts/saved-search';
import type { Filters } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';
import type { Site } from '#lib/domain/site/site';

export const NEWEST_SHOWN = 3;

type Props = { site: Site; title: string; filters: Filters; listings: Listing[] };

export function NewestSpaces({ site, title, filters, listings }: Props) {
  if (listings.length === 0) return null;
  return (
    <section aria-labelledby="newest-title" className="mt-14">
      <div className="mb-5 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 id="newest-title" className="title-section">
          {title}
        </h2>
        <Link href={newestUrl(filters)} rel="nofollow" className="link py-1 font-semibold">
          See all
        </Link>
      </div>
      <ListingGrid listings={listings} site={site} />
    </section>
  );
}

import { ListingCard } from '#components/listings/listing-card';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { highlightUrl, type matchFilters } from '#lib/domain/calculator/matches';
import { count, plural } from '#lib/domain/format';
import { sizeText, titleOf } from '#lib/domain/listings/wording';
import type { ListingPage } from '#lib/domain/search/results';
import { searchUrl } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';

type Props = { site: Site; filters: ReturnType<typeof matchFilters>; matches: ListingPage };

export function MatchingSpaces({ site, filters, matches: { total, listings } }: Props) {
  const sizes = `${count(filters.minSize)} to ${sizeText(filters.maxSize)}`;
  const [best] = listings;
  return (
    <section aria-labelledby="matches" className="mt-14">
      <div className="mb-4 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div>
          <h2 id="matches" className="title-section">
            Matching spaces
          </h2>
          {total > 0 && (
            <p className="mt-1 text-muted">
              {plural(total, 'space')} of {sizes} available now
            </p>
          )}
        </div>
        {total > 0 && (
          <Link href={best ? highlightUrl(filters, best.id) : searchUrl(filters)} className="button button-primary">
            See all matches <Icon name="arrow-right" />
          </Link>
        )}
      </div>
      {total === 0 && (
        <Notice
          icon="search"
          title="No space matches today"
          actions={
            <Link href="/" className="button button-ink">
              Browse all spaces
            </Link>
          }
        >
          Nothing of {sizes} is available
          {(filters.borough ?? filters.maxPrice) ? ' within your borough and rent. Try easing them' : ''}.
        </Notice>
      )}
      <ul className="card-grid">
        {listings.map((listing) => (
          <li key={listing.id} className="flex flex-col">
            <ListingCard listing={listing} site={site} />
            <Link href={highlightUrl(filters, listing.id)} className="link mt-1 self-start py-2 text-sm font-semibold">
              Show in search results<span className="sr-only">: {titleOf(listing)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

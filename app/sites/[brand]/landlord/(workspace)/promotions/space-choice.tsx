import { ListSearch } from '#components/admin/list-search';
import { PageSection } from '#components/admin/page-section';
import { Link } from '#components/ui/link';
import { readListFilters } from '#lib/domain/listings/list-filters';
import { placeOf, rentText, titleOf } from '#lib/domain/listings/wording';
import { OWN_PROMOTIONS_PATH, promotePath } from '#lib/domain/promotions/promotion';
import type { Member } from '#lib/server/landlords/current-member';
import { findManagedListings } from '#lib/server/listings/admin-queries';

const SHOWN = 10;

export async function SpaceChoice({ member, text }: { member: Member; text: string }) {
  const { counts, listings } = await findManagedListings(member, readListFilters(new URLSearchParams({ q: text })), 1);
  const spaces = listings.filter(({ status }) => status && status !== 'leased').slice(0, SHOWN);
  const hasMore = (counts.published ?? 0) > SHOWN;
  return (
    <PageSection title="Promote a space" note={hasMore && 'Search for one that is not shown.'}>
      <div>
        {(hasMore || text) && <ListSearch path={OWN_PROMOTIONS_PATH} label="Address or suite" text={text} />}
        <ul className="divide-y rounded-md border bg-surface *:px-3 *:py-2">
          {spaces.map((space) => (
            <li key={space.id} className="flex items-center justify-between gap-3">
              <p className="min-w-0 wrap-anywhere">
                <span className="block font-semibold">{titleOf(space)}</span>
                <span className="text-sm text-muted">
                  {placeOf(space)} · {rentText(space.rent)}
                </span>
              </p>
              <Link href={promotePath(space.id)} className="button button-small shrink-0">
                Promote<span className="sr-only"> {titleOf(space)}</span>
              </Link>
            </li>
          ))}
          {spaces.length === 0 && <li className="text-muted">No space on the market was found.</li>}
        </ul>
      </div>
    </PageSection>
  );
}

import type { ReactNode } from 'react';
import { PageSection } from '#components/admin/page-section';
import { Thumbnail } from '#components/admin/thumbnail';
import { AddSpaceLink } from '#components/spaces/add-space-link';
import { confirmedText, ConfirmOrLease, LackLinks } from '#components/spaces/space-standing';
import { Link } from '#components/ui/link';
import { STALE_AFTER_DAYS } from '#lib/domain/confirmations/freshness';
import { count, plural } from '#lib/domain/format';
import type { ManagedListing } from '#lib/domain/listings/admin-shapes';
import { titleOf } from '#lib/domain/listings/wording';
import { OWN_REVIEWS_PATH, spacePath, SPACES_PATH } from '#lib/domain/spaces/pages';
import type { Member } from '#lib/server/landlords/current-member';
import { countProposals, findSpaceTasks } from '#lib/server/spaces/queries';
import { changeSpacesAction } from './actions';

type ListProps = {
  title: string;
  note: string;
  only: string;
  due: { total: number; listings: ManagedListing[] };
  detail(listing: ManagedListing): ReactNode;
  children(listing: ManagedListing): ReactNode;
};

function TaskList({ title, note, only, due: { total, listings }, detail, children }: ListProps) {
  if (total === 0) return null;
  const all = total > 1 && (
    <Link href={`${SPACES_PATH}?only=${only}`} className="link py-1 text-sm font-semibold">
      See all {count(total)} <span className="sr-only">{title.toLowerCase()}</span>
    </Link>
  );
  return (
    <PageSection {...{ title, note }} actions={all}>
      <ul className="divide-y rounded-md border bg-surface">
        {listings.map((listing) => (
          <li key={listing.id} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 px-4 py-3">
            <div className="flex min-w-0 items-center gap-3">
              <Thumbnail photo={listing.photo} />
              <div className="min-w-0">
                <Link href={spacePath(listing.id)} className="font-semibold wrap-anywhere hover:text-accent">
                  {titleOf(listing)}
                </Link>
                <p className="text-sm text-muted">{detail(listing)}</p>
              </div>
            </div>
            <div className="flex flex-wrap gap-2">{children(listing)}</div>
          </li>
        ))}
      </ul>
    </PageSection>
  );
}

/** Today's sections about spaces. */
export async function SpaceTasks({ member }: { member: Member }) {
  const [{ stale, incomplete, hasSpaces }, declined, waiting] = await Promise.all([
    findSpaceTasks(member),
    countProposals(member, 'declined'),
    countProposals(member, 'waiting'),
  ]);
  const reviews = Object.entries({
    declined: declined > 0 && `${plural(declined, 'change')} declined: see why`,
    waiting: waiting > 0 && `${plural(waiting, 'change')} waiting for the leasing desk`,
  }).filter(([, words]) => words);
  return (
    <>
      {reviews.length > 0 && (
        <PageSection title="Changes in review">
          <ul className="divide-y rounded-md border bg-surface">
            {reviews.map(([state, words]) => (
              <li key={state}>
                <Link href={`${OWN_REVIEWS_PATH}?state=${state}`} className="link block px-4 py-3 font-semibold">
                  {words}
                </Link>
              </li>
            ))}
          </ul>
        </PageSection>
      )}
      <TaskList
        title="Stale spaces"
        note={`Nobody has confirmed these in ${STALE_AFTER_DAYS} days. Are they still on the market?`}
        only="stale"
        due={stale}
        detail={confirmedText}
      >
        {(listing) => <ConfirmOrLease listing={listing} action={changeSpacesAction} />}
      </TaskList>
      <TaskList
        title="Listings that lack details"
        note="Tenants filter and sort by these, so a space without them is missed or comes last."
        only="incomplete"
        due={incomplete}
        detail={({ isInReview, lacks }) =>
          isInReview ? 'A change is in review' : `Lacks ${plural(lacks.length, 'detail')}`
        }
      >
        {(listing) => <LackLinks listing={listing} />}
      </TaskList>
      {stale.total + incomplete.total === 0 && (
        <PageSection title="Spaces" actions={<AddSpaceLink />}>
          <p className="text-muted">
            {hasSpaces
              ? 'None is stale, and none lacks what tenants filter by.'
              : 'You have no spaces on the site yet.'}
          </p>
          {!hasSpaces && (
            <Link href="/landlord/sheets" className="button button-small mt-3">
              Send a sheet of them
            </Link>
          )}
        </PageSection>
      )}
    </>
  );
}
